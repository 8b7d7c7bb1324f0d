import type { DocumentKey } from "@rehearse/bt-core";
import { Map as MapIcon, Play } from "lucide-react";
import { kindIcon } from "../ui/icons.tsx";
import type { MenuItem } from "../ui/menus.tsx";
import { offerMesh } from "./mesh-dialog.tsx";
import { askForLevelId, MAKE_LEVEL, makeLevel, PLAY_LEVEL } from "./mesh-levels.ts";
import { chooseFile } from "./upload.ts";

export const ADD_MESH: MenuItem = {
  title: "Add a navmesh (OBJ)…",
  icon: kindIcon("mesh"),
  run: () => chooseFile(offerMesh, ["obj"]),
};

/** What can be done with a mesh. Its file is another tool's, so it is neither renamed nor deleted here. */
export function meshItems(key: DocumentKey): MenuItem[] {
  const make = (play: boolean) => async (): Promise<void> => {
    const id = await askForLevelId(key);
    if (id !== undefined) makeLevel(id, key, play);
  };
  return [
    { title: MAKE_LEVEL, icon: MapIcon, run: make(false) },
    { title: PLAY_LEVEL, icon: Play, run: make(true) },
  ];
}
