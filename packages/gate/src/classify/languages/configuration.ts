import { lineStartingWith, TEMPLATE_TAG } from "./common-rules";
import { MAKE_RULES } from "./doc-rules";
import { type Language, language } from "./language";
import { FREE_FORM, LINES, MARKUP, SPACED, STYLE_SHEET, VALUES } from "./layouts";
import { DOUBLE_QUOTE, HASH, HASH_AFTER_SPACE, HASH_AT_LINE_START, HEREDOC, SLASHES } from "./syntax";

const NEVER = /(?!)/y;

const styleSheet = {
  layout: STYLE_SHEET,
  verbatim: [/url\([^"')\n]*\/[/*].*/g],
  // Sass evaluates these, even in a comment.
  toolRules: [{ what: "a directive", part: /#\{.*/g }],
};

export const CONFIGURATION: Language[] = [
  language({ ...styleSheet, files: /\.css$/, grammar: "css", comment: /\/\*[\s\S]*?\*\//y }),
  language({ ...styleSheet, files: /\.scss$/, grammar: "scss", comment: SLASHES }),
  language({ ...styleSheet, files: /\.less$/, grammar: "less", comment: SLASHES }),
  language({
    files: /\.ya?ml$|(^|\/)(\.clang-(format|tidy)|CITATION\.cff)$/,
    grammar: "yaml",
    engines: ["yaml"],
    layout: LINES,
    comment: HASH_AFTER_SPACE,
    toolRules: [
      TEMPLATE_TAG,
      { what: "a directive", part: /^#(?:cloud-config|@|%).*/gm, place: "line-number" },
    ],
  }),
  language({ files: /\.toml$|(^|\/)Pipfile$/, grammar: "toml", layout: SPACED, comment: HASH }),
  language({
    files:
      /\.(jsonc|code-workspace)$|(^|\/)([tj]sconfig[\w.-]*|\.?devcontainer|\.eslintrc|\.vscode\/\w+)\.json$/,
    grammar: "json",
    layout: FREE_FORM,
    comment: SLASHES,
    strayText: /["']/,
  }),
  language({
    files: /\.json$/,
    grammar: "json",
    layout: FREE_FORM,
    comment: NEVER,
    strayText: /["']/,
    strictFormat: true,
  }),
  language({
    files: /\.(tf|tfvars|hcl)$/,
    grammar: "hcl",
    layout: SPACED,
    comment: /(?:#|\/\/).*|\/\*[\s\S]*?\*\//y,
    verbatim: [HEREDOC],
  }),
  language({
    files: /(^|\/)(Docker|Container)file(\.(?!md$|j2$|in$|template$)[\w.-]+)?$|\.[dD]ockerfile$/,
    grammar: "docker",
    // Docker drops comment lines before it reads anything else, even from the middle of a string.
    engines: ["prism"],
    layout: LINES,
    comment: /(?<=(?:^|\n)[ \t]*)#.*/y,
    verbatim: [HEREDOC],
    toolRules: [
      {
        what: "a parser directive",
        part: lineStartingWith([/(?:syntax|escape|check)\s*=/], "i"),
        place: "line-number",
      },
    ],
    strictFormat: true,
  }),
  language({
    files: /(^|\/)(GNUm|[mM])akefile(\.am)?$|\.mk$/,
    grammar: "makefile",
    layout: VALUES,
    // In a recipe, a function call or a continued line, a "#" may go to the shell.
    comment: /(?<=(?:^|(?<!\\)\n)(?!\t)(?:[^\n;({\\]|\(\w+\))*)#.*(?<!\\)(?=\n|$)/y,
    verbatim: [
      /^[ \t]*(?:(?:export|override) +)*define\s[\s\S]*^[ \t]*endef\b/gm,
      /^\.(?:ONESHELL|RECIPEPREFIX)[\s\S]*/gm,
    ],
    toolRules: MAKE_RULES,
    strictFormat: true,
  }),
  language({
    files: /(^|\/)CMakeLists\.txt$|\.cmake$/,
    grammar: "cmake",
    layout: SPACED,
    comment: HASH_AFTER_SPACE,
    verbatim: [/(?=(?<region>\[(=*)\[[\s\S]*?(?:\]\2\]|$)))/g],
  }),
  language({
    files:
      /\.(ini|cfg|properties)$|(^|\/)(\.(git|docker|npm|prettier|eslint)ignore|\.(editorconfig|gitattributes|npmrc|flake8|coveragerc|pylintrc)|\.env(\.\w+)?|CODEOWNERS|(requirements|constraints)[\w.-]*\.txt)$/,
    grammar: "properties",
    layout: VALUES,
    comment: HASH_AT_LINE_START,
    // A quoted value may span lines, and a blank line may end an indented one.
    verbatim: [/=[ \t]*(["'`])(?:\\.|(?!\1)[^\\])*\1/gs, /\n\n+[ \t]+(?=\S)/g],
    strictFormat: true,
  }),
  language({
    files: /\.sql$/,
    grammar: "sql",
    layout: SPACED,
    // Only what is a comment in every dialect, and neither a hint nor MySQL's conditional code.
    comment: /--(?:[ \t-].*)?$|\/\*(?![+!]|M!)(?:(?!\/\*)[\s\S])*?\*\//my,
    verbatim: [/(\$\w*\$)[\s\S]*?\1/g, /\\'[\s\S]*|\bfrom stdin\b[\s\S]*/gi, /\[[^[\]\n]*(?:--|\/\*).*/g],
    toolRules: [
      TEMPLATE_TAG,
      {
        what: "a directive",
        part: lineStartingWith([/name ?:|liquibase|changeset|rollback|!|> statement/], "i"),
      },
    ],
  }),
  language({
    files: /\.(graphql|gql)$/,
    grammar: "graphql",
    layout: SPACED,
    comment: HASH,
    strayText: DOUBLE_QUOTE,
    verbatim: [/^# ?import .*/gm],
  }),
  language({
    files: /\.(xml|xsd|svg|plist|html?|(cs|fs|vb|vcx)proj|props|targets|nuspec|xaml|resx)$/,
    grammar: "markup",
    layout: MARKUP,
    comment: /<!--(?![>#[-])(?:(?!--)[\s\S])*-->/y,
    verbatim: [
      /<(script|style|pre|textarea|title)\b[\s\S]*?<\/\1/gi,
      /^\s*(?:<!--(?:(?!-->)[\s\S])*-->\s*)*<\?xml/g,
      /<!\[CDATA\[[\s\S]*?\]\]>/g,
    ],
    toolRules: [
      TEMPLATE_TAG,
      { what: "a directive", part: /^<!--\s*\/?(?:ko|wp:|endbuild|endinject|app-)[\s\S]*/g },
    ],
  }),
];
