import { Compass, Keyboard, Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Portrait } from "../assets/portrait.tsx";
import { createGame } from "../documents/document-actions.ts";
import { passKeysToGame } from "../game/link.ts";
import { usePlayer } from "../game/player-store.ts";
import { goToScenario } from "../game-panel/game-picker.tsx";
import { useProject } from "../state/project-store.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { featuredGames } from "./featured-games.ts";
import { helpCommands } from "./help-commands.ts";
import { closeWelcome } from "./help-store.ts";
import "./help.css";

const { tour, shortcuts } = helpCommands;

/** What a first visit sees beside the graph and the game. */
export function Welcome(): ReactNode {
  const games = featuredGames(useProject());
  const running = usePlayer((player) => player.scenario);
  // Where there is no room for all the goals, that of the game under the pointer or the focus is shown.
  const [pointed, setPointed] = useState("");
  return (
    <section className="pane welcome" aria-label="Welcome">
      <header className="pane-header">
        <h2>Welcome to Rehearse</h2>
        <IconButton icon={X} label="Close the welcome" onClick={closeWelcome} />
      </header>
      <div className="pane-body">
        <p className="soft welcome-blurb">
          <span>Edit a graph while the game runs, go back in time, and make any moment a test.</span>
          {pointed && <span aria-hidden>{pointed}</span>}
        </p>
        <div className="welcome-actions">
          <Button primary disabled={!tour.enabled()} onClick={tour.run}>
            <Compass /> One-minute tour
          </Button>
          <Button onClick={() => createGame()}>
            <Plus /> New game
          </Button>
          <Button onClick={shortcuts.run}>
            <Keyboard /> Shortcuts
          </Button>
        </div>
        <ul aria-label="Games of this project">
          {games.map(({ id, title, goal, actor }) => (
            <li key={id}>
              <button
                type="button"
                aria-current={id === running}
                aria-description={goal}
                onPointerEnter={() => setPointed(goal)}
                onPointerLeave={() => setPointed("")}
                onFocus={() => setPointed(goal)}
                onBlur={() => setPointed("")}
                onClick={(click) => {
                  goToScenario(id);
                  passKeysToGame(click);
                }}
              >
                <Portrait actor={actor} />
                <strong className="clipped">{title}</strong>
                <small className="soft">{goal}</small>
              </button>
            </li>
          ))}
        </ul>
        {games.length === 0 && (
          <p className="soft">This project has no game yet. A template makes a small one to build on.</p>
        )}
      </div>
    </section>
  );
}
