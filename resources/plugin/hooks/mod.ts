// A relay between this session and the Where Am I app, which holds all prompts, parsing and state.
// Nothing here may throw into the session or return text that would enter the conversation.

import type { EngineInterface, Register } from "claude-code";
import { type Band, drawBand, drawCall, joinColumn, parseOrder, sortRows } from "./band.ts";

declare module "claude-code" {
  interface PluginState {
    "next-steps": { active: boolean };
  }
}

type Ask = {
  type: "ask";
  id: string;
  model: string;
  system: string;
  prompt: string;
  maxTokens: number;
  timeoutMs: number;
  effort?: "low";
  schema?: Record<string, unknown>;
};
type Message = Ask | { type: "band"; band?: Band } | { type: "down" };
type Reply = { error?: string; heading?: string[]; lines?: string[] };

const APP_NOT_RUNNING = 3;
const RELINK_MS = 3000;
const LONGEST_RELINK_MS = 300_000;
const LONGEST_REQUEST_MS = 125_000;
const OPENING_LENGTH = 4000;
const LONGEST_NARRATION = 20_000;
// By then Claude Code has started the tool that follows a row, and waits for that or for the model.
const ROW_LAG_MS = 200;
// Shorter than the app waits before it turns to the transcript.
const READ_ON_MS = 400;
const TYPED_ORIGINS = ["composer", "bridge", "sdk", "unclassified"];
const LONGEST_ROW = 1900;
const WHERE_ARGUMENTS = "[goal TEXT|--unpin] [note TEXT|--clear]";
const SETTERS: Record<string, { undo: string; done: string; undone: string }> = {
  goal: { undo: "--unpin", done: "The goal is pinned.", undone: "The goal is no longer pinned." },
  note: { undo: "--clear", done: "The note is saved.", undone: "The note is cleared." },
};

let band: Band | undefined;
let order: string[] = [];
let isLinked = false;
let isLinking = false;
let relinkMs = RELINK_MS;
let ownsWhere = false;
let canReadOn = true;
let runningTurn: string | undefined;
let reports = Promise.resolve();
let hasSurvey = false;
/** What the app has confirmed of the things that are drawn beside the band. */
let told = { survey: false, nextSteps: false };

async function request($: EngineInterface, body: object): Promise<Reply> {
  try {
    const { exitCode, stdout } = await $.process.run([`${$.plugin.root}/libexec/where-am-i-hook`, "request"], {
      stdin: JSON.stringify(body),
      timeoutMs: LONGEST_REQUEST_MS,
    });
    if (exitCode === APP_NOT_RUNNING) return { error: "Where Am I is not running. Start it with: where-am-i" };
    return JSON.parse(stdout) as Reply;
  } catch {
    return { error: "Where Am I did not answer. Run: where-am-i doctor" };
  }
}

async function hasDataRules($: EngineInterface): Promise<boolean> {
  try {
    return Boolean((await $.session.info()).dataRules?.length);
  } catch {
    // Earlier versions of Claude Code cannot say.
    return false;
  }
}

/** Sends one report after another, so that they arrive in order. */
function inTurn(send: () => Promise<void>): Promise<void> {
  reports = reports.then(send).catch(() => {});
  return reports;
}

async function report($: EngineInterface, body: object): Promise<void> {
  await inTurn(async () => {
    await request($, { ...body, session: await $.session.id(), dataRules: await hasDataRules($) });
  });
}

async function neighbours($: EngineInterface): Promise<typeof told> {
  const { value } = await $.state.get({ plugin: "next-steps", key: "active" });
  return { survey: hasSurvey, nextSteps: Boolean(value) };
}

function isNews(seen: typeof told): boolean {
  return isLinked && (seen.survey !== told.survey || seen.nextSteps !== told.nextSteps);
}

/** It looks for itself, because renders overlap and what one of them saw may be out of date. */
async function reportNeighbours($: EngineInterface): Promise<void> {
  await inTurn(async () => {
    for (let seen = await neighbours($); isNews(seen); seen = await neighbours($)) {
      if ((await request($, { command: "neighbours", ...seen })).error) return;
      told = seen;
    }
  });
}

async function reportFocus($: EngineInterface): Promise<void> {
  await inTurn(async () => {
    const { value } = await $.state.get({ plugin: "engine", key: "focus" });
    // zellij leaves a hidden tab focused.
    if ((value !== "focused" && value !== "blurred") || (await $.env.get("ZELLIJ")) !== undefined) return;
    await request($, { command: "focus", focused: value === "focused" });
  });
}

