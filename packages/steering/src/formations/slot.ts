import { cos, RADIANS_PER_DEGREE, sin, wrapDegrees } from "@rehearse/bt-core";

/** Metres from the anchor, as it faces. */
export interface Offset {
  readonly ahead: number;
  readonly right: number;
}

/** A place in a pattern. */
export interface PatternSlot extends Offset {
  /** Degrees to the right of the anchor's facing. */
  readonly turn: number;
  /** "" if it has none. */
  readonly role: string;
  readonly origin: SlotOrigin;
}

/** What an editor needs to take a change of a slot back to the shape that made it. */
interface SlotOrigin {
  /** Within its shape, from 1. It is 0 for a spare, which no shape made. */
  readonly number: number;
  /** Its shape has been mirrored from left to right if `flipped`, and then turned by this many degrees. */
  readonly turn: number;
  readonly flipped: boolean;
  /** Metres by which it then had to step back, off another slot. */
  readonly steppedBack: number;
  /** The ids of the nodes that it came through, from its shape to the root. Only a preview has them. */
  readonly nodes: readonly string[];
}

export function createSlot(
  number: number,
  { ahead, right, turn = 0, role = "" }: Offset & Partial<PatternSlot>,
): PatternSlot {
  return {
    ahead,
    right,
    turn: wrapDegrees(turn),
    role,
    origin: { number, turn: 0, flipped: false, steppedBack: 0, nodes: [] },
  };
}

/** Turned to the right, about the anchor. */
export function turned({ ahead, right }: Offset, degrees: number): Offset {
  const along = cos(degrees * RADIANS_PER_DEGREE);
  const across = sin(degrees * RADIANS_PER_DEGREE);
  return { ahead: ahead * along - right * across, right: ahead * across + right * along };
}

export function rotateSlot(slot: PatternSlot, degrees: number): PatternSlot {
  const origin = { ...slot.origin, turn: slot.origin.turn + degrees };
  return { ...slot, ...turned(slot, degrees), turn: wrapDegrees(slot.turn + degrees), origin };
}

/** Swaps left and right, or else front and back. */
export function mirrorSlot(slot: PatternSlot, sideways: boolean): PatternSlot {
  const about = sideways ? 0 : 180;
  return {
    ...slot,
    ahead: sideways ? slot.ahead : -slot.ahead,
    right: sideways ? -slot.right : slot.right,
    turn: wrapDegrees(about - slot.turn),
    origin: { ...slot.origin, turn: about - slot.origin.turn, flipped: !slot.origin.flipped },
  };
}

/** The move within the slot's own shape that shows as this move in the finished pattern. */
export function moveInShape({ origin }: PatternSlot, move: Offset): Offset {
  const { ahead, right } = turned({ ...move, ahead: move.ahead - origin.steppedBack }, -origin.turn);
  return { ahead, right: origin.flipped ? -right : right };
}
