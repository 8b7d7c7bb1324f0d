// What a held mouse button does in the slot view. Each move edits the document as it was when the button went down.
import { type Document, RADIANS_PER_DEGREE, sameJson } from "@rehearse/bt-core";
import type { Offset, PatternSlot } from "@rehearse/steering";
import { commit } from "../state/history.ts";
import { currentProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { SNAP_DEGREES, SNAP_METRES } from "./slot-commands.ts";
import { moveSlots, nameOf, oneOfEach, turnSlots } from "./slot-edits.ts";
import { type Pattern, selectedIn, selectSlots, useSlots } from "./slot-store.ts";

export interface Gesture {
  /** It draws a box from where it began to the pointer. */
  readonly boxes?: boolean;
  /** `free` turns snapping off. */
  readonly move: (to: Offset, free: boolean) => void;
  /** The button was let go without a move. */
  readonly click?: () => void;
  readonly cancel: () => void;
}

function snapped(value: number, step: number, free: boolean): number {
  return free || !useSlots.getState().snap ? value : Math.round(value / step) * step;
}

export function onGrid({ ahead, right }: Offset, free: boolean): Offset {
  return { ahead: snapped(ahead, SNAP_METRES, free), right: snapped(right, SNAP_METRES, free) };
}

function editing({ key, document }: Pattern, label: string, edit: (to: Offset, free: boolean) => Document): Gesture {
  const gesture = {};
  let written = document;
  const write = (next: Document): void => {
    // An undo or a change on disk has come in between, which the rest of the gesture must not overwrite.
    if (!sameJson(currentProject().documents.get(key), written)) return;
    written = next;
    commit(label, new Map([[key, next]]), { gesture });
  };
  return { move: (to, free) => write(edit(to, free)), cancel: () => write(document) };
}

export function dragSlot(pattern: Pattern, slot: PatternSlot, from: Offset, adding: boolean): Gesture | undefined {
  if (nameOf(slot) === undefined) {
    notify("This is a spare place, for a member whom the pattern has no slot for. Add a slot to the pattern instead.");
    return undefined;
  }
  const before = selectedIn(pattern);
  const wasSelected = before.includes(slot);
  if (!wasSelected) selectSlots(adding ? [...before, slot] : [slot]);
  const slots = oneOfEach(selectedIn(pattern), slot);
  return {
    ...editing(pattern, "move slots", (to, free) => {
      const end = onGrid(
        { ahead: slot.ahead + to.ahead - from.ahead, right: slot.right + to.right - from.right },
        free,
      );
      return moveSlots(pattern.document, slots, { ahead: end.ahead - slot.ahead, right: end.right - slot.right });
    }),
    click() {
      if (wasSelected) selectSlots(adding ? before.filter((other) => nameOf(other) !== nameOf(slot)) : [slot]);
    },
  };
}

export function turnSlot(pattern: Pattern, slot: PatternSlot): Gesture {
  const slots = oneOfEach(selectedIn(pattern), slot);
  return editing(pattern, "turn slots", (to, free) => {
    const degrees = Math.atan2(to.right - slot.right, to.ahead - slot.ahead) / RADIANS_PER_DEGREE;
    return turnSlots(pattern.document, slots, snapped(Math.round(degrees), SNAP_DEGREES, free) - slot.turn);
  });
}

/** Selects the slots whose middles are in a box, or within `reach` metres of it. */
export function boxSelect(pattern: Pattern, from: Offset, reach: number, adding: boolean): Gesture {
  const before = selectedIn(pattern);
  const kept = adding ? before : [];
  const within = (slot: Offset, to: Offset, axis: keyof Offset): boolean =>
    slot[axis] >= Math.min(from[axis], to[axis]) - reach && slot[axis] <= Math.max(from[axis], to[axis]) + reach;
  return {
    boxes: true,
    move: (to) =>
      selectSlots([...kept, ...pattern.slots.filter((slot) => within(slot, to, "ahead") && within(slot, to, "right"))]),
    click: () => selectSlots(kept),
    cancel: () => selectSlots(before),
  };
}