/** Reports Claude's text until that turn ends. It looks for new rows itself, because a turn would wait for a hook. */
async function follow($: EngineInterface, turn: string, after?: string): Promise<void> {
  try {
    const found = await $.session.messages(after ? { after } : { last: 1 });
    const writtenAt = Date.now();
    // A compaction takes away the row to read on from.
    const rows = "deny" in found ? undefined : found;
    // Earlier versions of Claude Code only give the whole conversation. There the app reads the transcript.
    canReadOn = !rows?.some((row) => !row.uuid);
    if (!canReadOn || turn !== runningTurn) return;
    const lastCall = rows?.findLastIndex((row) => row.toolUses.length) ?? -1;
    for (const [at, { role, text }] of after && rows && isLinked ? rows.entries() : []) {
      if (role !== "assistant" || !text || text.length > LONGEST_NARRATION) continue;
      void report($, { command: "narration", text, writtenAt, called: at <= lastCall });
    }
    $.clock.after(READ_ON_MS, () => follow($, turn, rows && (rows.at(-1)?.uuid ?? after)));
  } catch {
    // The session is ending, or this version refuses a range.
  }
}

async function jump($: EngineInterface, session: string): Promise<void> {
  const { error } = await request($, { command: "jump", session });
  if (error) print($, [error]);
}

async function answer($: EngineInterface, { type: _type, id, ...call }: Ask): Promise<void> {
  const result = await $.model.complete(call).catch((error: unknown) => ({ isAnswered: false, reason: String(error) }));
  await request($, { command: "answer", id, result });
}

function receive($: EngineInterface, message: Message): void {
  const wasLinked = isLinked;
  isLinked = message.type !== "down";
  if (isLinked) relinkMs = RELINK_MS;
  if (isLinked && !wasLinked) {
    told = { survey: false, nextSteps: false };
    void reportNeighbours($);
    void reportFocus($);
  }
  if (message.type === "ask") {
    void answer($, message);
  } else if (message.type === "band" || message.type === "down") {
    band = message.type === "band" ? message.band : undefined;
    $.ui.invalidate("ui.render");
  }
}

async function link($: EngineInterface): Promise<void> {
  try {
    let unfinished = "";
    for await (const piece of $.process.spawn({ argv: [`${$.plugin.root}/libexec/where-am-i-hook`, "link"] })) {
      if (piece.stream !== "stdout") continue;
      const lines = (unfinished + piece.text).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) receive($, JSON.parse(line) as Message);
    }
  } catch {
    // The program may be in the middle of an upgrade.
  }
  // The link waits out a missing app by itself, so it has been killed or has failed.
  try {
    receive($, { type: "down" });
    $.clock.after(relinkMs, () => link($));
    relinkMs = Math.min(2 * relinkMs, LONGEST_RELINK_MS);
  } catch {
    // The session is ending.
    isLinking = false;
  }
}

async function readOrder($: EngineInterface): Promise<string[]> {
  try {
    const config = (await $.env.get("CLAUDE_CONFIG_DIR")) || `${await $.env.get("HOME")}/.claude`;
    return parseOrder(await $.fs.read(`${config}/claude-code-mods/bands.json`));
  } catch {
    return [];
  }
}

async function where($: EngineInterface, args: string): Promise<string[]> {
  const session = await $.session.id();
  if (!args) {
    const { error, heading = [], lines = [] } = await request($, { command: "recap", session });
    return [...(error ? [error] : []), ...heading, ...lines];
  }
  const [, command, text = ""] = /^(goal|note)\s+(.+)$/is.exec(args) ?? [];
  const setter = SETTERS[command?.toLowerCase() ?? ""];
  if (!setter || (/^--\S*$/.test(text) && text !== setter.undo)) return [`Usage: /where ${WHERE_ARGUMENTS}`];
  const undoes = text === setter.undo;
  const { error } = await request($, { command: command?.toLowerCase(), session, text: undoes ? "" : text });
  return [error || (undoes ? setter.undone : setter.done)];
}

