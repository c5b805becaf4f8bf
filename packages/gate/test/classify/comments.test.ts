// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code
import { expect, test } from "vitest";
import { classifyEdit } from "./change";

test.each([
  ["a.js", "const half = a / 2; // «it's→the» half\nconst re = /['\"]/;\n"],
  ["a.js", "/**\n * «Adds→Sums».\n * @param {number} a «first→the first»\n */\nfunction f(a) {}\n"],
  ["a.js", "// @flow\nfunction f(a: ?string) {\n«→  // Why\n»}\n"],
  ["a.ts", "/** @param {«string→number»} a ignored here */\nconst f = <T>(a: T) => a;\n"],
  ["a.ts", "// eslint-disable-next-line\nlet a;\n// «Old→New»\nlet b;\n"],
  ["a.tsx", "const a = <p>\n  <b>don't</b>\n«→  {/* Why */}\n»  <i />\n</p>;\n"],
  ["a.jsx", "const a = <p onClick={() => {\n  // «old→new»\n}}>{/* «a→b» */}</p>;\n"],
  ["a.c", '#include <a.h> /* «a→b» */\n#define A "x" // «a→b»\nint a; «→/* new */»\n'],
  ["a.cpp", "/** «Old→New»\n @ingroup «a→b» */\nint a = 1'000; // «a→b»\n"],
  ["a.cs", '/// <summary>«Old→New»</summary>\nclass A { string p = @"C:\\"; } // «a→b»\n'],
  ["a.java", '/**\n * {"x":«1→2»}\n * @Override «a→b»\n */\nclass A { char q = \'"\'; }\n'],
  ["a.go", "func (r R) a(\n\tb int,«→ // It's why»\n) {\n}\n"],
  ["a.php", "<?php\nfunction a(): void«→ // Why»\n{\n}\n"],
  ["a.go", "//go:build linux\n\n// Package a «is→does» this.\npackage a\n"],
  ["a.rs", "/// «Old→New»\n///\n/// ```\n/// f();\n/// ```\n/// «Old→New»\nfn f<'a>(a: &'a str) {}\n"],
  ["a.rs", "/// ```text\n/// «a→b»\n/// ```\nfn f() {}\n"],
  ["a.kt", '«// TODO\n→»val a = "${b("c")}"\n'],
  ["a.swift", '/// «Old→New»\n///     @Flag var «a→b»\nlet a = "\\(b)"\n'],
  ["a.scala", "/** «Old→New» */\nobject A\n"],
  ["a.dart", "/// «Old→New»\nvar a = 'b';\n"],
  ["build.gradle", "// «Old→New»\napply plugin: 'java'\n"],
  ["a.proto", 'syntax = "proto3"; // «a→b»\n'],
  ["a.php", "<?php\n/**\n * @param int $a «old→new»\n */\nfunction f($a) {} # «a→b»\n"],
  ["a.py", '«→"""A module."""\n\n»def f():\n«→    """New."""\n»    return 1  # «a→b»\n'],
  ["a.py", 'class A:\n    """«Old→New»."""\n\n\nb = 1\n"""«Old→New»."""\n'],
  ["a.py", 'def f():\n    """«Old→New».\n\n    >>> f()\n    1\n\n    «Old→New».\n    """\n    return 1\n'],
  ["a.py", '@click.command()\ndef f():\n    """Help."""\n\ndef g():\n    """«Old→New»."""\n'],
  ["a.rb", "class << self\n  # «Old→New»\n  def a\n    self\n  end\nend\n=begin\n«a→b»\n=end\n"],
  [
    "a.ex",
    'defmodule A do\n  @moduledoc """\n  «Old→New»\n  """\n«→  @doc "New"\n»  def a, do: 1 # «a→b»\nend\n',
  ],
  ["a.lua", "--- «Old→New»\n--[[ «a→b» ]]\nlocal a = 1\n"],
  ["a.sh", "#!/bin/sh\n# «Old→New»\ncat <<EOF\nit's\nEOF\necho $# # «a→b»\n"],
  ["bin/run", "#!/usr/bin/env python3\n# «Old→New»\nprint(1)\n"],
  ["a.ps1", "# «Old→New»\n$a = 1\n"],
  ["a.R", "#' «Old→New»\n#' @export\nf <- 1\n"],
  ["a.hs", "-- «Old→New»\nmain = 1\n"],
  ["a.css", "«→/* New */\n»a { color: red; /* «a→b» */ }\n"],
  ["a.scss", "// «Old→New»\na { b: c; }\n"],
  ["a.less", "// «Old→New»\na { b: c; }\n"],
  ["a.yml", "«→# New\n»a: 1«→ # new»\nb: |\n  text\n«→# New\n»c: [1] # «a→b»\n"],
  ["a.toml", '# «Old→New»\na = "b"«→ # new»\n'],
  ["tsconfig.json", '{\n«→  // New\n»  "a": "b/*"\n}\n'],
  ["main.tf", '# «Old→New»\na = "${b("c")}" // «a→b»\n'],
  ["Dockerfile", "FROM a\n«→# New\n»RUN a \\\n  # «Old→New»\n  && b\n"],
  ["Makefile", "# «Old→New»\nall:\n\techo a\n"],
  ["CMakeLists.txt", "# «Old→New»\nproject(a)\n"],
  [".gitignore", "«→# New\n»dist\n"],
  ["setup.cfg", "[a]\n# «Old→New»\nb = c\n"],
  ["a.sql", "-- «Old→New»\nselect 'a'; /* «a→b» */\n"],
  ["a.graphql", "# «Old→New»\ntype A { b: Int }\n"],
  ["pom.xml", '<?xml version="1.0"?>\n<a>\n«→  <!-- New -->\n»  <b>c</b> <!-- «a→b» -->\n</a>\n'],
  ["a.go", 'var a, b = "*/*", `"` // «a→b»\n/* "c" */\n'],
  ["a.java", '@SuppressWarnings("a")\nclass A {} // «a→b»\n'],
  ["a.kt", 'val a = """${b { c }}""" // «a→b»\n'],
  ["a.sh", 'a="$(b "$(c "d")")"\n# «Old→New»\ne "f"\n'],
  ["a.ex", '@doc """\n\\"""\n«Old→New»\n"""\ndef a, do: ?"\n'],
  ["a.js", "/*! Copyright «2020→2021» */\n/**\n«→ * @module\n» */\n"],
  ["a.ts", "/** @template T «old→new» */\n// TODO: enable this «a→b» soon\nlet a;\n"],
  ["a.lua", "---@field a string: «old→new»\nlocal a = 1\n"],
  [
    "a.py",
    '@mock.patch("a.b")\ndef f(g):\n    """Args:\n    type: «old→new»\n    """\n    return g.__doc__\n',
  ],
  ["a.py", 'a = f"{b["c"]:#x}"  # «a→b»\n'],
  ["a.rb", "# +a+ is «old→new»\na = 1\n"],
  ["a.yml", "# runs-on: «a→b»\na: 1\n"],
  ["Makefile", "A = $(B) # «a→b»\n"],
  ["a.ts", "// @ts-expect-error\nf(a);«→ // Why»\n"],
  ["a.py", "a = 1  # noqa\n«→# Why\n»b = 2\n"],
  ["a.html", "<div>\n«→  <!-- New -->\n»  <p>a</p>\n</div>\n"],
])("comments: %s %j", async (path, source) => {
  expect(await classifyEdit(path, source)).toEqual({ kind: "comments", reason: "only comments changed" });
});

