import { printDocument } from "@rehearse/bt-core";
import { notify } from "../state/toasts.ts";
import { perform, placementBySelection } from "./canvas-actions.ts";
import { openGraph, selectionIn } from "./canvas-store.ts";
import { copyBranches, readClip } from "./edits/clips.ts";
import { rulesOf } from "./edits/edit-rules.ts";

/** The selected branches as JSON text. */
export function selectionAsText(): string | undefined {
  const graph = openGraph();
  const ids = graph ? selectionIn(graph) : [];
  return graph && ids.length > 0 ? printDocument(copyBranches(graph, ids), graph.project.manifest) : undefined;
}

export function removeCut(): void {
  perform("cut", (graph) => rulesOf(graph).removeBranches(graph, selectionIn(graph)));
}

export function pasteText(text: string): void {
  perform("paste", (graph) => {
    const clip = readClip(graph, text);
    return typeof clip === "string" ? clip : rulesOf(graph).paste(graph, clip, placementBySelection(graph));
  });
}

/** A menu has no clipboard event to answer, so it must ask the browser, which may say no. */
export async function askBrowserTo(action: "copy" | "cut" | "paste"): Promise<void> {
  try {
    if (action === "paste") pasteText(await navigator.clipboard.readText());
    else await navigator.clipboard.writeText(selectionAsText() ?? "");
  } catch {
    notify(`The browser does not let a menu ${action}. Use the keys instead.`, "warning");
    return;
  }
  if (action === "cut") removeCut();
}
