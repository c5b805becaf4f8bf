import { balanced } from "../balanced";
import type { ToolRule } from "../tool-text";
import { doctest, LEAD, lineStartingWith, longAnnotation } from "./common-rules";

const HELP = "a comment that the program shows as text";
const TYPE = "a type in a comment";

const BRACES = balanced("{}");

export const TYPESCRIPT_RULES: ToolRule[] = [
  longAnnotation(/(?:swagger|openapi|import)/),
  { what: "a directive", part: /^[ \t]*\/\/\/\s*<(?:reference|amd).*/gm },
  {
    what: "a directive",
    at: /\/\*\s*(?:eslint|globals?|exported|jshint|jslint)\s|\/\*(?:::?|\s*flow-include)/y,
  },
  { what: "a directive", part: /@(?:ts-[\w-]+|jsx\w*|flow|noflow|internal|preserve|vite-ignore)\b/g },
  // These tell editors and formatters which language a template string holds, and GraphQL generators what to read.
  { what: "a directive", at: /\/\*\s*(?:graphql|html|css|sql)\s*\*\//iy },
];

/** A checker may be switched on from a file that is out of sight, so in JavaScript every type counts. */
export const JAVASCRIPT_RULES: ToolRule[] = [
  ...TYPESCRIPT_RULES,
  longAnnotation(/typedef/),
  {
    what: TYPE,
    part: /@(?:private|protected|class)\b/g,
    inFile: /@ts-|@(?:typedef|template|import)\b|\{import\(/,
  },
  {
    what: TYPE,
    freeSpacing: true,
    part: new RegExp(
      String.raw`@(?:(?:param|arg|argument|prop|property|typedef|template)\s+(?:[\w$.]+\s+)?${BRACES}[\s*]*(?:\[.*?\]|[\w$.]*)|(?:returns?|type|satisfies|this|enum|extends|augments|implements|yields?)[\s*]*${BRACES}|(?:constructor|overload)\b|template\s+[\w$, ]+)`,
      "g",
    ),
  },
];

export const PHP_RULES: ToolRule[] = [
  longAnnotation(/(?:[A-Z]|\w+[(\\]|ph(?:pstan|an)|psalm|testWith)/),
  {
    what: TYPE,
    freeSpacing: true,
    // A type may hold spaces inside its brackets, and beside `|`, `&` and `:`.
    part: new RegExp(
      String.raw`@(?:param|return|var|throws|property)\s+(?:${BRACES}|<.*>|${balanced("()")}|\s*[|&:]\s*|\S)+(?:[ \t]+[&.]*\$\w+)?|@(?:method|template).*`,
      "g",
    ),
  },
];

export const LUA_RULES: ToolRule[] = [
  // A description follows a "#", or a colon that is not inside the type.
  {
    what: TYPE,
    freeSpacing: true,
    part: /^[ \t]*---[ \t]*(?:@(?:param|return|field|type|alias|class|private|protected|module|async)\b|\|)(?:[^\n:#({"']*[({"'].*|[^\n:#]*)/gm,
  },
  { what: TYPE, part: /@class .*/g },
];

export const RUBY_RULES: ToolRule[] = [
  { what: TYPE, part: /^[ \t]*#[:|].*/gm },
  { what: "a directive", part: /^# ?[a-z]+(?:[_-][a-z]+)+ ?: *\w+[ \t]*$/gim },
  { what: HELP, inFile: /(?:read|readlines|open|foreach)\(?\s*(?:__FILE__|\$0)|RDoc::usage/ },
];

/** Java decodes `\u` before it looks for comments, and a bad one does not compile. */
export const UNICODE_ESCAPE: ToolRule = { what: "a Unicode escape", part: /^.*\\u.*/gm };

export const GO_RULES: ToolRule[] = [
  {
    what: "a cgo preamble",
    followedBy: /\s*(?:(?:\/\/.*\n|\/\*[^*]*\*+(?:[^*/][^*]*\*+)*\/)\s*)*(?:import\s*\(?\s*)?"C"/y,
    inFile: /"C"/,
    place: "next-line",
  },
  // Only the last comment of an example counts, so one added after it switches the test off.
  { what: "an example's output", part: /^[ \t]*\/[/*]\s*(?:unordered )?output:[\s\S]*/gim },
  {
    what: "an example's output",
    at: /(?<=\/\/ *(?:unordered )?output:(?:(?!\n\})[\s\S]){0,2000})/iy,
    inFile: /^func Example/m,
  },
  {
    what: "a directive",
    part: /^[ \t]*\/[/*](?:(?:export|extern|line|sys|sysnb)\s| *(?:want|import|ERROR) ["`]| *#nosec| *@).*/gm,
  },
  { what: "an API specification", part: new RegExp(`${LEAD}swagger:[\\s\\S]*`, "gm") },
];

const RUST_DOC = /(?:\/\/.*\n\s*)*\/(?:\/[/!]|\*[*!])/y;

const NOT_COMPILED =
  /(?:text|txt|plain|none|notrust|(?:rust, ?)?ignore|json|toml|ya?ml|sh|bash|shell|console|html|sql)(?=[ \t]*\n)/;

export const RUST_RULES: ToolRule[] = [
  {
    what: "a doctest",
    at: RUST_DOC,
    part: new RegExp(
      String.raw`(\x60{3,}|~{3,})[ \t]*(?<prose>${NOT_COMPILED.source})?[\s\S]*?(?:\1|$)`,
      "g",
    ),
  },
  // These do not compile, or draw a warning: a doc comment on no item, and an inner one after an item.
  {
    what: "a misplaced doc comment",
    at: /\/\/\/(?!\/)|\/\*\*/y,
    followedBy: /\s*(?:[})\]]|$|(?:let|if|for|while|match|return)\b)/y,
  },
  { what: "a misplaced doc comment", at: /(?=\/[/*]!)(?<=[;}]\s*)/y },
  // Markdown also makes code of lines indented by four after an empty one.
  { what: "a doctest", part: /(?<=^|\/\/[/!][ \t]*\n)(?:[ \t]*\/\/[/!](?: {5}|\s?\t).*\n?)+/g },
  {
    what: HELP,
    at: RUST_DOC,
    inFile:
      /derive\([^)]*\b(?:Parser|Args|Subcommand|ValueEnum|ArgEnum|Clap|StructOpt|FromArgs|Bpaf|Options|JsonSchema|ToSchema|IntoParams|SimpleObject|InputObject|GraphQL\w+|Documented\w*|EnumMessage)\b|displaydoc|#\[(?:utoipa|pyfunction|pyclass|pymethods|Object|tool|OpenApi)\b/,
  },
];

export const SCALA_RULES: ToolRule[] = [
  UNICODE_ESCAPE,
  doctest(/>>>|scala>|prop>/),
  { what: "a directive", part: /^[ \t]*\/\/>.*/gm },
];

/** Decorators and base classes that hand a docstring to a command line, an API schema or a model. */
const DOCSTRING_OF = (header: string): RegExp =>
  new RegExp(
    String.raw`(?=[rRuU]?["'])(?<=${header}(?:(?!\n[ \t]*(?:async )?(?:def|class) )[\s\S]){0,4000}:\s*(?:#.*\n\s*)*)`,
    "y",
  );
const SHOWING_DECORATOR = String.raw`(?:^|\n)[ \t]*@(?:[\w.]*(?:command|group|callback|tool|task|session|prompt|resource|api_route|api_view|action)(?![a-z]*\.)|click\.\w|[\w.]+\.(?:get|post|put|patch|delete)\(\s*(?:path|f?["'][/"']))`;
const UP_TO_DEFINITION = String.raw`(?:(?!\n[ \t]*(?:async )?(?:def|class) )[\s\S]){0,8000}\n[ \t]*(?:async )?(?:def|class) `;

/** A read of a docstring that may be this file's: its own class's, one that it defines, or any in a command line. */
const READS_OWN_DOCSTRING = [
  /\b(?:self|cls|__class__|type\(self\))\.__doc__\b(?! *=[^=])|\bgetdoc\((?:self|cls|type\(self\))/,
  /\.__doc__\b(?! *=[^=])(?<=\b(?<name>\w+)\.__doc__)(?<=\b(?:def|class) \k<name>\b[\s\S]*)/,
  /^(?=[\s\S]*?(?:\.__doc__|\bgetdoc\())[\s\S]*?\b(?:argparse|optparse|add_parser|__main__)\b/,
  /\b(?:fire\.Fire|typer\.run|defopt\.run|argh\.\w+)\(|\bcmd2?\.Cmd\b|\b(?:yacc|ply)\b/,
];

export const PYTHON_RULES: ToolRule[] = [
  doctest(/(?:[rRuU]?"""|[rRuU]?''')?>>>/),
  {
    what: "a doctest",
    part: /^([ \t]*)\.\. (?:testcode|testoutput|testsetup|testcleanup)::.*(?:\n(?:\1[ \t]+.*)?$)*/gm,
  },
  { what: "a script's metadata", part: /^# \/\/\/ [\s\S]*/gm },
  { what: "an escape that may not compile", at: /[uU]?["']/y, part: /^.*\\[NuUx].*/gm },
  { what: HELP, at: /(?<=^(?:\s*#.*\n)*\s*)[rRuU]?["']/y, inFile: /(?<![\w.])__doc__|\bdocopt\b/ },
  ...READS_OWN_DOCSTRING.map((inFile) => ({ what: HELP, at: /[rRuU]?["']/y, inFile })),
  {
    what: HELP,
    at: DOCSTRING_OF(SHOWING_DECORATOR + UP_TO_DEFINITION),
    inFile: new RegExp(SHOWING_DECORATOR),
  },
  {
    what: HELP,
    at: DOCSTRING_OF(
      String.raw`(?:^|\n)[ \t]*class \w+\([^)]*(?:BaseModel|BaseSettings|Command|Signature|APIView|ViewSet|ObjectType)\b`,
    ),
    inFile: /BaseModel|BaseSettings|Command|Signature|APIView|ViewSet|ObjectType/,
  },
];

export const ELIXIR_RULES: ToolRule[] = [
  doctest(/(?:@\w+ +(?:~S)?")?iex(?:\(.*?\))?>/),
  { what: "code in a docstring", at: /@\w+\s+(?!~S)/y, part: /^.*#\{[\s\S]*\}/gm },
  { what: HELP, at: /@moduledoc/y, inFile: /\buse Mix\.Task\b|@moduledoc\b(?!\s+(?:["~]|false))/ },
];

export const SHELL_RULES: ToolRule[] = [
  {
    what: HELP,
    inFile:
      /\b(?:sed|grep|awk|head|tail|cat)\b.*[ <]"?\$\{?(?:0|BASH_SOURCE)(?:\[0\])?\}?"?(?:[ \t]*(?:$|[|;>]))/m,
  },
  {
    what: "a directive",
    part: lineStartingWith([/(?<=#)(?:SBATCH|PBS|BSUB|compdef|autoload|USAGE|MISE|\$ -)/, /@/]),
  },
  { what: "an init script's header", part: /^### BEGIN INIT INFO[\s\S]*/gm },
];

export const POWERSHELL_RULES: ToolRule[] = [
  { what: "a directive", part: /^[ \t]*#requires\b.*/gim },
  {
    what: HELP,
    part: /^[\s\S]*\.(?:SYNOPSIS|DESCRIPTION|PARAMETER|EXTERNALHELP)\b[\s\S]*|^<#PSScriptInfo[\s\S]*/gi,
  },
];

export const MAKE_RULES: ToolRule[] = [
  { what: HELP, at: /(?<=:.*)##/y },
  { what: HELP, part: /^#[#:?@].*/gm, inFile: /MAKEFILE_LIST|\b(?:sed|grep|awk)\b.*(?:##|Makefile|\$<)/ },
];
