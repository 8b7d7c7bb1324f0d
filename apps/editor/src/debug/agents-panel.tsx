import { type Entity, type ListedAgent, withCommas } from "@rehearse/bt-core";
import { Route } from "lucide-react";
import { type ReactNode, useState } from "react";
import { tellGame } from "../game/link.ts";
import { useDebug } from "../state/debug-store.ts";
import { useGame } from "../state/game-store.ts";
import { isLinked, NEEDS_OUR_WORLD } from "../state/linked-store.ts";
import { notify } from "../state/toasts.ts";
import { Button } from "../ui/buttons.tsx";
import { FilterBox } from "../ui/filter-box.tsx";
import { useAgents } from "./wishes.ts";

const MOST_ROWS = 200;

function fits({ label, actor, team, doing }: ListedAgent, filter: string): boolean {
  const text = [label, actor, team, doing].join(" ").toLowerCase();
  return filter
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

function pin(entities: readonly Entity[], isPinned: boolean): void {
  if (isLinked()) {
    notify(NEEDS_OUR_WORLD);
    return;
  }
  useDebug.setState(({ pinned, trails }) => ({
    trails: trails || isPinned,
    pinned: [...pinned.filter((entity) => !entities.includes(entity)), ...(isPinned ? entities : [])],
  }));
}

/** Every agent at the moment in view, with what it is doing. */
export function AgentsPanel(): ReactNode {
  const agents = useAgents() ?? [];
  const watched = useGame(({ agent }) => agent?.entity);
  const pinned = useDebug((state) => state.pinned);
  const [filter, setFilter] = useState("");
  const found = agents.filter((agent) => fits(agent, filter));
  const shown = found.slice(0, MOST_ROWS);
  const entities = shown.map(({ entity }) => entity);
  return (
    <div className="pane">
      <div className="debug-form">
        <FilterBox of="agents" placeholder="Filter by name, team, state or node" value={filter} onChange={setFilter} />
        <span className="soft agent-count">
          {withCommas(found.length)} of {withCommas(agents.length)}
        </span>
        <Button disabled={shown.length === 0} onClick={() => pin(entities, true)}>
          Trails for these
        </Button>
        <Button disabled={pinned.length === 0} onClick={() => pin(pinned, false)}>
          Clear trails
        </Button>
      </div>
      <ul className="pane-body agents" aria-label="Agents in the game">
        {shown.map(({ entity, label, team, doing }) => (
          <li key={entity}>
            <button
              type="button"
              className="list-row"
              aria-current={entity === watched || undefined}
              onClick={() => tellGame({ type: "select", entity })}
            >
              <strong className="clipped">{label}</strong>
              <span className="soft clipped">{team}</span>
              <span className="clipped">{doing || "Nothing is running"}</span>
            </button>
            <button
              type="button"
              className="icon-button"
              aria-label={`Trail of ${label}`}
              title="Show its trail while the game is paused"
              aria-pressed={pinned.includes(entity)}
              onClick={() => pin([entity], !pinned.includes(entity))}
            >
              <Route />
            </button>
          </li>
        ))}
        {found.length > MOST_ROWS && (
          <li className="soft">and {withCommas(found.length - MOST_ROWS)} more. Narrow the filter to see them.</li>
        )}
        {found.length === 0 && (
          <li className="soft">{agents.length > 0 ? "No agent matches." : "There are no agents at this moment."}</li>
        )}
      </ul>
    </div>
  );
}
