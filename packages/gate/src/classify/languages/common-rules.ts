import type { ToolRule } from "../tool-text";

/** The start of a comment's line, up to its first word. */
export const LEAD = String.raw`^[ \t/*#;!'<{-]*(?![ \t/*#;!'<{-])`;

/** Matches each whole line of a comment that starts with one of the alternatives. */
export function lineStartingWith(alternatives: RegExp[], flags = ""): RegExp {
  return new RegExp(`${LEAD}(?:${alternatives.map(({ source }) => source).join("|")}).*`, `gm${flags}`);
}

/** Tools outnumber any list, so most switches are known by their shape. */
const SWITCH_SHAPES = [
  // go:build, rubocop:disable, cspell:ignore
  /(?!(?:todo|fixme|note|mailto):)[a-z$][\w.-]*:(?![/:\s])/,
  // pylint: disable, pragma: no cover
  /(?!TODO|FIXME|NOTE)[\w.-]+ ?: *(?:disable|enable|ignore|skip|off|on|no[ -]?(?:cover|branch|qa)|allow|exclude)\b(?! [a-z]+ \w)/,
  // eslint-disable, deno-lint-ignore, LCOV_EXCL_LINE
  /[\w@.-]+[-_.:](?:disabled?|enable|ignored?|skip|suppress|nocheck|expect-error|off|on(?!:)|OFF|ON|EXCL)(?![a-z])/,
  // istanbul ignore next, clang-format off, ReSharper disable once
  /[\w.-]+ (?:(?:ignore|disable|enable|restore) (?:next|once|if|else|file|start|stop|all|All)\b|(?:(?:format|start|end) )?(?:off|on|disable|enable|ignore)[ */>-]*$)/,
  // CHECKSTYLE OFF: Rule, CSOFF: Rule
  /(?:[A-Z]+ |CS)(?:OFF|ON|IGNORE|DISABLE|ENABLE|SUPPRESS)(?::|(?: \w+)?[ */]*$)/,
  // webpackChunkName: "a", sourceMappingURL=a.map
  /(?:webpack|turbopack)[A-Z]\w+ ?:|source(?:Mapping)?URL=/,
  // +build, +kubebuilder:validation, #__PURE__, $FlowFixMe, :nocov:
  /\+(?:build |[a-z][\w./-]*(?:[:=]|[ \t]*$))|[@#]__[A-Z_]+__|__PURE__|\$(?:Flow|Expect|NON-NLS|COVERAGE)|:(?:nocov|nodoc|stopdoc|startdoc|reek):/,
  // What FileCheck, lit and compiler test suites assert
  /(?:CHECK|RUN|REQUIRES|XFAIL|UNSUPPORTED)[\w-]*:|expected-(?:error|warning|note)|~[\^|v]* *(?:ERROR|WARN)|\^\?/,
];

const SWITCH_NAMES = [
  /(?:istanbul|[cv]8|node:coverage|stryker|resharper|dprint|swift-format|spell-?checker|codespell) (?:ignore|disable|enable|restore)/,
  /(?:eslint|jshint|jslint|tslint|stylelint|oxlint|csslint|shellcheck|hadolint|yamllint|noinspection|cppcheck|coverity|checkstyle|codeql|lgtm|iwyu|pragma)\b/,
  /(?:type|pyright|mypy|ruff|flake8|isort|fmt|yapf|pylint|pytype|ty|cython|distutils|typed|luacheck|selene|stylua|renovate|sourcery|checkstyle|cspell|ignore|ignore_for_file|skipcq|vim?|yaml-language-server|swift-tools-version) ?:(?!:)/,
  /(?:(?:intentional(?:ly)? )?falls?[ -]?thr(?:ough|u)|no (?:default|break)|not ?reached|argsused)\W*$/,
  /pyre-\w|x-release-please|keep-sorted|lint\.(?:if|then)change|language=\w|(?:minimum )?typescript version:|%%(?: |$)/,
  /(?<=<)auto-?generated|code generated .* do not edit|(?:start|end|tag) ?(?:::|\[|snippet)|anchor(?:_end)?:/,
];

/** Switches that may follow other words on their line. */
const ANYWHERE =
  /(?:\b(?:noqa|nosec|nosonar|nopmd|nosemgrep|nolint\w*|no-?cov|suppress checkstyle)\b|\b(?:type|ty|pyright|pylint|pragma|rubocop|gitleaks|steep|fmt|isort): ?(?:ignore|disable|enable|todo|skip|no |allow)|COVR?_EXCL_|-\*-.*:.*-\*-).*/gim;

/** Tags that only describe. Any other may be an annotation for a test runner, a compiler or a framework. */
const PROSE_TAGS =
  "t?param(?:eter)?s?|arg(?:ument)?|typeParam|returns?|retval|result|throws?|exception|raises?|yield\\w*|see|sa|link|linkplain|linkcode|(?:sub)?package|template|overload|attr\\w*|macro|(?:main)?page|fn|struct|code|endcode|literal|value|ref|since|version|authors?|date|copyright|example|note|warning|attention|remarks?|todo|brief|details|summary|desc|description|file|fileoverview|overview|name|title|inherit[dD]oc|apiNote|implNote|implSpec|api|option|prop|property|receiver|constructor|sample|pre|post|usage|default|defaultValue|category|function|method|memberof|alias|deprecated|var|type|field|(?:in|def|addto)group|section|par|module|packageDocumentation|experimental|class|namespace|member|public|private|protected|abstract|static|async|event|fires|emits|tutorial|license|[a-z]";

const TOOL_TAG = String.raw`@(?!(?:${PROSE_TAGS})(?![\w\\:(-]))`;

const NOT_A_DOCSTRING = /[^"'@rRuU]/y;

export const COMMON_RULES: ToolRule[] = [
  // Some languages end a line comment at these, and the rest can hide text from a reader.
  {
    what: "a comment with a control character",
    part: /^.*[\r\f\x85\u2028\u2029\u202a-\u202e\u2066-\u2069].*/gs,
  },
  { what: "the #! line", part: /^#!.*/g, place: "line-number" },
  {
    what: "the encoding line",
    part: /\b(?:en|fileen)?coding[:=][ \t]*[\w.-]+/g,
    at: /#/y,
    place: "line-number",
  },
  { what: "a directive", at: NOT_A_DOCSTRING, part: lineStartingWith(SWITCH_SHAPES), place: "next-line" },
  { what: "a directive", at: NOT_A_DOCSTRING, part: lineStartingWith(SWITCH_NAMES, "i"), place: "next-line" },
  { what: "a directive", part: ANYWHERE, place: "next-line" },
  { what: "a deprecation", part: /@deprecated\b|Deprecated:(?<=^\W{0,99}Deprecated:)/gm },
  // Capitalised ones are mostly the language's own annotations in an example, as are all in a `///` comment.
  {
    what: "an annotation",
    at: /[^"'@rRuU/]|\/(?!\/\/)/y,
    part: new RegExp(`${LEAD}${TOOL_TAG}[a-z].*`, "gm"),
    place: "next-line",
  },
];

/** Where frameworks keep routes and schemas in comments, a tag runs on to the next one that only describes. */
export function longAnnotation(initial: RegExp): ToolRule {
  const moreLines = String.raw`(?:\n(?!${LEAD}@(?:${PROSE_TAGS})\b).*)*`;
  return {
    what: "an annotation",
    part: new RegExp(`${LEAD}${TOOL_TAG}${initial.source}.*${moreLines}`, "gm"),
  };
}

/** An example that a test runner executes: from its prompt to the next empty line. */
export function doctest(prompt: RegExp): ToolRule {
  return {
    what: "a doctest",
    part: new RegExp(`${LEAD}(?:${prompt.source}).*(?:\\n(?![ \\t*#-]*$).*)*`, "gm"),
  };
}

/** A template engine expands these before the language sees any comment. */
export const TEMPLATE_TAG: ToolRule = { what: "a template tag", part: /^.*(?:(?<!\$)\{\{|\{%|<%|<\?).*/gm };
