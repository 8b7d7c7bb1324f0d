// Renames and deletes meshes. A mesh is a file that is never saved, so each undo step here also moves that file.
import { type DocumentKey, Project, renameDocument, splitKey } from "@rehearse/bt-core";
import { meshKeyOf } from "@rehearse/gameplay";
import { folderOf, idFault } from "../documents/naming.ts";
import { objPaths, wantMesh } from "../saving/mesh-files.ts";
import { fetchPatiently, ServerRefusal, served } from "../saving/server.ts";
import { untilRead } from "../saving/sync.ts";
import { commitRewritten } from "../state/edits.ts";
import { commit, type ViewChange } from "../state/history.ts";
import { assetRoute, currentProject, useProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { askChoice, askText } from "../ui/dialogs.tsx";
import { askHowToDelete } from "./delete-document.ts";

async function read(path: string): Promise<{ bytes: ArrayBuffer; tag: string }> {
  const response = await served(fetchPatiently(assetRoute(path)));
  return { bytes: await response.arrayBuffer(), tag: response.headers.get("ETag") ?? "" };
}

async function write(path: string, bytes: ArrayBuffer): Promise<void> {
  await served(fetchPatiently(assetRoute(path), { method: "PUT", body: bytes }));
  wantMesh(path);
}

/** `keep` gets the bytes first, and the file goes only if it still holds those. */
async function remove(path: string, keep: (bytes: ArrayBuffer) => unknown): Promise<void> {
  const { bytes, tag } = await read(path);
  await keep(bytes);
  await served(fetchPatiently(assetRoute(path), { method: "DELETE", headers: { "If-Match": tag } }));
}

let queue: Promise<unknown> = Promise.resolve();

/** Runs after the work before it, since undo can be pressed faster than files move. Gives whether it worked. */
function inTurn(failure: string, work: () => Promise<void>): Promise<boolean> {
  const done = queue.then(work).then(
    () => true,
    (error: unknown) => {
      notify(`${failure} ${error instanceof ServerRefusal ? error.message : "The server cannot be reached."}`, "error");
      return false;
    },
  );
  queue = done;
  return done;
}

function nameFault(id: string, key: DocumentKey): string | undefined {
  const from = splitKey(key).id;
  if (id === from) return undefined;
  if (id.toLowerCase() === from.toLowerCase())
    return "Some systems take that for the same file. Go by way of another name.";
  // A file that is broken or too large to be read has a name too.
  const taken = objPaths().find((path) => splitKey(meshKeyOf(path)).id.toLowerCase() === id.toLowerCase());
  return idFault(currentProject(), "mesh", id) ?? (taken && `${taken} already exists.`);
}

export async function renameMesh(key: DocumentKey): Promise<void> {
  const { kind, id: from } = splitKey(key);
  const answer = await askText({
    title: `Rename ${from}`,
    text: "Its file is renamed too, so export to the new name from now on.",
    label: "Name",
    initial: from,
    confirm: "Rename",
    fault: (id) => nameFault(id.normalize("NFC"), key),
  });
  const to = answer?.normalize("NFC");
  const oldPath = useProject.getState().paths.get(key);
  if (to === undefined || to === from || oldPath === undefined) return;
  const newPath = `${folderOf(key)}${to}.obj`;
  const failure = `${oldPath} was not renamed.`;
  const move = (source: string, target: string) => (): void =>
    void inTurn(`${source} was not renamed.`, () => remove(source, (bytes) => write(target, bytes)));
  const view: ViewChange = { apply: move(oldPath, newPath), revert: move(newPath, oldPath) };
  // The levels change over while both files are there, so the game is never without its floor.
  const changeOver = async (bytes: ArrayBuffer): Promise<void> => {
    await write(newPath, bytes);
    await untilRead();
    const { documents, manifest } = currentProject();
    const withoutCopy = [...documents].flatMap(([each, document]) => (each === meshKeyOf(newPath) ? [] : [document]));
    const levels = [...renameDocument(new Project(withoutCopy, manifest), key, to)].filter(([each]) => each !== key);
    commitRewritten(`rename ${from}`, new Map(levels), { what: "document", kind, from, to }, { view });
  };
  await inTurn(failure, () => remove(oldPath, changeOver));
}

export async function deleteMesh(key: DocumentKey): Promise<void> {
  const { id } = splitKey(key);
  const path = useProject.getState().paths.get(key);
  if (path === undefined) return;
  const text = `This deletes ${path}. Undo brings it back for as long as this page stays open.`;
  const isUsed = currentProject().referencesTo(key).length > 0;
  if (!isUsed && !(await askChoice({ title: `Delete ${id}?`, text }, ["Delete"]))) return;
  const changes = await askHowToDelete(key, text);
  if (!changes) return;
  changes.delete(key);
  let kept = new ArrayBuffer(0);
  const apply = (): Promise<boolean> =>
    inTurn(`${path} was not deleted.`, () =>
      remove(path, (bytes) => {
        kept = bytes;
      }),
    );
  if (!(await apply())) return;
  const revert = (): void => void inTurn(`${path} was not brought back.`, () => write(path, kept));
  commit(`delete ${id}`, changes, { view: { apply, revert } });
  notify(`Deleted ${id}. Undo brings it back.`);
}
