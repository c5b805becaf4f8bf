import type { ToolRule } from "../tool-text";

/** The start of a comment's line, up to its first word. */
export const LEAD = String.raw`^[ \t/*#;!'<{-]*`;

/** Matches each whole line of a comment that starts with one of the alternatives. */
export function lineStartingWith(alternatives: RegExp[], flags = ""): RegExp {
  return new RegExp(`${LEAD}(?:${alternatives.map(({ source }) => source).join("|")}).*`, `gm${flags}`);
}

/** Tools outnumber any list, so most switches are known by their shape. */
const SWITCH_SHAPES = [
  // go:build, rubocop:disable, cspell:ignore
  /(?!(?:todo|fixme|note|mailto):)[a-z$][\w.-]*:(?![/:\s])/,
  // pylint: disable, pragma: no cover
  /[\w.-]+ ?: *(?:disable|enable|ignore|skip|off|on|no[ -]?(?:cover|branch|qa)|allow|exclude)\b/,
  // eslint-disable, deno-lint-ignore, LCOV_EXCL_LINE
  /[\w@.-]+[-_.:](?:disabled?|enable|ignored?|skip|suppress|nocheck|expect-error|off|on|OFF|ON|EXCL)(?![a-z])/,
  // istanbul ignore next, clang-format off, ReSharper disable once
  /[\w.-]+ (?:(?:ignore|disable|enable|restore) (?:next|once|if|else|file|start|stop|all|All)\b|(?:off|on|disable|enable)\W*$)/,
  // frozen_string_literal: true, webpackChunkName: "a", sourceMappingURL=a.map
  /(?:[a-z]+(?:[_-][a-z]+)+|webpack\w+|turbopack\w+) ?: *(?:\S+\W*$|["'/])|source(?:Mapping)?URL=/,
  // +build, +kubebuilder:validation, #__PURE__, $FlowFixMe, :nocov:
  /\+[a-z]|[@#]?__[A-Z_]+__|\$(?:Flow|Expect|NON-NLS|COVERAGE)|:(?:nocov|nodoc|stopdoc|startdoc|reek):/,
  // What FileCheck, lit and compiler test suites assert
  /(?:CHECK|RUN|REQUIRES|XFAIL|UNSUPPORTED)[\w-]*:|expected-(?:error|warning|note)|~[\^|v]* *(?:ERROR|WARN)|\^\?/,
];

const SWITCH_NAMES = [
  /(?:istanbul|[cv]8|node:coverage|stryker|resharper|dprint|swift-format|spell-?checker|codespell) (?:ignore|disable|enable|restore)/,
  /(?:eslint|jshint|jslint|tslint|stylelint|oxlint|csslint|shellcheck|hadolint|yamllint|noinspection|cppcheck|coverity|codeql|lgtm|iwyu|pragma)\b/,
  /(?:type|pyright|mypy|ruff|flake8|isort|fmt|yapf|pylint|pytype|ty|cython|distutils|typed|luacheck|selene|stylua|renovate|sourcery|checkstyle|cspell|ignore|ignore_for_file|skipcq|vim?|yaml-language-server|swift-tools-version) ?:/,
  /(?:(?:intentional(?:ly)? )?falls?[ -]?thr(?:ough|u)|no (?:default|break)|not ?reached|argsused)\W*$/,
  /<auto-?generated|code generated .* do not edit|spdx-license-identifier|(?:start|end|tag) ?(?:::|\[|snippet)|anchor(?:_end)?:/,
];

/** Switches that may follow other words on their line. */
const ANYWHERE =
  /^.*(?:\b(?:noqa|nosec|nosonar|nopmd|nosemgrep|nolint\w*|no-?cov|suppress checkstyle)\b|\b(?:type|pyright|pylint|pragma|rubocop|gitleaks|steep): ?(?:ignore|disable|enable|todo|no |allow)|-\*-.*-\*-).*/gim;

/** Tags that only describe. Any other may be an annotation for a test runner, a compiler or a framework. */
const PROSE_TAGS =
  "t?param(?:eter)?s?|arg(?:ument)?|typeParam|returns?|retval|result|throws?|exception|raises?|yield\\w*|see|sa|link|linkplain|code|endcode|literal|value|ref|since|version|authors?|date|copyright|example|note|warning|attention|remarks?|todo|brief|details|summary|desc|description|file|fileoverview|overview|name|title|inherit[dD]oc|apiNote|implNote|implSpec|api|option|prop|property|receiver|constructor|sample|pre|post|usage|default|defaultValue|category|function|method|memberof|alias|deprecated|var|type|field|[a-z]";

export const COMMON_RULES: ToolRule[] = [
  // Some languages end a line comment at these, and the rest can hide text from a reader.
  {
    what: "a comment with a control character",
    part: /^.*[\r\f\x85\u2028\u2029\u202a-\u202e\u2066-\u2069].*/gs,
  },
  { what: "the #! line", part: /^#!.*/g, place: "line-number" },
  { what: "the encoding line", part: /^[ \t]*#.*coding[:=][ \t]*[\w.-]+/gm, place: "line-number" },
  { what: "a directive", part: lineStartingWith(SWITCH_SHAPES), place: "next-line" },
  { what: "a directive", part: lineStartingWith(SWITCH_NAMES, "i"), place: "next-line" },
  { what: "a directive", part: ANYWHERE, place: "next-line" },
  { what: "a deprecation", part: /@deprecated\b|(?<=^\W*)Deprecated:/gm },
  {
    what: "an annotation",
    // Its arguments may run over many lines, up to the next tag that only describes.
    part: new RegExp(
      `${LEAD}@(?!(?:${PROSE_TAGS})(?![\\w\\\\:(-]))\\w.*(?:\\n(?!${LEAD}@(?:${PROSE_TAGS})\\b).*)*`,
      "gm",
    ),
    place: "next-line",
  },
];

/** An example that a test runner executes: from its prompt to the next empty line. */
export function doctest(prompt: RegExp): ToolRule {
  return {
    what: "a doctest",
    part: new RegExp(`${LEAD}(?:${prompt.source}).*(?:\\n(?![ \\t*#-]*$).*)*`, "gm"),
  };
}

/** A template engine expands these before the language sees any comment. */
export const TEMPLATE_TAG: ToolRule = { what: "a template tag", part: /^.*(?:(?<!\$)\{\{|\{%|<%|<\?).*/gm };
