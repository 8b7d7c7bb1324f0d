import type { DocumentKey } from "@rehearse/bt-core";
import { Map as MapIcon, Pencil, Play, Trash2 } from "lucide-react";
import { offerMesh } from "../meshes/mesh-dialog.tsx";
import { askForLevelId, MAKE_LEVEL, makeLevel, PLAY_LEVEL } from "../meshes/mesh-levels.ts";
import { chooseFile } from "../ui/choose-file.ts";
import { kindIcon } from "../ui/icons.tsx";
import type { MenuItem } from "../ui/menus.tsx";
import { deleteMesh, renameMesh } from "./mesh-filing.ts";

export const ADD_MESH: MenuItem = {
  title: "Add a navmesh (OBJ)…",
  icon: kindIcon("mesh"),
  run: () => chooseFile(offerMesh, ["obj"]),
};

export function levelMakingItems(key: DocumentKey): MenuItem[] {
  const make = (play: boolean) => async (): Promise<void> => {
    const id = await askForLevelId(key);
    if (id !== undefined) makeLevel(id, key, play);
  };
  return [
    { title: MAKE_LEVEL, icon: MapIcon, run: make(false) },
    { title: PLAY_LEVEL, icon: Play, run: make(true) },
  ];
}

/** What can be done with a mesh. */
export function meshItems(key: DocumentKey): MenuItem[] {
  return [
    ...levelMakingItems(key),
    { title: "Rename mesh", icon: Pencil, run: () => void renameMesh(key) },
    { title: "Delete mesh", icon: Trash2, run: () => void deleteMesh(key) },
  ];
}
