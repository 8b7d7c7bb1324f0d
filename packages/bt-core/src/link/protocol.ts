import type { Entity } from "../basics/values.ts";
import type { Trace } from "../debugging/trace.ts";
import type { Document, DocumentKey } from "../documents/document.ts";
import { isObject } from "../documents/json.ts";
import type { Manifest } from "../nodes/manifest.ts";
import type { OrderEnd } from "../orders/orders.ts";
import type { Rename } from "../project/rename.ts";
import type { Note, ReloadReport } from "../runtime/reports.ts";
import type { DebugReport, DebugRequest, RecordingState } from "./debugging.ts";

const LINK_PROTOCOL = 1;

/** "follow" keeps the selected agent in view, or stops doing so. "reset" goes back to the game's own camera. */
export type ViewChange = "closer" | "farther" | "follow" | "reset";

/** What an editor says to a game. */
export type EditorMessage =
  /** Asks for the game's `hello`, for an editor that opened after the game did. */
  | { readonly type: "hello" }
  /** The editor has gone, so a linked game drops its breakpoints and plays on. */
  | { readonly type: "goodbye" }
  /** One atomic batch. With `whole`, `changed` is the entire project and replaces what the game had. */
  | {
      readonly type: "documents";
      readonly version: number;
      readonly whole: boolean;
      readonly changed: readonly Document[];
      readonly removed: readonly DocumentKey[];
      readonly renames: readonly Rename[];
      /** The URL of the project's own code from this batch on, or "" for none. A linked game has its own. */
      readonly code?: string;
    }
  /** Every asset's URL, by its path in the project. An asset whose content changes gets a new URL. */
  | { readonly type: "assets"; readonly urls: Readonly<Record<string, string>> }
  /** Starts a scenario from its beginning, which is also how to restart. A restart keeps what was carried into it. */
  | { readonly type: "start"; readonly scenario: string; readonly paused: boolean }
  /** A game that is won or lost plays on, without an end. */
  | { readonly type: "play" }
  | { readonly type: "pause" }
  /** Pauses, and runs this many ticks. */
  | { readonly type: "step"; readonly ticks: number }
  /** NONE selects nobody. */
  | { readonly type: "select"; readonly entity: Entity }
  /** Selects an agent of an actor, or in a linked game of a graph: the next one, if one of them is selected. */
  | { readonly type: "watch"; readonly actor: string }
  | { readonly type: "view"; readonly change: ViewChange }
  /** Adds an actor at a point of the game's view, given in CSS pixels from its top left corner. */
  | { readonly type: "drop"; readonly actor: string; readonly x: number; readonly y: number }
  /** Turns the sound off, or on again. The game remembers which. */
  | { readonly type: "mute" }
  | { readonly type: "overlays"; readonly shown: boolean }
  | DebugRequest;

export interface TriggerStatus {
  /** How often. */
  readonly fired: number;
  /** The entities that are running its sequence. */
  readonly runners: readonly Entity[];
  /** How the latest of its sequences to end did so. */
  readonly ended: OrderEnd | null;
}

export interface GameState {
  /** The `version` of the documents that the game runs. */
  readonly version: number;
  readonly scenario: string | null;
  readonly tick: number;
  readonly paused: boolean;
  readonly outcome: "won" | "lost" | null;
  /** Why the run differs from what its scenario now says, such as "the spawns changed". */
  readonly needsRestart: string | null;
  /** Why nothing runs. */
  readonly error: string | null;
  /** Absent in a game that cannot go back. */
  readonly recording?: RecordingState;
  /** In the order of the scenario's triggers, if it has any. */
  readonly triggers?: readonly TriggerStatus[];
}

export interface SelectedAgent {
  readonly entity: Entity;
  /** What to call it, such as "Sentry 3". */
  readonly label: string;
  /** The document that it was made from. */
  readonly actor: DocumentKey | null;
  readonly graph: DocumentKey | null;
}

/** What a game says to an editor. */
export type GameMessage =
  /** The game has just loaded or was asked, and holds no documents that the editor can count on. */
  | { readonly type: "hello"; readonly manifest: Manifest; readonly state: GameState }
  | { readonly type: "reloaded"; readonly version: number; readonly report: ReloadReport }
  | { readonly type: "state"; readonly state: GameState }
  /** The player has gone on from a scenario that was won to its successor. */
  | { readonly type: "advanced"; readonly scenario: string }
  /** Null for nobody. Unless it was `asked` for, the agent has changed, or is gone and another may have taken its place. */
  | { readonly type: "selected"; readonly agent: SelectedAgent | null; readonly asked: boolean }
  /** There is no agent of the actor that was to be watched. */
  | { readonly type: "absent"; readonly actor: string }
  /** `version` names the documents that the trace belongs to. A trace of any other version must be ignored. */
  | { readonly type: "trace"; readonly version: number; readonly trace: Trace }
  | { readonly type: "notes"; readonly notes: readonly Note[] }
  /** Escape, or a key with Ctrl or Cmd, pressed while the game had the focus, which the editor's shortcuts should get. */
  | { readonly type: "shortcut"; readonly key: string; readonly shift: boolean }
  | DebugReport;

/**
 * Two windows of one origin can leave messages with each other, and then post only `LOOK_IN_TRAY`. Each end offers its
 * tray on its window, and a page that offers none gets the messages themselves.
 */
export interface TrayHolder {
  /** The editor's. Copying the trace of a large graph would take much of each frame. */
  rehearseTraces?: { latest?: GameMessage };
  /** Whether a node is being dragged in the editor. */
  rehearseDrags?: boolean;
  /** The game's. It looks here before each frame, while a posted message would come only after it. */
  rehearseInbox?: EditorMessage[];
}

export const LOOK_IN_TRAY = "rehearse: look in the tray";

/** Undefined if the window has gone to another site. */
export function trayOf<Name extends keyof TrayHolder>(holder: object, name: Name): TrayHolder[Name] {
  try {
    return (holder as TrayHolder)[name];
  } catch {
    return undefined;
  }
}

/** How a message travels, over `postMessage` or a socket alike. */
export interface Envelope<Message> {
  readonly rehearse: number;
  readonly message: Message;
}

export function seal<Message extends EditorMessage | GameMessage>(message: Message): Envelope<Message> {
  return { rehearse: LINK_PROTOCOL, message };
}

/** The message in an envelope of this protocol, or undefined for anything else. */
export function unseal<Message extends EditorMessage | GameMessage>(data: unknown): Message | undefined {
  if (!isObject(data) || data.rehearse !== LINK_PROTOCOL || !isObject(data.message)) return undefined;
  return data.message as unknown as Message;
}
