import { bracketBalance, indentBefore, lineStart, type Span } from "../span";

/** The text with its comments blanked and its literals filled, so that a pattern sees only code. */
function codeOnly(text: string, spans: Span[]): string {
  let code = "";
  for (const { kind, start, end } of spans) {
    code += text.slice(code.length, start) + (kind === "comment" ? " " : '"').repeat(end - start);
  }
  return code + text.slice(code.length);
}

/** A plain string that is a statement by itself. One that a block needs, or that is oddly placed, is `required`. */
export function pythonDocstrings(text: string, spans: Span[]): Span[] {
  const code = codeOnly(text, spans);
  const nextLine = /[ \t]*(?:$|\n(?:[ \t]*\n)*([ \t]*)(\S*))/y;
  let depth = 0;
  let offset = 0;
  let previous = "";
  return spans.map((span) => {
    const between = text.slice(offset, span.start);
    depth += bracketBalance(between);
    const before = between.trimEnd().at(-1) ?? previous;
    previous = span.kind === "literal" ? '"' : before;
    offset = span.end;

    const indent = indentBefore(text, span.start);
    if (span.kind !== "literal" || depth !== 0 || indent === undefined || before === "\\") return span;
    nextLine.lastIndex = span.end;
    const next = nextLine.exec(code);
    if (!next || !isOneString(text.slice(span.start, span.end))) return span;
    const opensBlock = before === "" || before === ":";
    const blockGoesOn = next[2]
      ? next[1] === indent && !/^(?:"|case\b)/.test(next[2])
      : before + indent === "";
    return { ...span, kind: "comment", required: !(opensBlock && blockGoesOn) };
  });
}

function isOneString(literal: string): boolean {
  return /^[ru]?("""|'''|"|')(?:\\[\s\S]|(?!\1)[^\\])*\1$/i.test(literal);
}

/** `@doc`, `@moduledoc` and `@typedoc`, each with its string. A heredoc's quotes must have their lines to themselves. */
export function elixirDocstrings(text: string, spans: Span[]): Span[] {
  const whole =
    /([ \t]*)@(?:module|type)?doc[ \t]+(?:~[sS])?(?:("""|''')(?=\n)(?:\\[\s\S]|(?!\2)[^\\])*(?<=\n[ \t]*)\2|"(?:\\[\s\S]|[^"\\])*")(?=[ \t]*$)/my;
  return spans.map((span) => {
    const nearby = text.slice(Math.max(0, span.start - 16), span.start + 16);
    if (span.kind !== "literal" || !nearby.includes("doc")) return span;
    whole.lastIndex = lineStart(text, span.start);
    const match = whole.exec(text);
    if (!match || whole.lastIndex !== span.end) return span;
    return { kind: "comment", start: match.index + (match[1] ?? "").length, end: span.end };
  });
}

/** JSX has no comments of its own, so they come in braces. On a line between two elements those render nothing. */
export function jsxComments(text: string, spans: Span[]): Span[] {
  const opens = /(?<=(?:[^=]>|\})[ \t]*\n\s*\{)/y;
  const closes = /\}[ \t]*\n\s*[<{]/y;
  return spans.map((span) => {
    if (span.kind !== "comment" || text[span.start - 1] !== "{") return span;
    opens.lastIndex = span.start;
    closes.lastIndex = span.end;
    return opens.test(text) && closes.test(text)
      ? { ...span, start: span.start - 1, end: span.end + 1 }
      : span;
  });
}
