import { SquadError } from "@squad/core";
import { findRepository, type Repository } from "@squad/gate";

export function requireRepository(cwd: string): Repository {
  const repository = findRepository(cwd);
  if (repository) return repository;
  throw new SquadError("no-repository", `${cwd} is not in a git repository.`, {
    hint: "Run this from within one, or name one with --cwd.",
  });
}
