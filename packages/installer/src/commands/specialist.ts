import { relative, resolve, sep } from "node:path";
import { isAgentId, oneLine, suggest } from "@squad/core";
import { commandFor, requireSites, SITE_FLAGS } from "../cli/choose-sites";
import { defineCommand } from "../cli/command";
import type { Context } from "../cli/context";
import { usageError } from "../cli/parse-input";
import { runSync, WRITE_FLAGS } from "../cli/run-sync";
import type { Site } from "../disk/site";
import { SPECIALIST_ROLES, type SpecialistRole } from "../extend/scaffold-profile";
import { type Specialist, specialistRequest } from "../extend/specialist-request";
import { readState } from "../plan/read-state";

export default defineCommand({
  args: ["<name>"],
  flags: {
    role: {
      value: "role",
      description: "reviewer (a stage of the loop), builder (takes work) or helper (answers)",
    },
    paths: {
      value: "glob",
      multiple: true,
      description: "Only these files, from the root. Quote it; repeat for more",
    },
    profile: { value: "file", description: "Use this existing profile, which is never rewritten" },
    description: { value: "text", description: "What it is for: the lead chooses a specialist by this" },
    "dry-run": WRITE_FLAGS["dry-run"],
    ...SITE_FLAGS,
  },
  async run({ flags, args: [name = ""] }, context) {
    const [id, role] = [checkName(name), checkRole(flags.role)];
    const paths = (flags.paths ?? []).flatMap(splitGlobs);
    if (role === "helper" && paths.length > 0)
      throw usageError("A helper takes no --paths: it changes no files.");
    const description = flags.description && oneLine(flags.description);

    return runSync(requireSites(flags, context), context, (site) => ({
      mode: flags["dry-run"] ? "dry-run" : "apply",
      async request() {
        const profile = flags.profile && findProfile(site, context, flags.profile);
        const specialist: Specialist = {
          id,
          role,
          paths: paths.map((glob) => fromRoot(site, glob)),
          description,
          profile,
        };
        const request = specialistRequest(site, await readState(site, context), specialist);
        const file = site.folder.show(request.profile);
        const next = request.files?.[request.profile]
          ? `Next: write what it should know in ${file}, then run: ${commandFor(site, context, "sync")}`
          : `Its profile is ${file}, which Squad reads and never rewrites.`;
        return { ...request, closing: () => [duty(specialist), next] };
      },
    }));
  },
});

function checkName(name: string): string {
  if (isAgentId(name)) return name;
  const slug = (name.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
  throw usageError(
    `"${name}" cannot name an agent. Use up to 64 lower-case letters, digits and dashes, starting with a letter.`,
    /\.md$/.test(name)
      ? "To use an existing file, pass it with --profile."
      : `For example: ${isAgentId(slug) ? slug : "api-reviewer"}`,
  );
}

function checkRole(given: string | undefined): SpecialistRole {
  const role = SPECIALIST_ROLES.find((known) => known === given);
  if (role) return role;
  const fault = given ? `"${given}" is not a specialist's role.` : "--role is missing.";
  throw usageError(`${fault} ${suggest(given ?? "", SPECIALIST_ROLES)}`);
}

/** People list globs with commas, as for --host. A comma within braces belongs to the glob. */
function splitGlobs(list: string): string[] {
  const globs = list
    .split(/,(?![^{]*\})/)
    .map(oneLine)
    .filter(Boolean);
  if (globs.length === 0) throw usageError("--paths needs a glob, such as 'src/api/**'.");
  return globs;
}

/** A shell may complete a path to an absolute one, which as a glob would match nothing. */
function fromRoot({ root }: Site, glob: string): string {
  return glob.startsWith(root + sep) ? glob.slice(root.length).replaceAll(sep, "/") : glob;
}

function findProfile(site: Site, { cwd }: Context, file: string): string {
  const path = relative(site.root, resolve(cwd, file)).replaceAll(sep, "/");
  if (!site.folder.bytes(path)) throw usageError(`${file} does not exist.`);
  return path;
}

function duty({ id, role, paths }: Specialist): string {
  const scope = paths.join(", ");
  if (role === "reviewer") return `${id} now reviews every change${scope && ` to ${scope}`}.`;
  if (role === "builder")
    return `The lead now hands ${id} the work ${scope ? `on ${scope}` : "that fits its description"}.`;
  return `The lead now asks ${id} the questions that fit its description.`;
}
