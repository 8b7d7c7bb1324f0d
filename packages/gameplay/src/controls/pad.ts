import { vectorLength } from "@rehearse/bt-core";

/** By their index in a browser's standard mapping, and named as on an Xbox pad: A is the lowest of the four. */
export const PAD_CAPTIONS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    PadA: "Pad A",
    PadB: "Pad B",
    PadX: "Pad X",
    PadY: "Pad Y",
    PadLeftBumper: "Left bumper",
    PadRightBumper: "Right bumper",
    PadLeftTrigger: "Left trigger",
    PadRightTrigger: "Right trigger",
    PadBack: "Pad Back",
    PadStart: "Pad Start",
    PadLeftStick: "Left stick click",
    PadRightStick: "Right stick click",
    PadUp: "D-pad ↑",
    PadDown: "D-pad ↓",
    PadLeft: "D-pad ←",
    PadRight: "D-pad →",
    PadHome: "Pad Home",
  }),
);

export const PAD_BUTTONS: readonly string[] = [...PAD_CAPTIONS.keys()];

export function isPadButton(code: string): boolean {
  return PAD_CAPTIONS.has(code);
}

/** How far a stick is pushed, from -1 to 1, with y growing downwards as the world's does. */
export interface Tilt {
  readonly x: number;
  readonly y: number;
}

export const UPRIGHT: Tilt = { x: 0, y: 0 };

/** The buttons that stand for the mouse's two and for Shift, where the controls have gestures. */
export const PAD_GESTURES = { main: "PadA", other: "PadB", append: "PadLeftBumper" } as const;

export interface PadState {
  readonly connected: boolean;
  /** Those of PAD_BUTTONS that are down. */
  readonly down: readonly string[];
  readonly left: Tilt;
  readonly right: Tilt;
}

export const NO_PAD: PadState = { connected: false, down: [], left: UPRIGHT, right: UPRIGHT };

/** What is read of a browser's `Gamepad`. */
export interface RawPad {
  readonly connected: boolean;
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

/** All connected pads as one. A pad without the standard mapping is left out, since its numbers could mean anything. */
export function readPads(all: Iterable<RawPad | null>): PadState {
  const pads = [...all].flatMap((pad) => (pad?.connected && pad.mapping === "standard" ? [pad] : []));
  const strongest = (axis: number): Tilt =>
    pads
      .map(({ axes }): Tilt => ({ x: axes[axis] || 0, y: axes[axis + 1] || 0 }))
      .reduce((best, tilt) => (vectorLength(tilt.x, tilt.y) > vectorLength(best.x, best.y) ? tilt : best), UPRIGHT);
  return {
    connected: pads.length > 0,
    down: PAD_BUTTONS.filter((_, index) => pads.some(({ buttons }) => buttons[index]?.pressed)),
    left: strongest(0),
    right: strongest(2),
  };
}

/** Many sticks never quite reach their rim. */
const FULL_TILT = 0.95;

/** A stick that is held still jitters by less than one part in this many, which would be a new input on every tick. */
const STEPS = 100;

/** UPRIGHT itself within the dead zone, and from its edge a push that grows evenly from 0 to 1 in the same direction. */
export function pushOf({ x, y }: Tilt, deadZone: number): Tilt {
  const length = vectorLength(x, y);
  if (length <= deadZone) return UPRIGHT;
  const strength = Math.min(1, (length - deadZone) / (FULL_TILT - deadZone));
  const stepped = (value: number): number => Math.round((value / length) * strength * STEPS) / STEPS || 0;
  const push = { x: stepped(x), y: stepped(y) };
  return push.x === 0 && push.y === 0 ? UPRIGHT : push;
}
