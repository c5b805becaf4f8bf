import { cargo } from "./ecosystems/cargo";
import { cmake } from "./ecosystems/cmake";
import { dart } from "./ecosystems/dart";
import { deno } from "./ecosystems/deno";
import { dotnet } from "./ecosystems/dotnet";
import { elixir } from "./ecosystems/elixir";
import { go } from "./ecosystems/go";
import { gradle } from "./ecosystems/gradle";
import { maven } from "./ecosystems/maven";
import { node } from "./ecosystems/node";
import { php } from "./ecosystems/php";
import { python } from "./ecosystems/python";
import { ruby } from "./ecosystems/ruby";
import { swift } from "./ecosystems/swift";
import { just } from "./runners/just";
import { make } from "./runners/make";
import { mise } from "./runners/mise";
import { nox } from "./runners/nox";
import { preCommit } from "./runners/pre-commit";
import { scriptFolder } from "./runners/script-folder";
import { taskfile } from "./runners/taskfile";
import { tox } from "./runners/tox";
import type { Toolchain } from "./toolchain";

/** The earlier one wins a tie. */
export const TOOLCHAINS: Toolchain[] = [
  ...[cargo, go, python, ruby, php, elixir, gradle, maven, dotnet, swift, dart, node, deno, cmake],
  ...[just, taskfile, mise, make, scriptFolder, nox, tox, preCommit],
];
