import { useEffect } from "react";
import { watchClipboard } from "../../commands/clipboard.ts";
import { chordOf, isTyping } from "../../commands/commands.ts";
import { askToAdd } from "../canvas-actions.ts";
import { activateSelected } from "../canvas-commands.ts";
import { openGraph, SURFACE, useCanvas } from "../canvas-store.ts";
import { CANVAS_CLIPPER } from "../clipboard.ts";

function canvasHasFocus(): boolean {
  const { activeElement, body } = document;
  return activeElement === body || (!isTyping(activeElement) && Boolean(activeElement?.closest(SURFACE)));
}

/** A plain button has no use for letters or the clipboard, and keeps the focus after it has opened a document. */
function isOurs(): boolean {
  const { activeElement } = document;
  return (
    canvasHasFocus() ||
    Boolean(activeElement?.matches("button:not([role], [role=dialog] *, [role=alertdialog] *, .game-panel *)"))
  );
}

function onKeyDown(event: KeyboardEvent): void {
  const graph = openGraph();
  const { drag, selectedWire } = useCanvas.getState();
  if (!graph || event.defaultPrevented || event.isComposing || !isOurs()) return;
  const chord = chordOf(event);
  const intoWire = selectedWire && graph.above.get(selectedWire.child) === selectedWire.parent;
  const placement = intoWire ? ({ at: "above", children: [selectedWire.child] } as const) : undefined;
  if (drag) {
    if (chord !== "Escape") return;
    useCanvas.setState({ drag: undefined, targetWire: undefined });
  } else if (/^(Shift\+)?\p{L}$/u.test(chord)) askToAdd(graph, placement, event.key);
  else if (chord === "Tab" && document.activeElement?.matches(SURFACE)) askToAdd(graph, placement);
  else if (chord === "Enter" && canvasHasFocus()) activateSelected();
  else return;
  event.preventDefault();
}

/** The keys that are no plain commands: letters, which begin a node's name, Tab, Enter, and the clipboard's. */
export function useKeyboard(): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("keydown", onKeyDown, { signal });
    watchClipboard(CANVAS_CLIPPER, SURFACE, isOurs, signal);
    return () => listening.abort();
  }, []);
}
