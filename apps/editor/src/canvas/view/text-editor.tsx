import { nodeSentence, valueAt } from "@rehearse/bt-core";
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import { perform } from "../canvas-actions.ts";
import { focusCanvas, openGraph, useCanvas } from "../canvas-store.ts";
import { setText } from "../edits/node-edits.ts";
import { nodeOf, typeOf } from "../model/graph.ts";

/** A node's name or note, edited in place. Enter or leaving it keeps the text, and Escape drops it. */
export function TextEditor({ id, field }: { readonly id: string; readonly field: "name" | "note" }): ReactNode {
  const input = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    input.current?.focus({ preventScroll: true });
    input.current?.select();
  }, []);
  const graph = openGraph();
  if (!graph) return null;
  const stored = valueAt(graph.document, ["nodes", id, field]);

  const finish = (text: string | undefined): void => {
    if (!useCanvas.getState().editing) return;
    useCanvas.setState({ editing: undefined });
    if (text === undefined) return;
    const kept = field === "name" ? text.replace(/\s*\n\s*/g, " ") : text;
    perform(field === "name" ? "rename a node" : "write a note", (now) => setText(now, id, field, kept));
  };
  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const keeps = event.key === "Enter" && !(event.shiftKey && field === "note");
    if (event.nativeEvent.isComposing || !(keeps || event.key === "Escape")) return;
    event.preventDefault();
    finish(keeps ? event.currentTarget.value : undefined);
    focusCanvas();
  };
  return (
    <textarea
      ref={input}
      className="node-editor nodrag nopan nowheel"
      data-field={field}
      aria-label={field === "name" ? "Name of the node" : "Note on the node"}
      placeholder={field === "name" ? nodeSentence(nodeOf(graph, id), typeOf(graph, id)) : "Write a note…"}
      defaultValue={typeof stored === "string" ? stored : ""}
      spellCheck={field === "note"}
      onKeyDown={onKeyDown}
      onBlur={(event) => finish(event.currentTarget.value)}
      onDoubleClick={(event) => event.stopPropagation()}
      onContextMenu={(event) => event.stopPropagation()}
    />
  );
}
