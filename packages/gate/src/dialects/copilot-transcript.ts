import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { isHashed } from "./copilot";
import type { Facts, Inquiry, Payload } from "./dialect";
import { names, record, text } from "./payload";

/** The host writes its transcript in the background, some 100 ms after the event. */
const WAIT_MS = 2_000;
const POLL_MS = 10;
const CHUNK_BYTES = 4 * 2 ** 20;
const MESSAGE_START = 200;

/** What the transcript said up to `offset`, so that a long one is read only once. */
interface Cursor extends Facts {
  path: string;
  offset: number;
  time: number;
}

/** No payload names the agent that the user picked. Only the chat's transcript does. */
export async function readTranscript({ payload, chat, memory, asOf, patient }: Inquiry): Promise<Facts> {
  const known = memory.transcript as Cursor | undefined;
  const home = process.env.COPILOT_HOME || join(homedir(), ".copilot");
  const path =
    text(payload.transcriptPath) || known?.path || join(home, "session-state", chat, "events.jsonl");
  const cursor: Cursor = known?.path === path ? known : { path, offset: 0, time: 0, running: [] };
  memory.transcript = cursor;

  const wanted = asOf === "now" ? Number(payload.timestamp) : asOf;
  const waits = patient && (payload.transcriptPath || existsSync(dirname(path)));
  const deadline = Date.now() + (waits ? WAIT_MS : 0);
  for (advance(cursor); cursor.time < wanted && Date.now() < deadline; advance(cursor)) {
    await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
  const { lead = [], running, lastMessage } = cursor;
  // After the wait, a transcript that lags is still the best there is.
  const trusted = cursor.offset > 0 && (patient || cursor.time >= wanted);
  return { lead: trusted ? lead : undefined, running, lastMessage };
}

function advance(cursor: Cursor): void {
  if (!existsSync(cursor.path)) return;
  const file = openSync(cursor.path, "r");
  try {
    let buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    // A rewound chat has a shorter transcript, in which the old offset no longer follows a line.
    if (cursor.offset > 0 && (readSync(file, buffer, 0, 1, cursor.offset - 1) === 0 || buffer[0] !== 10)) {
      Object.assign(cursor, { offset: 0, lead: undefined, running: [] });
    }
    for (;;) {
      const size = readSync(file, buffer, 0, buffer.length, cursor.offset);
      const end = buffer.subarray(0, size).lastIndexOf(10) + 1;
      if (end > 0) scan(cursor, buffer.subarray(0, end));
      cursor.offset += end;
      if (size < buffer.length) return;
      if (end === 0) buffer = Buffer.allocUnsafe(buffer.length * 2);
    }
  } finally {
    closeSync(file);
  }
}

/** Parses only the few lines that can matter. */
function scan(cursor: Cursor, lines: Buffer): void {
  const marks = [...positions(lines, '"subagent.'), ...positions(lines, '"session.resume"')];
  for (const position of marks.sort((a, b) => a - b)) apply(cursor, eventAt(lines, position));

  const isLeads = ({ type, agentId }: Payload): boolean => type === "assistant.message" && !agentId;
  const said = positions(lines, '"assistant.message"').findLast((position) =>
    isLeads(eventAt(lines, position)),
  );
  if (said !== undefined) {
    cursor.lastMessage = text(record(eventAt(lines, said).data).content).slice(0, MESSAGE_START);
  }
  const { timestamp, data } = eventAt(lines, lines.length - 1);
  cursor.time = Math.max(Date.parse(text(timestamp)) || 0, Number(record(record(data).input).timestamp) || 0);
}

function apply(cursor: Cursor, { type, data, agentId }: Payload): void {
  const { agentName, agentDisplayName } = record(data);
  if (type === "session.resume") {
    cursor.running = [];
    if (!keepsAgentOnResume(cursor.lead ?? [])) cursor.lead = [];
  } else if (!agentId) {
    if (type === "subagent.selected") cursor.lead = names(agentName, agentDisplayName);
    if (type === "subagent.deselected") cursor.lead = [];
  } else if (type === "subagent.started") {
    cursor.running = names(...cursor.running, agentId);
  } else if (type === "subagent.completed" || type === "subagent.failed") {
    cursor.running = cursor.running.filter((id) => id !== agentId);
  }
}

/** The CLI forgets the agent unless it is picked again. The SDK's runtime, which VS Code uses, keeps it. */
function keepsAgentOnResume(lead: string[]): boolean {
  const { COPILOT_CLI, COPILOT_CLI_BINARY_VERSION } = process.env;
  return !COPILOT_CLI_BINARY_VERSION && (COPILOT_CLI !== undefined || lead.some(isHashed));
}

function positions(lines: Buffer, mark: string): number[] {
  const found: number[] = [];
  for (let at = lines.indexOf(mark); at >= 0; at = lines.indexOf(mark, at + 1)) {
    // An escaped quote is inside some text, not the start of an event's type.
    if (lines[at - 1] !== 92) found.push(at);
  }
  return found;
}

function eventAt(lines: Buffer, position: number): Payload {
  const start = position > 0 ? lines.lastIndexOf(10, position - 1) + 1 : 0;
  try {
    return record(JSON.parse(lines.toString("utf8", start, lines.indexOf(10, position))));
  } catch {
    return {};
  }
}
