import type { Spot } from "@rehearse/bt-core";
import { create } from "zustand";
import type { Box } from "../model/boxes.ts";
import type { Move } from "./edits/moves.ts";

/** An arrow of which one end is in the hand. */
export interface Pull {
  /** What it hangs from. */
  readonly anchor: Box;
  readonly pointer: Spot;
  /** It points away from the pointer. */
  readonly backwards?: boolean;
}

/** What the mouse is doing on the statechart. None of it belongs to a document or to the undo history. */
export interface Gesture {
  readonly move?: Move;
  readonly pull?: Pull;
  readonly marquee?: Box;
  /** The line at which dragged rows would go in. */
  readonly insertion?: Box;
  /** The node that a drop would land on. */
  readonly target?: string;
}

export const useGesture = create<Gesture>(() => ({}));

export function showGesture(gesture: Gesture): void {
  useGesture.setState(gesture, true);
}

export const useChartView = create<{ readonly showsInputs: boolean }>(() => ({ showsInputs: false }));
