import { type DocumentKey, LIMITS, Project, splitKey } from "@rehearse/bt-core";
import { isObjPath, meshKeyOf, oversizedObjFile, readMesh, readObjFile } from "@rehearse/gameplay";
import { FolderInput, type LucideIcon, Map as MapIcon, Play, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { type NamedBytes, storeFile } from "../assets/upload.ts";
import { folderOf } from "../documents/naming.ts";
import { objPaths, wantMesh } from "../saving/mesh-files.ts";
import { untilRead } from "../saving/sync.ts";
import { setValue } from "../state/edits.ts";
import { currentProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { openDocument, useView } from "../state/view-store.ts";
import { Button } from "../ui/buttons.tsx";
import { ask } from "../ui/dialogs.tsx";
import { askForLevelId, MAKE_LEVEL, makeLevel, PLAY_LEVEL } from "./mesh-levels.ts";
import { MeshPicture } from "./mesh-picture.tsx";

/** Copies the file into the project, and gives its mesh once the editor has that. */
async function addMesh(file: NamedBytes, beside: DocumentKey | undefined): Promise<DocumentKey | undefined> {
  const clash = "is another mesh. Replacing it changes every level that uses it";
  const asset = await storeFile(file, { folder: folderOf(beside), known: objPaths(), clash });
  if (!asset) return undefined;
  wantMesh(asset.path);
  await untilRead();
  return meshKeyOf(asset.path);
}

interface Choice {
  readonly icon: LucideIcon;
  readonly title: string;
  run(): Promise<void>;
}

function choicesFor(file: NamedBytes, open: DocumentKey | undefined): Choice[] {
  const project = currentProject();
  const level = [...project.dependenciesOf(open ? [open] : [])].find((key) => splitKey(key).kind === "level");
  const walkOn = (key: DocumentKey) => async (): Promise<void> => {
    const mesh = await addMesh(file, key);
    if (mesh) setValue(key, ["mesh"], splitKey(mesh).id, `use ${splitKey(mesh).id} as a navmesh`);
  };
  const make = (play: boolean) => async (): Promise<void> => {
    const id = await askForLevelId(meshKeyOf(file.name));
    const mesh = id && (await addMesh(file, open));
    if (id && mesh) makeLevel(id, mesh, play);
  };
  const keep = async (): Promise<void> => {
    const mesh = await addMesh(file, open);
    if (mesh) openDocument(mesh);
  };
  return [
    ...(level ? [{ icon: MapIcon, title: `Use as the navmesh of ${splitKey(level).id}`, run: walkOn(level) }] : []),
    { icon: Plus, title: MAKE_LEVEL, run: make(false) },
    { icon: Play, title: PLAY_LEVEL, run: make(true) },
    { icon: FolderInput, title: "Only add it to the project", run: keep },
  ];
}

/** Asks what an OBJ file is to become. Nothing reaches the project until that is settled, and no broken file does. */
export async function offerMesh(file: File): Promise<void> {
  const name = file.name.normalize("NFC");
  const refuse = (cause: string): void => notify(`"${name}" was not added. ${cause}`, "warning");
  if (!isObjPath(name)) return refuse("A navmesh must be an .obj file.");
  if (file.size > LIMITS.documentBytes) return refuse(oversizedObjFile(name).refusal?.message ?? "");
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse("It cannot be read. Check that it is a file, and drop it again.");
  const { document, refusal } = readObjFile(name, new Uint8Array(bytes));
  if (!document) return refuse(`${refusal?.line ? `Line ${refusal.line}: ` : ""}${refusal?.message}`);
  const mesh = readMesh(new Project([document], currentProject().manifest), meshKeyOf(name));
  const choices = choicesFor({ name, bytes: new Blob([bytes]) }, useView.getState().open);
  const body = (answer: (choice?: Choice) => void): ReactNode => (
    <>
      <MeshPicture mesh={mesh} />
      <div className="art-choices">
        {choices.map((choice, index) => (
          <Button key={choice.title} primary={index === 0} autoFocus={index === 0} onClick={() => answer(choice)}>
            <choice.icon />
            <span className="clipped">{choice.title}</span>
          </Button>
        ))}
      </div>
      <div className="dialog-buttons">
        <Button onClick={() => answer()}>Cancel</Button>
      </div>
    </>
  );
  await (await ask<Choice>({ title: `Add ${name}` }, body))?.run();
}
