import { captures } from "../read/data";
import type { Toolchain } from "../toolchain";

export const go: Toolchain = {
  name: "Go",
  manifests: ["go.mod", "go.work"],
  languages: ["Go"],
  read({ folder, manifest }) {
    const minimum = folder.text(manifest).match(/^go[ \t]+(\S+)/m)?.[1];
    const stack = {
      version: minimum && `>=${minimum}`,
      lockfile: folder.find("go.sum"),
    };
    const members = captures(folder.text(folder.find("go.work")), /^(?:use)?[ \t]+(\.\/\S+)/gm);
    // `./...` matches nothing in a workspace's root unless that is a module too.
    if (manifest === "go.work") return { stack, members };
    const config = folder.find(".golangci.*") ?? folder.top().find(".golangci.*");
    const fixes = /^[ \t]*fix *[:=] *true/m.test(folder.text(config) || folder.top().text(config));
    return {
      stack,
      members,
      rewriters: fixes ? /golangci-lint run(?!.* --fix=false)/ : undefined,
      standard: {
        install: stack.lockfile && "go mod download",
        build: "go build ./...",
        test: "go test ./...",
        singleTest: "go test ./<package> -run <TestName>",
        lint: config && `golangci-lint run${fixes ? " --fix=false" : ""}`,
        format: "go fmt ./...",
      },
      fallback: { lint: !config && "go vet ./..." },
    };
  },
};
