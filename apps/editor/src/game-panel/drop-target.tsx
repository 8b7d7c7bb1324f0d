import { splitKey } from "@rehearse/bt-core";
import type { DragEvent, MouseEvent, ReactNode } from "react";
import { useDraggedDocument } from "../documents/dragged-document.ts";
import { gameCommands } from "../game/game-commands.ts";
import { tellGame } from "../game/link.ts";
import { usePlayer } from "../game/player-store.ts";
import { useGame } from "../state/game-store.ts";
import { currentProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";

function drop(actor: string, event: MouseEvent | DragEvent): void {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  const byKeyboard = event.type === "click" && event.detail === 0;
  const at = byKeyboard ? { x: width / 2, y: height / 2 } : { x: event.clientX - left, y: event.clientY - top };
  if (useGame.getState().heldBack.has(`actor:${actor}`)) {
    notify(`"${actor}" or its graph has errors, so the game has at most an older version of it.`, "warning");
  }
  const project = currentProject();
  const { scenario, dropped: earlier } = usePlayer.getState();
  const lacksPlayer = !project.inherited(`scenario:${scenario}`)?.player && !earlier.includes(`actor:${actor}`);
  if (lacksPlayer && project.inherited(`actor:${actor}`)?.controls)
    notify(`To play as "${actor}", open the scenario "${scenario}", and drop it on that map.`);
  usePlayer.setState(({ dropped }) => ({ dropped: [...new Set([...dropped, `actor:${actor}`])] }));
  tellGame({ type: "drop", actor, ...at });
}

/** Lies over the game while an actor is dragged or chosen, because a frame would swallow the pointer. */
export function DropTarget(): ReactNode {
  const dragged = useDraggedDocument(({ key }) =>
    key && splitKey(key).kind === "actor" ? splitKey(key).id : undefined,
  );
  const chosen = usePlayer(({ dropping }) => dropping);
  const actor = dragged ?? chosen;
  if (actor === undefined) return null;
  return (
    <>
      <button
        type="button"
        className="drop-target"
        aria-label={`Drop ${actor} here`}
        onClick={(event) => drop(actor, event)}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => drop(actor, event)}
      />
      {!dragged && (
        <button type="button" className="floating drop-hint" onClick={gameCommands.stopDropping.run}>
          <span className="clipped">Click to drop {actor}</span>
          <kbd>Esc to finish</kbd>
        </button>
      )}
    </>
  );
}
