import type { Message } from "./script";
import type { Wire } from "./wire";

interface ChatMessage {
  role: Message["role"];
  content: string | { text?: string }[] | null;
  tool_calls?: { function?: { name: string; arguments: string }; custom?: { name: string; input: string } }[];
}

interface Body {
  model: string;
  stream?: boolean;
  messages: ChatMessage[];
  tools?: { function?: { name: string }; custom?: { name: string } }[];
}

function textOf({ content, tool_calls = [] }: ChatMessage): string {
  const parts = Array.isArray(content) ? content.map((part) => part.text) : [content];
  const calls = tool_calls.map(({ function: fn, custom }) =>
    fn ? `${fn.name} ${fn.arguments}` : `${custom?.name} ${custom?.input}`,
  );
  return [...parts, ...calls].filter(Boolean).join("\n");
}

export const openaiWire: Wire<Body> = {
  path: "/v1/chat/completions",

  parse(body) {
    const [system, ...messages] = body.messages.map((message) => ({
      role: message.role,
      text: textOf(message),
    }));
    const tools = (body.tools ?? []).flatMap((tool) => (tool.function ?? tool.custom)?.name ?? []);
    return { system: system?.text ?? "", messages, tools };
  },

  encode({ text, calls }, { model, stream }) {
    const toolCalls = calls.map(({ id, name, input }, index) => ({
      index,
      id,
      // A free-form tool, such as `apply_patch`, takes text and not JSON.
      ...(typeof input === "string"
        ? { type: "custom", custom: { name, input } }
        : { type: "function", function: { name, arguments: JSON.stringify(input) } }),
    }));
    const message = {
      role: "assistant",
      content: text || null,
      tool_calls: calls.length ? toolCalls : undefined,
    };
    const content = JSON.stringify({
      id: crypto.randomUUID(),
      object: stream ? "chat.completion.chunk" : "chat.completion",
      created: 0,
      model,
      choices: [
        {
          index: 0,
          [stream ? "delta" : "message"]: message,
          finish_reason: calls.length ? "tool_calls" : "stop",
        },
      ],
      usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
    });
    return stream
      ? { type: "text/event-stream", content: `data: ${content}\n\ndata: [DONE]\n\n` }
      : { type: "application/json", content };
  },
};
