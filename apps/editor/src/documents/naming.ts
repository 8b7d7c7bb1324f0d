import { type DocumentKey, documentKey, fileNameOf, type Project } from "@rehearse/bt-core";
import { useProject } from "../state/project-store.ts";

/** Why a new document cannot have this id. The id becomes a file's name, on any system. */
export function idFault(project: Project, kind: string, id: string, except?: string): string | undefined {
  if (/[<>:"/\\|?*\p{Cc}]/u.test(id) || id.startsWith(".")) {
    return 'It names a file, so it cannot start with a dot or hold < > : " / \\ | ? *.';
  }
  if (/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(id)) return "Windows does not allow a file of this name.";
  if (new TextEncoder().encode(id).length > 160) return "It is too long for a file's name.";
  const taken = project
    .documentsOf(kind)
    .find((other) => other.id !== except && other.id.toLowerCase() === id.toLowerCase());
  return taken && `The ${kind} "${taken.id}" already exists.`;
}

/** The wanted id, with a number after it if it is taken. */
export function freeId(project: Project, kind: string, wanted: string): string {
  const taken = new Set(project.documentsOf(kind).map(({ id }) => id.toLowerCase()));
  let id = wanted;
  for (let count = 2; taken.has(id.toLowerCase()); count++) id = `${wanted}-${count}`;
  return id;
}

/** With its closing slash, or "" for the top of the project. */
export function folderOf(key: DocumentKey | undefined): string {
  const path = useProject.getState().paths.get(key ?? "") ?? "";
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function topFolder(path: string): string {
  return path.slice(0, path.indexOf("/") + 1);
}

export function folderTitle(folder: string): string {
  return folder.slice(0, -1).replaceAll("/", " / ");
}

/** Where a new document belongs: beside another, or where that one's game keeps documents of the new one's kind. */
export function folderBeside(other: DocumentKey | undefined, kind: string): string {
  const folder = folderOf(other);
  const { project } = useProject.getState();
  const usual = project.documentsOf(kind).map((peer) => folderOf(documentKey(peer)));
  const inGame = usual.filter((each) => topFolder(each) === topFolder(folder)).sort((a, b) => a.length - b.length);
  return usual.includes(folder) ? folder : (inGame[0] ?? folder);
}

export function pathBeside(other: DocumentKey | undefined, document: { kind: string; id: string }): string {
  return folderBeside(other, document.kind) + fileNameOf(document);
}
