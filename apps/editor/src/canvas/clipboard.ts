import { printDocument } from "@rehearse/bt-core";
import type { Clipper } from "../commands/clipboard.ts";
import { perform, placementBySelection } from "./canvas-actions.ts";
import { openGraph, selectionIn } from "./canvas-store.ts";
import { readClip } from "./edits/clips.ts";
import { rulesOf } from "./edits/edit-rules.ts";

/** The selected branches as JSON text. */
function selectionAsText(): string | undefined {
  const graph = openGraph();
  const ids = graph ? selectionIn(graph) : [];
  return graph && ids.length > 0 ? printDocument(rulesOf(graph).copy(graph, ids), graph.project.manifest) : undefined;
}

function removeCut(): void {
  perform("cut", (graph) => rulesOf(graph).removeBranches(graph, selectionIn(graph)));
}

function pasteText(text: string): void {
  perform("paste", (graph) => {
    const clip = readClip(graph, text);
    return typeof clip === "string" ? clip : rulesOf(graph).paste(graph, clip, placementBySelection(graph));
  });
}

export const CANVAS_CLIPPER: Clipper = { selectionAsText, removeCut, pasteText };
