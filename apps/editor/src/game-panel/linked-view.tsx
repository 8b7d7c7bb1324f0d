// The game's pane, for a game that runs elsewhere.
import { compareText, documentKey } from "@rehearse/bt-core";
import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { watchActor } from "../game/link.ts";
import { FRAME_NAME, isWithinReach, takeGame } from "../game/relay.ts";
import { heldGame, NEEDS_OUR_WORLD, useLinked } from "../state/linked-store.ts";
import { useProject } from "../state/project-store.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { DropMenu } from "../ui/menus.tsx";

export function LinkedWatchMenu({ disabled }: { readonly disabled: boolean }): ReactNode {
  const items = useProject((state) => state.project)
    .documentsOf("graph")
    .map((graph) => ({ title: graph.id, run: () => watchActor(documentKey(graph)) }))
    .sort((a, b) => compareText(a.title, b.title));
  return (
    <DropMenu items={items}>
      <IconButton icon={Eye} label="Watch an agent" disabled={disabled || items.length === 0} />
    </DropMenu>
  );
}

export function LinkedView(): ReactNode {
  const linked = useLinked();
  const { page, shown, games } = linked;
  const held = heldGame(linked);
  const taken = games.findLast((game) => game.editor === "another" && isWithinReach(game));
  const isElsewhere = held ? held.frame !== FRAME_NAME : !page;
  return (
    <>
      {page && <iframe src={page} name={FRAME_NAME} title="Game" />}
      {isElsewhere && (
        <div className="empty">
          <strong>
            {held
              ? `${shown} runs in a window or a process of its own.`
              : taken
                ? `Another editor has ${taken.name}.`
                : `Waiting for ${shown} to connect again…`}
          </strong>
          {held && NEEDS_OUR_WORLD}
          {!held && taken && <Button onClick={() => takeGame(taken)}>Take it over</Button>}
        </div>
      )}
    </>
  );
}