/** Claude Code sets rows apart and draws no line break in one, so the lines run on in as few rows as fit. */
function print($: EngineInterface, lines: string[]): void {
  const rows: string[] = [];
  for (const line of lines.map((one) => one.replace(/^- /, ""))) {
    const joined = `${rows.at(-1)}  •  ${line}`;
    if (rows.length && joined.length <= LONGEST_ROW) rows[rows.length - 1] = joined;
    else rows.push(line);
  }
  for (const row of rows) $.ui.log(row);
}

export const register: Register = (on) => {
  on("session.start", async ($, e, next) => {
    order = await readOrder($);
    try {
      // Later versions of Claude Code ask each mod for its own row, and stack the rows here. Earlier ones warn about a
      // name that they do not know, hence the pattern. It slows every render, so it is only there when there is an order.
      if (order.length) {
        on("ui.render", { component: /^AbovePromptList$/, plugin: "*" }, (_$, list, draw) =>
          draw(
            band && list.component === "AbovePromptList"
              ? { ...list, props: { ...list.props, rows: sortRows(list.props.rows, order) } }
              : list,
          ),
        );
      }
    } catch {
      // An earlier session in this process has added it, or this version takes no late hook and has no such list.
    }
    if (!isLinking) {
      isLinking = true;
      void link($);
    }
    try {
      await $.command.register({
        name: "where",
        description: "Recap where this session stands, pin its goal or leave a note",
        argumentHint: WHERE_ARGUMENTS,
        immediate: true,
      });
      ownsWhere = true;
    } catch {
      // The name is taken, and its owner keeps it.
    }
    return next(e);
  });

  // A prompt's hook also fires when another hook blocks it, and does not say who wrote it.
  on("prompt.submit", async ($, e, next) => {
    const result = await next(e);
    const verdict = {
      opening: e.text.slice(0, OPENING_LENGTH),
      blocked: "drop" in result,
      typed: TYPED_ORIGINS.includes(e.origin.kind),
    };
    if (isLinked) $.clock.after(0, () => report($, { command: "prompt", ...verdict }));
    return result;
  });

  on("turn.start", ($, e, next) => {
    if (!e.agentId && canReadOn) {
      runningTurn = e.turnId;
      void follow($, e.turnId);
    }
    return next(e);
  });

  on("turn.complete", (_$, e, next) => {
    if (e.turnId === runningTurn) runningTurn = undefined;
    return next(e);
  });

  // The matcher is narrow because a turn waits for each row that is heard.
  on("session.append", { door: "notice", message: { name: "api_error" } }, ($, e, next) => {
    if (isLinked && !e.agentId) $.clock.after(ROW_LAG_MS, () => report($, { command: "retry" }));
    return next(e);
  });

  // Not a PreCompact hook: Claude Code would write its result into the conversation.
  on("session.compact", async ($, e, next) => {
    if (!isLinked || e.agentId || e.trigger === "precompute") return next(e);
    $.clock.after(0, () => report($, { command: "compaction", on: true }));
    try {
      return await next(e);
    } finally {
      $.clock.after(0, () => report($, { command: "compaction", on: false }));
    }
  });

  on("state.set", { plugin: "engine", key: "focus" }, async ($, e, next) => {
    const result = await next(e);
    if (isLinked) $.clock.after(0, () => reportFocus($));
    return result;
  });

  on("command.run", { command: "where" }, ($, e, next) => {
    if (!ownsWhere) return next(e);
    $.clock.after(0, async () => print($, await where($, e.args.trim())));
    return {};
  });

  on("command.run", { command: "goal" }, ($, e, next) => {
    if (isLinked) $.clock.after(0, () => report($, { command: "goal-command", text: e.args.trim() }));
    return next(e);
  });

  on("ui.render", { component: "AbovePrompt" }, async ($, e, next) => {
    hasSurvey = e.props.hasSurvey;
    const seen = await neighbours($);
    // A process that a render starts is aborted with it.
    if (isNews(seen)) $.clock.after(0, () => reportNeighbours($));
    const beneath = await next(e);
    if (!band || (seen.survey && !band.waiting.text)) return beneath;
    const session = band.call?.session;
    const words = band.call && drawCall(band.call);
    const onPress = () => void $.clock.after(0, () => jump($, session ?? ""));
    const call = session ? $.ui.resolve(e).Button({ key: "call", plain: true, onPress, children: words }) : words;
    return joinColumn(beneath, drawBand(band, !seen.nextSteps, call), order);
  });
};
