import { type ReactNode, useRef } from "react";
import { gamesIn } from "../documents/games.ts";
import { focusGame, passKeysToGame, startScenario } from "../game/link.ts";
import { usePlayer } from "../game/player-store.ts";
import { FRAME_NAME, isWithinReach, PAGE_TITLE, takeGame } from "../game/relay.ts";
import { leadingGraph, scenarioGroups } from "../game/scenarios.ts";
import { heldGame, useLinked } from "../state/linked-store.ts";
import { useProject } from "../state/project-store.ts";
import { openDocument, useView } from "../state/view-store.ts";

/** No id has a slash, so these values are no scenario's. */
const AWAITED = "/";

/** Going to another game leaves the document of the last one, which would have nothing to show. */
export function goToScenario(scenario: string): void {
  const files = useProject.getState();
  const key = `scenario:${scenario}`;
  const { open } = useView.getState();
  const { apart } = gamesIn(files);
  const isLeft = apart(open, key) && !files.project.dependenciesOf([key]).has(open ?? "");
  startScenario(scenario);
  if (isLeft) openDocument(leadingGraph(files.project, scenario, (graph) => apart(graph, key)) ?? key);
}

function choose(value: string): void {
  const game = useLinked.getState().games.find(({ id }) => value === `/${id}`);
  if (game) takeGame(game);
  else if (value === AWAITED) useLinked.setState({ shown: PAGE_TITLE });
  else goToScenario(value);
}

/** The linked games, the project's games, and the tests of the one that runs. */
export function GamePicker(): ReactNode {
  const project = useProject((state) => state.project);
  const { apart } = gamesIn({ project, paths: useProject((state) => state.paths) });
  const scenario = usePlayer((player) => player.scenario);
  const groups = scenarioGroups(project, (test) => !apart(`scenario:${test}`, `scenario:${scenario}`));
  const clicks = useRef(0);
  const linked = useLinked();
  const { shown, page } = linked;
  const held = heldGame(linked);
  const games = linked.games.filter(isWithinReach);
  const awaited = shown === undefined ? page && PAGE_TITLE : held ? undefined : shown;
  const value = shown === undefined ? (scenario ?? "") : `/${held?.id ?? ""}`;
  return (
    <select
      className="input"
      aria-label="Scenario"
      value={value}
      onPointerDown={() => {
        clicks.current = 1;
      }}
      onKeyDown={(event) => {
        // After a click that chose nothing, letters and arrows are the player's, and must not pick another game.
        if (clicks.current > 0 && /^(\p{L}|Arrow.+)$/u.test(event.key) && !event.ctrlKey && !event.metaKey) {
          event.preventDefault();
          focusGame();
        }
        if (event.key !== "Escape" && event.key !== "Enter") clicks.current = 0;
      }}
      onChange={({ target }) => {
        choose(target.value);
        passKeysToGame({ detail: clicks.current });
      }}
    >
      {value === "" && <option value="">No scenarios</option>}
      {(games.length > 0 || awaited) && (
        <optgroup label="Linked games">
          {awaited && <option value={AWAITED}>{awaited}</option>}
          {games.map(({ id, name, frame }) => (
            <option key={id} value={`/${id}`}>
              {page && frame !== FRAME_NAME ? `${name} (elsewhere)` : name}
            </option>
          ))}
        </optgroup>
      )}
      {groups.map(({ title, ids }) => (
        <optgroup key={title} label={title}>
          {ids.map((id) => (
            <option key={id} value={id}>
              {id}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
