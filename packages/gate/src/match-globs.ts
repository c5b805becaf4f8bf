import picomatch from "picomatch/posix";

/**
 * Reads globs as .gitignore does: one with no slash matches at any depth, a folder covers what is in it, `!`
 * negates, and the last match wins. Braces work as well.
 */
export function matchGlobs(globs: string[]): (path: string) => boolean {
  const rules = globs.map((written) => {
    const glob = written
      .replace(/^!/, "")
      .replace(/\\(?![[\](){}])/g, "/")
      .replace(/\/+$/, "");
    const anchored = glob.includes("/") ? glob.replace(/^\.?\//, "") : `**/${glob}`;
    const patterns = glob === "." || glob === "" ? ["**"] : [anchored, `${anchored}/**`];
    // Route folders such as `(shop)` are common, and a regular expression's group in a glob is not.
    const literal = patterns.map((pattern) => pattern.replace(/(?<!\\)[()]/g, "\\$&"));
    return { negated: written.startsWith("!"), matches: picomatch(literal, { dot: true, noextglob: true }) };
  });
  const onlyNegations = rules.length > 0 && rules.every(({ negated }) => negated);
  return (path) => {
    // A wildcard does not match a line break, and a file's name may hold one.
    const name = path.replace(/[\n\r\u2028\u2029]/g, " ");
    const rule = rules.findLast(({ matches }) => matches(name));
    return rule ? !rule.negated : onlyNegations;
  };
}
