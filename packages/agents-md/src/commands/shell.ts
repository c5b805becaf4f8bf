const LAUNCHERS = [
  /[@+(-]+/,
  /\w+=(?:"[^"]*"|'[^']*'|\S*) /,
  /(?:if|then|else|do|exec|time|env|cross-env|xargs|npx|bunx|uvx|php|bash|sh)(?: -\S+)* /,
  /(?:pnpm|npm|yarn|bundle|composer) exec(?: -\S+)* /,
  /(?:uv|pipx|poetry|pipenv|coverage) run(?: --(?:group|extra|with|python) \S+| -\S+)* /,
  /\$[{(]\w+[)}] ?(?:run )?/,
  /(?:python[\d.]*|py) -I?m /,
  /(?:\.\/)?(?:vendor\/bin|node_modules\/\.bin|\.?venv\/bin)\/|\.\//,
];
/** What a command does shows at its start. The cut keeps every pattern quick on a generated line. */
const MAX_COMMAND_LENGTH = 1000;

const LAUNCHER = new RegExp(`^(?:${LAUNCHERS.map(({ source }) => source).join("|")})`);

/** The simple commands of a script, less its comments. Quoted text is never split. */
export function splitCommands(script: string): string[] {
  const joined = script.replace(/\\\n/g, " ").replace(/(^|[ \t])#.*/gm, "");
  return (joined.match(/(?:"[^"\n]*"|'[^'\n]*'|[^\n;&|"']+|["'])+/g) ?? [])
    .map((command) => command.trim().slice(0, MAX_COMMAND_LENGTH).replace(/\s+/g, " "))
    .filter(Boolean);
}

/** The command from its program on: `CI=1 uv run --locked pytest -x` gives `pytest -x`. */
export function withoutLauncher(command: string): string {
  let rest = command;
  while (LAUNCHER.test(rest)) rest = rest.replace(LAUNCHER, "");
  return rest;
}

/** What a command calls, however it is spelled: `npm run -s test` and `yarn test` both give `npm test`. */
export function callOf(command: string): string {
  return withoutLauncher(command)
    .replace(/^(pnpm|yarn|bun(?! test))\b/, "npm")
    .split(" ")
    .filter((word, index) => index === 0 || !/^-|^\w+=|^(r|run|run-script)$/.test(word))
    .join(" ");
}

/** A path as one shell word that no program takes for an option. */
export function quotePath(path: string): string {
  const safe = path.startsWith("-") ? `./${path}` : path;
  return /^[\p{L}\p{N}_@./+-]+$/u.test(safe) ? safe : `'${safe.replaceAll("'", "'\\''")}'`;
}
