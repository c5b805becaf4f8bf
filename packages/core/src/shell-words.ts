/** Makes any text one word of a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w@./:+=,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** PowerShell also ends a string at a typographic quote. */
export function powershellWord(text: string): string {
  return `'${text.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
}
