import {
  type Document,
  type DocumentKey,
  documentKey,
  FORMAT,
  fileNameOf,
  type JsonObject,
  renameDocument,
  splitKey,
} from "@rehearse/bt-core";
import { createElement, Fragment } from "react";
import { commitRewritten } from "../state/edits.ts";
import { commit } from "../state/history.ts";
import { currentProject, useProject } from "../state/project-store.ts";
import { openDocument, useView } from "../state/view-store.ts";
import { askText } from "../ui/dialogs.tsx";
import { basePicker } from "./base-picker.tsx";
import { blankContent } from "./blank-graph.ts";
import { folderPicker } from "./folder-picker.tsx";
import { folderBeside, folderOf, freeId, idFault, pathBeside } from "./naming.ts";

/** Asks for an id that is free within a kind. */
export function askForId(
  title: string,
  kind: string,
  initial: string,
  confirm: string,
  except?: string,
): Promise<string | undefined> {
  const fault = (id: string): string | undefined => idFault(currentProject(), kind, id, except);
  return askText({ title, label: "Name", initial, confirm, fault });
}

function addAt(label: string, document: Document, path: string): void {
  const key = documentKey(document);
  commit(label, new Map([[key, document]]), { paths: [[key, path]] });
  openDocument(key);
}

/** Adds a document in the folder of another, as one undo step, and opens it. */
export function addDocument(label: string, document: Document, beside: DocumentKey | undefined): void {
  addAt(label, document, pathBeside(beside, document));
}

/** The id of the open level, on which a new scenario is played. */
function levelInView(): string | undefined {
  const { kind, id } = splitKey(useView.getState().open ?? "");
  return kind === "level" && currentProject().resolve("level", id) ? id : undefined;
}

/** Asks for a new document's name, base and folder, and gives the document without adding it. */
export async function askForDocument(
  kind: string,
  content: JsonObject,
  suggestedId: string,
  beside: DocumentKey | undefined,
  noun?: string,
): Promise<{ document: Document; path: string } | undefined> {
  const { title = kind, inherits } = currentProject().kinds.get(kind) ?? {};
  let base = String((inherits && content[inherits]) ?? "");
  let folder = folderBeside(beside, kind, content);
  const id = await askText({
    title: `New ${(noun ?? title).toLowerCase()}`,
    label: "Name",
    initial: suggestedId && freeId(currentProject(), kind, suggestedId),
    confirm: "Create",
    fault: (text) => idFault(currentProject(), kind, text),
    more: createElement(
      Fragment,
      null,
      inherits &&
        basePicker(kind, base, (picked) => {
          base = picked;
        }),
      folderPicker(folder, (picked) => {
        folder = picked;
      }),
    ),
  });
  if (id === undefined) return undefined;
  const level = kind === "scenario" && !base ? levelInView() : undefined;
  const heritage = inherits && { [inherits]: base || undefined };
  const document = {
    ...blankContent(currentProject().manifest, kind),
    ...(level && { level }),
    ...content,
    ...heritage,
    format: FORMAT,
    kind,
    id,
  };
  return { document, path: folder + fileNameOf(document) };
}

export async function createDocument(
  kind: string,
  content: JsonObject = {},
  suggestedId = "",
  noun?: string,
): Promise<void> {
  const beside = useView.getState().open ?? useProject.getState().paths.keys().next().value;
  const made = await askForDocument(kind, content, suggestedId, beside, noun);
  if (made) addAt(`create ${made.document.id}`, made.document, made.path);
}

/** A new actor that the graph drives. */
export function createActorOf(graph: DocumentKey): Promise<void> {
  const { id } = splitKey(graph);
  return createDocument("actor", { graph: currentProject().resolve("graph", id) === graph ? id : graph }, id);
}

export async function duplicateDocument(key: DocumentKey): Promise<void> {
  const { kind, id: original } = splitKey(key);
  const id = await askForId(
    `Duplicate ${original}`,
    kind,
    freeId(currentProject(), kind, `${original}-copy`),
    "Duplicate",
  );
  const document = currentProject().documents.get(key);
  if (id !== undefined && document) addDocument(`duplicate ${original}`, { ...document, id }, key);
}

export async function renameDocumentAsking(key: DocumentKey): Promise<void> {
  const { kind, id: from } = splitKey(key);
  const to = await askForId(`Rename ${from}`, kind, from, "Rename", from);
  if (to === undefined || to === from || !currentProject().documents.has(key)) return;
  const paths = [[documentKey({ kind, id: to }), folderOf(key) + fileNameOf({ kind, id: to })] as const];
  commitRewritten(
    `rename ${from}`,
    renameDocument(currentProject(), key, to),
    { what: "document", kind, from, to },
    { paths },
  );
}
