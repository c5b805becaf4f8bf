// Preloaded into the command. It dies at its Nth change to the disk, half way through if that is a write.
const fs = require("node:fs");

let left = Number(process.env.KILL_AT);
for (const name of ["writeFileSync", "renameSync", "rmSync"]) {
  const real = fs[name];
  fs[name] = (path, ...rest) => {
    if (String(path).endsWith(".lock") || --left > 0) return real(path, ...rest);
    if (name === "writeFileSync") real(path, rest[0].slice(0, rest[0].length / 2), rest[1]);
    process.kill(process.pid, "SIGKILL");
  };
}
