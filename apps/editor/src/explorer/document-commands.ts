import { type DocumentKey, type JsonObject, splitKey } from "@rehearse/bt-core";
import { Copy, FlaskConical, Gamepad2, Pencil, PersonStanding, Play, Plus, Trash2, UserPlus } from "lucide-react";
import { blankContent, drivesAgents, otherRoots } from "../documents/blank-graph.ts";
import {
  createActorOf,
  createDocument,
  createGame,
  duplicateDocument,
  renameDocumentAsking,
} from "../documents/document-actions.ts";
import { startScenario } from "../game/link.ts";
import { usePlayer } from "../game/player-store.ts";
import { currentProject } from "../state/project-store.ts";
import { kindIcon } from "../ui/icons.tsx";
import type { MenuItem } from "../ui/menus.tsx";
import { deleteDocument } from "./delete-document.ts";
import { ADD_MESH, meshItems } from "./mesh-actions.ts";

export function creationItems(): MenuItem[] {
  const { manifest } = currentProject();
  const item = (kind: string, title: string, content?: () => JsonObject, icon = kind): MenuItem => ({
    title: `New ${title.toLowerCase()}`,
    icon: kindIcon(icon),
    run: () => void createDocument(kind, content?.(), "", { noun: title }),
  });
  return manifest.kinds.flatMap(({ kind, title, variants = [] }) => [
    ...(kind === "scenario" ? [{ title: "New game", icon: Gamepad2, run: () => void createGame() }] : []),
    kind === "mesh" ? ADD_MESH : item(kind, title),
    ...variants.map((variant) => item(kind, variant.title, () => variant.content, variant.field)),
    ...otherRoots(manifest, kind).map((root) => item(kind, root.title, () => blankContent(manifest, kind, root.type))),
  ]);
}

/** What can be done with one document. */
export function documentItems(key: DocumentKey): MenuItem[] {
  const { kind, id } = splitKey(key);
  if (kind === "mesh") return meshItems(key);
  const { kinds } = currentProject();
  const { inherits, title = kind } = kinds.get(kind) ?? {};
  const noun = title.toLowerCase();
  const items: (MenuItem | false | undefined | "")[] = [
    kind === "scenario" && { title: "Play this scenario", icon: Play, run: () => startScenario(id) },
    kind === "actor" && {
      title: "Drop into the game",
      icon: UserPlus,
      run: () => usePlayer.setState({ dropping: id }),
    },
    drivesAgents(kinds.get(kind)) &&
      kinds.has("actor") && {
        title: `Make an actor of this ${noun}`,
        icon: PersonStanding,
        run: () => void createActorOf(key),
      },
    drivesAgents(kinds.get(kind)) && {
      title: "Make a test",
      icon: FlaskConical,
      run: () =>
        void createDocument("test", { graph: currentProject().resolve("graph", id) === key ? id : key }, `${id}-test`),
    },
    inherits && { title: `Extend this ${noun}`, icon: Plus, run: () => void createDocument(kind, { [inherits]: id }) },
    { title: `Rename ${noun}`, icon: Pencil, run: () => void renameDocumentAsking(key) },
    { title: `Duplicate ${noun}`, icon: Copy, run: () => void duplicateDocument(key) },
    { title: `Delete ${noun}`, icon: Trash2, run: () => void deleteDocument(key) },
  ];
  return items.filter((item) => typeof item === "object");
}
