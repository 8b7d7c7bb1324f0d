import { PAD_BUTTONS, PAD_CAPTIONS } from "./pad.ts";

const each = (prefix: string, suffixes: Iterable<string | number>): string[] =>
  [...suffixes].map((suffix) => prefix + suffix);
const sided = (name: string): string[] => each(name, ["Left", "Right"]);

/** By `MouseEvent.button`. */
export const MOUSE_BUTTONS: readonly string[] = ["MouseLeft", "MouseMiddle", "MouseRight", "MouseBack", "MouseForward"];

/** The button that a turn of the mouse wheel presses, by `WheelEvent.deltaY`. */
export function wheelButton(deltaY: number): string {
  return deltaY < 0 ? "WheelUp" : "WheelDown";
}

const SIGNS = new Map(
  Object.entries({
    ArrowUp: "↑",
    ArrowLeft: "←",
    ArrowDown: "↓",
    ArrowRight: "→",
    Escape: "Esc",
    Backquote: "`",
    Minus: "-",
    Equal: "=",
    BracketLeft: "[",
    BracketRight: "]",
    Backslash: "\\",
    Semicolon: ";",
    Quote: "'",
    Comma: ",",
    Period: ".",
    Slash: "/",
    MouseLeft: "Click",
    MouseMiddle: "Middle click",
    MouseRight: "Right click",
    WheelUp: "Wheel up",
    WheelDown: "Wheel down",
  }),
);

/** What an action can be bound to: buttons of mouse and gamepad, and keys by their place, as `KeyboardEvent.code` names them. */
export const KEY_CODES: readonly string[] = [
  ...new Set([
    ...MOUSE_BUTTONS,
    ...["Space", "Enter", "Tab", "Backspace", "Delete", "Insert", "Home", "End", "PageUp", "PageDown", "CapsLock"],
    ...each("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    ...each("Digit", "0123456789"),
    ...SIGNS.keys(),
    ...["Shift", "Control", "Alt", "Meta"].flatMap(sided),
    ...each(
      "F",
      Array.from({ length: 24 }, (_, index) => index + 1),
    ),
    ...each("Numpad", [..."0123456789", "Add", "Subtract", "Multiply", "Divide", "Decimal", "Comma", "Equal", "Enter"]),
    ...["IntlBackslash", "IntlRo", "IntlYen", "ContextMenu", "NumLock", "ScrollLock", "Pause", "PrintScreen"],
    ...PAD_BUTTONS,
  ]),
];

/** A key as its cap shows it. */
export function keyCaption(code: string): string {
  return (
    SIGNS.get(code) ?? PAD_CAPTIONS.get(code) ?? code.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2")
  );
}
