import type { Breakpoint, Entity, Heat, ListedAgent, Span, Timeline } from "@rehearse/bt-core";
import { create } from "zustand";

export interface DebugState {
  /** Times real time. */
  readonly speed: number;
  readonly trails: boolean;
  /** Those who get a trail beside the watched agent. */
  readonly pinned: readonly Entity[];
  readonly heat: boolean;
  /** Whether the canvas goes wherever the watched agent's running node is. */
  readonly follows: boolean;
  readonly breakpoints: readonly Breakpoint[];
  /** The inspector's tab, if it is one of the debugger's. */
  readonly tab: string | undefined;
  /** What the panels that are open need from the game. */
  readonly timelineSpan: Span | undefined;
  readonly plotSpan: Span | undefined;
  readonly agentLists: number;
}

/** What the designer has asked of the debugger. */
export const useDebug = create<DebugState>(() => ({
  speed: 1,
  trails: true,
  pinned: [],
  heat: false,
  follows: false,
  breakpoints: [],
  tab: undefined,
  timelineSpan: undefined,
  plotSpan: undefined,
  agentLists: 0,
}));

/** What the game has answered. */
export const useFindings = create<{
  readonly timeline?: Timeline;
  readonly agents?: readonly ListedAgent[];
  readonly heat?: Heat;
}>(() => ({}));
