import { compareText, titleOf } from "@rehearse/bt-core";
import { type Controls, DIRECTIONS, type Stick } from "./controls.ts";
import { keyCaption } from "./key-codes.ts";
import { isPadButton } from "./pad.ts";

export interface HelpLine {
  /** Empty in a line about no action, such as the one on pointing. */
  readonly action: string;
  readonly label: string;
  /** Any one of these does it, such as "W A S D" or "↑ ← ↓ →". */
  readonly keys: readonly string[];
}

/** The captions of an action on the gamepad, or else on the keyboard and the mouse. */
type Captions<Action> = (action: Action, onPad: boolean) => string[];

export const STICK_CAPTIONS: Readonly<Record<Stick, string[]>> = {
  none: [],
  left: ["Left stick"],
  right: ["Right stick"],
};

const WHOLE_D_PAD = ["PadUp", "PadLeft", "PadDown", "PadRight"].map(keyCaption).join(" ");

function captionsOf(codes: readonly string[], onPad: boolean): string[] {
  return codes.filter((code) => isPadButton(code) === onPad).map(keyCaption);
}

/** One caption for the first key of every direction, one for the second, and so on. */
function moveCaptions(move: Controls["moves"][string], onPad: boolean): string[] {
  const directions = DIRECTIONS.map((direction) => captionsOf(move[direction], onPad));
  const length = Math.max(...directions.map((captions) => captions.length));
  const sets = Array.from({ length }, (_, index) => directions.flatMap((captions) => captions[index] ?? []).join(" "));
  return [...(onPad ? STICK_CAPTIONS[move.stick] : []), ...sets.map((set) => (set === WHOLE_D_PAD ? "D-pad" : set))];
}

/**
 * The on-screen help: moves, then aims, then buttons. An action that the device in use cannot do shows the other's
 * captions, and one that nothing is bound to has no line.
 */
export function helpLines({ moves, aims, buttons }: Controls, usesPad = false): HelpLine[] {
  const linesOf = <Action extends { readonly label: string }>(
    actions: Readonly<Record<string, Action>>,
    captions: Captions<Action>,
  ): HelpLine[] =>
    Object.entries(actions)
      .sort(([a], [b]) => compareText(a, b))
      .map(([action, bound]) => {
        const keys = captions(bound, usesPad);
        const label = bound.label || titleOf(action);
        return { action, label, keys: keys.length > 0 ? keys : captions(bound, !usesPad) };
      });
  return [
    ...linesOf(moves, moveCaptions),
    ...linesOf(aims, ({ stick }, onPad) => (onPad ? STICK_CAPTIONS[stick] : ["Mouse"])),
    ...linesOf(buttons, ({ keys }, onPad) => captionsOf(keys, onPad)),
  ].filter((line) => line.keys.length > 0);
}
