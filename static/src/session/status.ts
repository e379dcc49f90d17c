/** What the status line and the narration say. */

import { grouped, t } from "../base/i18n";
import { type Display, LOOK, type Scene } from "../puzzles/display";
import { type Advice, puzzleOf } from "../puzzles/puzzle";
import type { Cursor } from "../trace/cursor";
import { presentLine, repeatingCalls, titleOf } from "../trace/frames";
import { placeOf } from "../trace/positions";
import type { ConnectionState } from "../trace/socket";
import type { Viewer } from "./viewer";

export interface Status {
  tone: "plain" | "advice" | "error";
  text: string;
  advice?: Advice | null;
  /** What its Undo button does, if it has one. */
  undo?: () => void;
  /** How much of an operation is done. */
  share?: number;
  /** What its close button does, if it has one. */
  close?: () => void;
}

/** `limitAdvice` is what to try at the step limit, for each puzzle. */
export function statusOf(
  viewer: Viewer,
  connectionState: ConnectionState,
  limitAdvice: Record<string, string>,
): Status {
  const { operation, errorText, info } = viewer.state;
  const clear = () => viewer.ui.clearMessage();
  if (operation) {
    const { title, share, cancel } = operation;
    return { tone: "advice", text: title, share, close: cancel };
  }
  if (connectionState || errorText) {
    const texts = [errorText, connectionState && connectionText(connectionState)];
    const text = texts.filter(Boolean).join(" ");
    return { tone: "error", text, close: errorText ? clear : undefined };
  }
  if (info) return { tone: "advice", text: info.text, undo: info.undo, close: clear };
  return bookmarkNote(viewer) ?? aboutRun(viewer, limitAdvice[viewer.display.name] ?? "");
}

function bookmarkNote({ marks, player, state, ui }: Viewer): Status | null {
  const { presenting, panel, list, noteClosedAt } = state;
  // There the note is on show already, in the list or in the narration's place.
  if (presenting || (panel === "moments" && list === "bookmarks")) return null;
  const text = marks.at(player.cursor.step)?.note;
  if (!text || noteClosedAt !== null) return null;
  return { tone: "advice", text, close: () => ui.closeNote() };
}

function aboutRun(viewer: Viewer, limitAdvice: string): Status {
  const { player, display, scene, recorded, state, terms, ui } = viewer;
  const { cursor } = player;
  const stopped = whyStopped(cursor);
  // A task fixes the solver, and advice would change it.
  const advice = recorded || terms.building ? null : puzzleOf(display)?.advise?.(scene);
  const status = cursor.log.ending?.status;
  if (stopped && status === "step-limit")
    return {
      tone: "advice",
      text: cursor.worklist ? stopped : `${stopped} ${limitAdvice}`,
      advice,
    };
  const close = () => ui.closeAdvice();
  // In a lesson the narration says it, and a message would cover the code.
  const isQuiet = state.adviceClosedFor === cursor || terms.locked;
  const isBugsDoing = status === "error" && scene.setup.options.bug;
  // The narration tells of a program's own error, and a message would cover its board or output.
  const { cycle, error } = cursor.log.ending ?? {};
  const isNarrated = display.name === "code" && error && (status === "error" || cycle);
  if (stopped && (isQuiet || isBugsDoing || isNarrated))
    return { tone: "plain", text: t("Stopped") };
  if (stopped) return { tone: status === "stopped" ? "advice" : "error", text: stopped, close };
  if (advice && !isQuiet) return { tone: "advice", text: advice.text, advice, close };
  if (cursor.atPrompt) return { tone: "plain", text: t("Waiting for input") };
  if (player.moving) return { tone: "plain", text: t("Playing") };
  if (cursor.atEnd) return { tone: "plain", text: t("Finished") };
  if (cursor.step === 0) return { tone: "plain", text: t("Ready") };
  const atBreakpoint = player.breaksAt?.(cursor)(cursor.event);
  return { tone: "plain", text: atBreakpoint ? t("Breakpoint") : t("Paused") };
}

export function narration(display: Display, scene: Scene): string {
  const { cursor, recorded } = scene;
  if (recorded && !cursor.hasCode)
    return t("Open a trace that was saved from the lab, or drop one on this page.");
  if (recorded && cursor.step === 0 && scene.tool !== LOOK && !scene.following)
    return t("Press Play, or go straight to a moment on the timeline.");
  const repeating = repeatingCalls(cursor).map((call) => titleOf(cursor, call));
  if (repeating.length > 0) {
    const calls = [...repeating.slice(0, 3), repeating.length > 3 ? "…" : repeating[0]].join(" → ");
    return t("Stack overflow. These calls repeat for ever: {calls}", { calls });
  }
  const error = cursor.atEnd && cursor.log.ending?.status === "error" && cursor.log.ending.error;
  const place = placeOf(cursor.listing, presentLine(cursor));
  if (error) return t("Stopped at {place}. {error}", { place, error });
  const stopped = whyStopped(cursor);
  // Whoever only looks on has no status line to give the reason.
  if (stopped && scene.tool === LOOK) return stopped;
  return stopped
    ? t("The run was stopped here. Its steps so far are kept: use Back to look at them.")
    : display.narrate(scene);
}

/** By the names of their elements. A run with no recursion has no calls or depth to count. */
export function countersOf(cursor: Cursor, { finds }: Display): Record<string, number> {
  const { step, calls, depth, solutions, worklist } = cursor;
  const found = finds && { [finds]: solutions };
  if (!worklist) return { step, calls, depth, ...found };
  return { step, entered: worklist.enteredAt(step), waiting: worklist.sizeAt(step), ...found };
}

export function connectionText(connectionState: NonNullable<ConnectionState>): string {
  return connectionState.kind === "busy"
    ? connectionState.message
    : t("The connection to the server is lost. Reconnecting: the run will go on from this step.");
}

function whyStopped({ atEnd, log: { ending, length }, calls, worklist }: Cursor): string | null {
  if (!atEnd || !ending) return null;
  if (ending.error && ending.status !== "error") return ending.error;
  const facts = {
    limit: grouped(ending.limit ?? 0),
    error: ending.error ?? "",
    calls: grouped(calls),
    steps: grouped(length - 1),
  };
  switch (ending.status) {
    case "done":
      return null;
    case "stopped":
      return t("This run was stopped after {steps} steps, and saved as far as it got.", facts);
    case "step-limit":
      if (worklist) return t("Stopped at the limit of {limit} steps.", facts);
      return t(
        "Stopped at the limit of {limit} steps, when the calls had grown to {calls}.",
        facts,
      );
    case "depth-limit":
      return t(
        "Stopped: the stack grew past {limit} frames, more than this grid can need. Check that every call comes closer to a base case.",
        facts,
      );
    default:
      return t("The program stopped with an error: {error}", facts);
  }
}
