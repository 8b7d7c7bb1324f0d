import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { chordOf } from "../../commands/commands.ts";
import { redo, undo, useHistory } from "../../state/history.ts";
import { notify } from "../../state/toasts.ts";

export interface DraftOptions {
  readonly label: string;
  /** What the document says. */
  readonly text: string;
  /** All that one spell of typing applies shares a gesture, and so an undo step. */
  readonly apply: (text: string, gesture: object) => void;
  /** Why the text may not reach the document. */
  readonly refuse?: (text: string) => string | undefined;
  /** Whether the text is applied at once, without waiting for Enter. */
  readonly isReady?: (text: string) => boolean;
  readonly multiline?: boolean;
}

export interface Draft {
  readonly text: string;
  /** Why the text was refused, once the user has tried to hand it in. */
  readonly refusal: string | undefined;
  readonly type: (text: string) => void;
  /** Gives false if the text was refused. */
  readonly finish: () => boolean;
  readonly discard: () => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

const TRAVELS = new Map([
  ["Mod+Z", undo],
  ["Mod+Shift+Z", redo],
  ["Mod+Y", redo],
]);

/**
 * Text on its way into a document. With nothing typed, the field shows the document and so follows undo and the disk.
 * What is typed is handed in on Enter, on blur, and when the field or the page goes away.
 */
export function useDraft(options: DraftOptions): Draft {
  const [typed, setTyped] = useState<{ text: string; refusedOver?: string }>();
  const pending = useRef<string>(undefined);
  const gesture = useRef({});
  const latest = useRef(options);
  useEffect(() => {
    latest.current = options;
  });

  const discard = (): void => {
    pending.current = undefined;
    setTyped(undefined);
  };
  const finish = (): boolean => {
    const text = pending.current;
    if (text !== undefined && options.refuse?.(text)) {
      setTyped({ text, refusedOver: options.text });
      return false;
    }
    discard();
    if (text !== undefined) options.apply(text, gesture.current);
    gesture.current = {};
    return true;
  };
  const type = (text: string): void => {
    const ready = options.isReady?.(text);
    if (ready) options.apply(text, gesture.current);
    pending.current = ready || text === options.text ? undefined : text;
    setTyped(pending.current === undefined ? undefined : { ...typed, text });
  };

  // A refused text gives way when the value is changed by other means, such as its slider.
  const outdated = typed?.refusedOver !== undefined && typed.refusedOver !== options.text;
  useEffect(() => {
    if (outdated) discard();
  });

  useEffect(() => {
    const handIn = (): void => {
      const text = pending.current;
      if (text === undefined) return;
      pending.current = undefined;
      const { label, apply, refuse } = latest.current;
      const refusal = refuse?.(text);
      if (refusal) notify(`${label} was not changed to "${text}". ${refusal}`, "warning");
      else apply(text, gesture.current);
    };
    addEventListener("beforeunload", handIn, { capture: true });
    return () => {
      removeEventListener("beforeunload", handIn, { capture: true });
      handIn();
    };
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    const chord = chordOf(event);
    const travel = TRAVELS.get(chord);
    const dirty = pending.current !== undefined;
    const applied = useHistory.getState().done.at(-1)?.gesture === gesture.current;
    if (chord === "Mod+S") finish();
    if (chord === "Mod+Enter" || (chord === "Enter" && !options.multiline)) finish();
    else if (chord === "Escape" && (dirty || applied) && !options.multiline) {
      discard();
      if (applied) undo();
    }
    // A long note keeps the browser's own undo, word by word.
    else if (travel && dirty && options.multiline) {
      event.stopPropagation();
      return;
    } else if (travel) {
      // What was typed becomes a step first, so that redo can bring it back.
      if (finish()) travel();
      else discard();
    } else return;
    event.preventDefault();
  };

  const refusal = typed?.refusedOver === undefined ? undefined : options.refuse?.(typed.text);
  return { text: typed?.text ?? options.text, refusal, type, finish, discard, onKeyDown };
}
