import {
  type Document,
  type DocumentKey,
  documentKey,
  FORMAT,
  fileNameOf,
  type JsonObject,
  newNameFault,
  renameDocument,
  splitKey,
} from "@rehearse/bt-core";
import { createElement, Fragment } from "react";
import { startScenario } from "../game/link.ts";
import { commitRewritten } from "../state/edits.ts";
import { commit } from "../state/history.ts";
import { currentProject, useProject } from "../state/project-store.ts";
import { openDocument, useView } from "../state/view-store.ts";
import { askText } from "../ui/dialogs.tsx";
import { basePicker } from "./base-picker.tsx";
import { blankContent } from "./blank-graph.ts";
import { folderPicker } from "./folder-picker.tsx";
import { folderBeside, folderOf, freeId, idFault, pathBeside } from "./naming.ts";
import { TemplatePicker } from "./template-picker.tsx";
import { fromTemplate, sortOf, type Template, templatesFor } from "./templates.ts";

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

/** New documents with their files. The first is the one that was asked for. */
export type NewDocuments = readonly [Filed, ...Filed[]];

interface Filed {
  readonly document: Document;
  readonly path: string;
}

/** Adds documents as one undo step, and gives the key of the first. */
export function addDocuments(label: string, made: NewDocuments, gesture?: unknown): DocumentKey {
  const paths = made.map(({ document, path }) => [documentKey(document), path] as const);
  commit(label, new Map(made.map(({ document }) => [documentKey(document), document])), { paths, gesture });
  return documentKey(made[0].document);
}

/** Adds a document in the folder of another, as one undo step, and opens it. */
export function addDocument(label: string, document: Document, beside: DocumentKey | undefined): void {
  openDocument(addDocuments(label, [{ document, path: pathBeside(beside, document) }]));
}

/** The id of the open level, on which a new scenario is played. */
function levelInView(): string | undefined {
  const { kind, id } = splitKey(useView.getState().open ?? "");
  return kind === "level" && currentProject().resolve("level", id) ? id : undefined;
}

interface Offer {
  /** What to call the document, if not by its kind. */
  readonly noun?: string;
  /** It starts from the kind's first template, extends nothing, and gets a top folder of its own. */
  readonly isGame?: boolean;
}

/** Asks for a new document's name, template, base and folder, and gives the documents without adding them. */
export async function askForDocument(
  kind: string,
  content: JsonObject,
  suggestedId: string,
  beside: DocumentKey | undefined,
  { noun, isGame }: Offer = {},
): Promise<NewDocuments | undefined> {
  const { title = kind, inherits } = currentProject().kinds.get(kind) ?? {};
  let base = String((inherits && content[inherits]) ?? "");
  let folder = folderBeside(beside, kind, content);
  const isOpenEnded = Object.keys(content).length === 0 || sortOf(currentProject(), kind, content) !== undefined;
  const templates = isOpenEnded ? templatesFor(currentProject(), kind, content) : [];
  let template = isGame ? templates[0] : undefined;
  const onPick = (picked: Template | undefined): void => {
    template = picked;
  };
  const id = await askText({
    title: `New ${(noun ?? title).toLowerCase()}`,
    label: "Name",
    initial: suggestedId && freeId(currentProject(), kind, suggestedId),
    confirm: "Create",
    fault: (text) => idFault(currentProject(), kind, text) ?? (isGame ? newNameFault(text, []) : undefined),
    more: createElement(
      Fragment,
      null,
      templates.length > 0 && createElement(TemplatePicker, { templates, initial: template, onPick }),
      !isGame &&
        inherits &&
        basePicker(kind, base, (picked) => {
          base = picked;
        }),
      !isGame &&
        folderPicker(folder, (picked) => {
          folder = picked;
        }),
    ),
  });
  if (id === undefined) return undefined;
  if (isGame) folder = `${id}/`;
  const level = kind === "scenario" ? levelInView() : undefined;
  const heritage = inherits && { [inherits]: base || undefined };
  const blank = { ...blankContent(currentProject().manifest, kind), ...(level && { level }), ...content };
  const [start = blank, ...parts] = template ? fromTemplate(currentProject(), template, id) : [];
  const document = {
    ...start,
    ...heritage,
    format: FORMAT,
    kind,
    id,
  };
  const isAmongPeers = !isGame && folder === folderBeside(beside, kind, content);
  const folderFor = (part: Document): string => (isAmongPeers ? folderBeside(beside, part.kind, part) : folder);
  return [
    { document, path: folder + fileNameOf(document) },
    ...parts.map((part) => ({ document: part, path: folderFor(part) + fileNameOf(part) })),
  ];
}

export async function createDocument(
  kind: string,
  content: JsonObject = {},
  suggestedId = "",
  offer?: Offer,
): Promise<void> {
  const beside = useView.getState().open ?? useProject.getState().paths.keys().next().value;
  const made = await askForDocument(kind, content, suggestedId, beside, offer);
  if (!made) return;
  const { id } = made[0].document;
  openDocument(addDocuments(`create ${id}`, made));
  if (offer?.isGame) startScenario(id);
}

export function createGame(): Promise<void> {
  return createDocument("scenario", {}, "", { noun: "game", isGame: true });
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
