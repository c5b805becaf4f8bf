/** Quotes text for a command that the user will paste into a shell. */
export function shellWord(text: string): string {
  return /^[\w@./:+=,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