test.each([
  ["a.js", "«f(a,b)→f(\n  a, b\n)»;«→  »\n«→\n»x«=→ = »1;\n"],
  ["a.tsx", "const a = <p>\n«→  »<b />\n</p>;\n"],
  ["a.c", "int f()« →\n»{\n«\t→    »/* a\n«\t→    » * b */\n}«→\n»"],
  ["a.go", "func f() {\n«  →\t»a«:=→ := »1\n}\n"],
  ["a.py", "def f(a,«→ »b):«→ »\n«→\n»    return a«+→ + »b\n"],
  ["a.py", "f(«→\n    »a,« →\n    »b«→\n»)\n"],
  ["a.rb", "def a\n«→  »1\nend\n"],
  ["a.sh", "if a; then\n«→  »b\nfi\n"],
  ["a.css", "a«→ »{«→\n  »color: red;«→\n»}"],
  ["a.json", '{«→\n  »"a":«→ »1«→\n»}'],
  ["a.yml", "a: 1«→  »\n«→\n»b: 2\n"],
  ["a.py", '«→\ufeff»"""a«\n→\r\n»"""«\n→\r\n»b = 1«\n→\r\n»'],
])("white space: %s %j", async (path, source) => {
  expect(await classifyEdit(path, source)).toEqual({ kind: "none", reason: "white space only" });
});

// A guard that can split such a run in many ways would never finish.
test.each([
  ["a.xml", "<!-- «a→b» -->\n…<a/>\n", "<!-- c -->\n"],
  ["a.py", '@app.command()\ndef a(): pass\n…\n"""«a→b»"""\n', "#"],
  ["a.py", 'class A(BaseModel): pass\nclass B:\n…    """«a→b»"""\n', "    # c # d\n"],
  ["a.go", 'package a\n// «a→b»\n\n…\nvar a = "C"\n', "/"],
  ["a.go", 'package a\n// «a→b»\n\n…var a = "C"\n', "// See https://a\n"],
])("a comment is found beside a long run of others: %s %j", async (path, source, run) => {
  expect((await classifyEdit(path, source.replace("…", run.repeat(120)))).kind).toBe("comments");
});
