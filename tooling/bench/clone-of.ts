/** Where a repository is cloned: `{owner}` and `{name}` in the pattern stand for the halves of its name. */
export function cloneOf(pattern: string, repo: string): string {
  const [owner = "", name = ""] = repo.split("/");
  return pattern.replace("{owner}", owner).replace("{name}", name);
}
