import { useShownProject } from "../state/past-store.ts";
import "./live-queue.css";
import { splitKey } from "@rehearse/bt-core";
import { playerSpawn, readScenario } from "@rehearse/gameplay";
import { Check, Clock, Eye, Play, Square, X } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { watchActor } from "../game/link.ts";
import { usePlayer } from "../game/player-store.ts";
import { useGame, useTrace } from "../state/game-store.ts";
import { useProject } from "../state/project-store.ts";
import { openDocument } from "../state/view-store.ts";
import { Button } from "../ui/buttons.tsx";
import { type OrderLine, orderLines } from "./order-lines.ts";

const ICONS = { running: Play, waiting: Clock, done: Check, failed: X, cancelled: Square };

function Unwatched(): ReactNode {
  const project = useProject((state) => state.project);
  const key = `scenario:${usePlayer((player) => player.scenario)}`;
  const actor = useMemo(
    () =>
      project.documents.has(key) ? project.resolve("actor", playerSpawn(readScenario(project, key))?.actor) : undefined,
    [project, key],
  );
  return (
    <div className="empty empty-line">
      Watch an agent to see its orders.
      {actor && (
        <Button onClick={() => watchActor(splitKey(actor).id)}>
          <Eye /> Watch the player
        </Button>
      )}
    </div>
  );
}

function Order({ sequence, title, state, values, progress }: OrderLine): ReactNode {
  const Icon = ICONS[state];
  return (
    <li>
      <button
        type="button"
        className="line order"
        data-state={state}
        title={`${progress}\n${values}`}
        onClick={() => openDocument(sequence)}
      >
        <Icon role="img" aria-label={state} aria-hidden={false} />
        <strong>{title}</strong>
        <span className="order-progress">{progress}</span>
        <span className="order-values soft">{values}</span>
      </button>
    </li>
  );
}

/** The watched agent's orders. A trace comes on every frame, but this is rendered only when its words change. */
export function LiveQueue(): ReactNode {
  const project = useShownProject();
  const agent = useGame((game) => game.agent);
  const lines: OrderLine[] = JSON.parse(useTrace(({ trace }) => JSON.stringify(orderLines(project, trace))));
  if (!agent) return <Unwatched />;
  if (lines.length === 0) return <p className="empty empty-line">{agent.label} has no orders.</p>;
  return (
    <ul aria-label={`Orders of ${agent.label}`}>
      {[...lines.entries()].map(([place, line]) => (
        <Order key={place} {...line} />
      ))}
    </ul>
  );
}
