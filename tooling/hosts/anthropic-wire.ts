import type { Message } from "./script";
import type { Wire } from "./wire";

type Content = string | { type: string; text?: string; name?: string; input?: unknown; content?: Content }[];

interface Body {
  model: string;
  system?: Content;
  messages: { role: Message["role"]; content: Content }[];
  tools?: { name: string }[];
}

function textOf(content: Content = ""): string {
  if (typeof content === "string") return content;
  return content
    .map((block) =>
      block.type === "tool_use"
        ? `${block.name} ${JSON.stringify(block.input)}`
        : textOf(block.text ?? block.content),
    )
    .join("\n");
}

const isToolResult = (content: Content): boolean =>
  Array.isArray(content) && content[0]?.type === "tool_result";

export const anthropicWire: Wire<Body> = {
  path: "/v1/messages",

  parse: (body) => ({
    system: textOf(body.system),
    messages: body.messages.map(({ role, content }) => ({
      role: isToolResult(content) ? "tool" : role,
      text: textOf(content),
    })),
    tools: (body.tools ?? []).map((tool) => tool.name),
  }),

  encode({ text, calls }, { model }) {
    const blocks = [
      ...(text ? [{ start: { type: "text", text: "" }, delta: { type: "text_delta", text } }] : []),
      ...calls.map(({ id, name, input }) => ({
        start: { type: "tool_use", id, name, input: {} },
        delta: { type: "input_json_delta", partial_json: JSON.stringify(input) },
      })),
    ];
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = {
      id: crypto.randomUUID(),
      type: "message",
      role: "assistant",
      model,
      content: [],
      usage,
    };
    const events = [
      { type: "message_start", message },
      ...blocks.flatMap(({ start, delta }, index) => [
        { type: "content_block_start", index, content_block: start },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason: calls.length ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
    return {
      type: "text/event-stream",
      content: events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""),
    };
  },
};
