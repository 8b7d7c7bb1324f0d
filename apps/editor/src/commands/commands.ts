import { useEffect } from "react";
import { create } from "zustand";

/** Something that the editor can do. Every command is in the command palette, and may have keys. */
export interface Command {
  readonly title: string;
  readonly group: string;
  /** Such as "Mod+Shift+Z", where Mod is Ctrl or Cmd, with the key as `KeyboardEvent.key` names it, or "Space". */
  readonly keys?: readonly string[];
  /** The keys work while a text field has the focus too. */
  readonly whileTyping?: boolean;
  /** The keys are only shown, because something else handles them, as the browser does copy and paste. */
  readonly keysHandledElsewhere?: boolean;
  /** The keys work only while the focus is inside an element that matches this selector, or nowhere. */
  readonly within?: string;
  readonly enabled?: () => boolean;
  readonly run: () => void;
}

export function shownOnly(command: Command): Command {
  return { ...command, keysHandledElsewhere: true };
}

export const useCommandList = create<{ readonly commands: readonly Command[] }>(() => ({ commands: [] }));

/** Offers the commands for as long as the component is mounted. The list must keep its identity between renders. */
export function useCommands(commands: readonly Command[]): void {
  useEffect(() => {
    useCommandList.setState((list) => ({ commands: [...list.commands, ...commands] }));
    return () =>
      useCommandList.setState((list) => ({ commands: list.commands.filter((each) => !commands.includes(each)) }));
  }, [commands]);
}

const IS_MAC = /Mac|iPhone|iPad/.test(globalThis.navigator?.userAgent ?? "");

const KEY_SIGNS = new Map([
  ["Mod", IS_MAC ? "⌘" : "Ctrl"],
  ["Alt", IS_MAC ? "⌥" : "Alt"],
  ["ArrowLeft", "←"],
  ["ArrowRight", "→"],
  ["ArrowUp", "↑"],
  ["ArrowDown", "↓"],
  ["Escape", "Esc"],
]);

/** A chord as this platform writes it. */
export function showKeys(chord: string): string {
  return chord
    .split("+")
    .map((key) => KEY_SIGNS.get(key) ?? key)
    .join(IS_MAC ? " " : "+");
}

type KeyPress = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey"> & { readonly code?: string };

export function chordOf({ key: typed, code = "", ctrlKey, metaKey, altKey, shiftKey }: KeyPress): string {
  // On a Mac, Option makes another character of a letter.
  const altered = altKey && !ctrlKey && /^Key[A-Z]$/.test(code) && !/^[a-z]$/i.test(typed);
  const key = altered ? code.slice(3) : typed;
  const name = key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;
  // Some layouts need Shift to type a sign such as "/", and then it is no modifier.
  const shifted = shiftKey && (name.length > 1 || /\p{L}/u.test(name));
  return [(ctrlKey || metaKey) && "Mod", altKey && "Alt", shifted && "Shift", name].filter(Boolean).join("+");
}

export function isTyping(target: EventTarget | null): boolean {
  const fields = "input:not([type=checkbox], [type=radio], [type=range], [type=color]), textarea, [contenteditable]";
  return target instanceof Element && target.matches(fields);
}

/** Runs the command that has this chord, and says whether there was one. */
export function runChord(chord: string, target: EventTarget | null): boolean {
  const element = target instanceof Element && target !== document.body ? target : undefined;
  if (element?.closest("[role=dialog], [role=alertdialog], [role=menu], [role=listbox]")) return false;
  const fitting = useCommandList
    .getState()
    .commands.filter(
      ({ keys, keysHandledElsewhere, whileTyping, within, enabled }) =>
        keys?.includes(chord) &&
        !keysHandledElsewhere &&
        (whileTyping || !isTyping(target)) &&
        (!within || !element || element.closest(within)) &&
        (enabled?.() ?? true),
    );
  // The window's own commands come before a panel's, so that Escape leaves a mode before it clears a selection.
  const command = fitting.findLast(({ within }) => !within) ?? fitting.at(-1);
  command?.run();
  return command !== undefined;
}

export function listenForKeys(): void {
  addEventListener("keydown", (event) => {
    if (!event.defaultPrevented && !event.isComposing && runChord(chordOf(event), event.target)) event.preventDefault();
  });
}
