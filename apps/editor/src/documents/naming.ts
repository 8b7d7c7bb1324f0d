import {
  type Document,
  type DocumentKey,
  documentKey,
  fileNameOf,
  folded,
  folderIn,
  freeName,
  type JsonObject,
  newNameFault,
  objectOr,
  own,
  type Project,
  splitKey,
} from "@rehearse/bt-core";
import { useProject } from "../state/project-store.ts";

/** Graphs are named without their kind, so a new one may not take the id of a graph of any kind. */
function namesake(project: Project, kind: string, id: string, except?: string): Document | undefined {
  const rivals = project.documentsOf(project.kinds.get(kind)?.graph ? "graph" : kind);
  return rivals.find((other) => !(other.kind === kind && other.id === except) && folded(other.id) === folded(id));
}

/** Why a new document cannot have this id. The id becomes a file's name, on any system. */
export function idFault(project: Project, kind: string, id: string, except?: string): string | undefined {
  if (/[<>:"/\\|?*\p{Cc}]/u.test(id) || id.startsWith(".")) {
    return 'It names a file, so it cannot start with a dot or hold < > : " / \\ | ? *.';
  }
  const taken = namesake(project, kind, id, except);
  return taken ? `The ${taken.kind} "${taken.id}" already exists.` : newNameFault(fileNameOf({ kind, id }), []);
}

/** The wanted id, with a number after it if it is taken. */
export function freeId(project: Project, kind: string, wanted: string): string {
  return freeName(wanted, (id) => namesake(project, kind, id) !== undefined);
}

/** With its closing slash, or "" for the top of the project. */
export function folderOf(key: DocumentKey | undefined): string {
  const path = useProject.getState().paths.get(key ?? "") ?? "";
  return folderIn(path);
}

export function topFolder(path: string): string {
  return path.slice(0, path.indexOf("/") + 1);
}

export function folderTitle(folder: string): string {
  return folder.slice(0, -1).replaceAll("/", " / ");
}

/** The type of a graph's root, if it makes the graph a thing of its own, such as an ability. */
export function specialRoot(project: Project, { nodes, root }: JsonObject): string | undefined {
  const type = project.nodeTypes.get(String(objectOr(own(objectOr(nodes), String(root))).type));
  return type?.root ? type.type : undefined;
}

/** Where a new document belongs: with its base, beside another, or where that one's game keeps its like. */
export function folderBeside(other: DocumentKey | undefined, kind: string, content: JsonObject = {}): string {
  const { project } = useProject.getState();
  const folder = folderOf(other);
  const inGame = (key: DocumentKey): boolean => topFolder(folderOf(key)) === topFolder(folder);
  const base = project.resolve(kind, own(content, project.kinds.get(kind)?.inherits ?? ""));
  if (base && inGame(base)) return folderOf(base);
  const peers = project.documentsOf(kind).filter((peer) => inGame(documentKey(peer)));
  const alike = peers.filter((peer) => specialRoot(project, peer) === specialRoot(project, content));
  const counts = new Map<string, number>();
  for (const each of (alike.length > 0 ? alike : peers).map(documentKey).map(folderOf))
    counts.set(each, (counts.get(each) ?? 0) + 1);
  if (counts.has(folder)) return folder;
  const depth = (path: string): number => path.split("/").length;
  const ranked = [...counts].sort(([a, inA], [b, inB]) => depth(a) - depth(b) || inB - inA);
  return ranked[0]?.[0] ?? folder;
}

export function pathBeside(other: DocumentKey | undefined, document: Document): string {
  const isPeer = splitKey(other ?? "").kind === document.kind;
  return (isPeer ? folderOf(other) : folderBeside(other, document.kind, document)) + fileNameOf(document);
}
