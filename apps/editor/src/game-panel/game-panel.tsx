import {
  Bug,
  ExternalLink,
  Eye,
  Maximize2,
  Minimize2,
  Pause,
  Play,
  RotateCcw,
  StepBack,
  StepForward,
  UserPlus,
} from "lucide-react";
import { canGoBack, debugCommands } from "../debug/debug-commands.ts";
import { Scrubber, SpeedMenu } from "../debug/time-controls.tsx";
import { isLinked, useLinked } from "../state/linked-store.ts";
import { GamePicker } from "./game-picker.tsx";
import { LinkedView, LinkedWatchMenu } from "./linked-view.tsx";
import "./game-panel.css";
import { compareText, splitKey } from "@rehearse/bt-core";
import type { FocusEvent, MouseEvent, ReactNode } from "react";
import { type Command, useCommands } from "../commands/commands.ts";
import { createDocument } from "../documents/document-actions.ts";
import { gamesIn } from "../documents/games.ts";
import { gameCommands, standsStill } from "../game/game-commands.ts";
import { focusGame, passKeysToGame, watchActor } from "../game/link.ts";
import { usePlayer } from "../game/player-store.ts";
import { useGame } from "../state/game-store.ts";
import { useProject } from "../state/project-store.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { DropMenu } from "../ui/menus.tsx";
import { DropTarget } from "./drop-target.tsx";
import { GameFrame } from "./game-frame.tsx";
import { SyncSign } from "./sync-sign.tsx";

const COMMANDS: readonly Command[] = [...Object.values(gameCommands), ...Object.values(debugCommands)];

function buttonFor({ title, keys, run }: Command): { label: string; keys?: string; onClick(): void } {
  return { label: title, keys: keys?.[0], onClick: run };
}

function starting({ run }: Command): (click: MouseEvent) => void {
  return (click) => {
    run();
    if (!isLinked()) passKeysToGame(click);
  };
}

/** A button that is clicked during play, or that a menu goes back to, does not take the keys from the player. */
function keepKeysInGame({ target, currentTarget }: FocusEvent): void {
  const isClicked = currentTarget.contains(target) && target.matches("button:not(:focus-visible)");
  const isPlaying = !isLinked() && !standsStill(useGame.getState()) && usePlayer.getState().dropping === undefined;
  if (isClicked && isPlaying) focusGame();
}

function ActorMenu({ disabled }: { readonly disabled: boolean }): ReactNode {
  const { project, paths } = useProject();
  const scenario = `scenario:${usePlayer((player) => player.scenario)}`;
  const [games, used] = [gamesIn({ project, paths }), project.dependenciesOf([scenario])];
  const ids = project
    .documentsOf("actor")
    .map(({ id }) => id)
    .filter((id) => used.has(`actor:${id}`) || !games.apart(`actor:${id}`, scenario));
  const items = ids.sort(compareText).map((id) => ({ title: id, run: () => usePlayer.setState({ dropping: id }) }));
  return (
    <DropMenu items={items}>
      <IconButton icon={UserPlus} label="Drop an actor in" disabled={disabled || items.length === 0} />
    </DropMenu>
  );
}

/** Reaches agents that are hard to click: the small, the quick, and those that cannot be seen. */
function WatchMenu({ disabled }: { readonly disabled: boolean }): ReactNode {
  const project = useProject((state) => state.project);
  const { scenario, dropped } = usePlayer();
  const items = [...project.dependenciesOf([`scenario:${scenario}`, ...dropped])]
    .map(splitKey)
    .filter(({ kind, id }) => kind === "actor" && project.inherited(`actor:${id}`)?.graph)
    .map(({ id }) => ({ title: id, run: () => watchActor(id) }))
    .sort((a, b) => compareText(a.title, b.title));
  return (
    <DropMenu items={items}>
      <IconButton icon={Eye} label="Watch an agent" disabled={disabled || items.length === 0} />
    </DropMenu>
  );
}

function Toolbar(): ReactNode {
  const paused = useGame(standsStill);
  const goesBack = useGame(canGoBack);
  const idle = useGame(({ state }) => !state?.scenario);
  const { overlays, place, scenario } = usePlayer();
  const linked = useLinked(isLinked);
  const fill = (
    <IconButton
      {...buttonFor(gameCommands.fill)}
      icon={place === "window" ? Minimize2 : Maximize2}
      aria-pressed={place === "window"}
      disabled={place === "popup"}
    />
  );
  return (
    <header className="pane-header game-toolbar">
      <GamePicker />
      <IconButton
        {...buttonFor(gameCommands.togglePlay)}
        icon={paused ? Play : Pause}
        label={paused ? "Play" : "Pause"}
        {...(paused && { onClick: starting(gameCommands.togglePlay) })}
        disabled={idle}
      />
      <IconButton {...buttonFor(debugCommands.stepBack)} icon={StepBack} disabled={!goesBack && !linked} />
      <IconButton {...buttonFor(gameCommands.step)} icon={StepForward} disabled={idle} />
      {!linked && (
        <IconButton
          {...buttonFor(gameCommands.restart)}
          onClick={starting(gameCommands.restart)}
          icon={RotateCcw}
          disabled={scenario === undefined}
        />
      )}
      <SpeedMenu />
      <span className="toolbar-gap" />
      {linked ? (
        <>
          <LinkedWatchMenu disabled={idle} />
          {fill}
        </>
      ) : (
        <>
          <WatchMenu disabled={idle} />
          <ActorMenu disabled={idle || place === "popup"} />
          <IconButton {...buttonFor(gameCommands.overlays)} icon={Bug} aria-pressed={overlays} />
          {fill}
          <IconButton {...buttonFor(gameCommands.popOut)} icon={ExternalLink} aria-pressed={place === "popup"} />
        </>
      )}
    </header>
  );
}

function OwnView(): ReactNode {
  const place = usePlayer((player) => player.place);
  const hasScenario = usePlayer(({ scenario }) => scenario !== undefined);
  if (place === "popup") {
    return (
      <div className="empty">
        The game runs in its own window.
        <Button onClick={gameCommands.popOut.run}>Bring it back</Button>
      </div>
    );
  }
  return (
    <>
      <GameFrame focused={place === "window"} />
      {!hasScenario && (
        <div className="empty">
          A scenario says who is where, and how to win.
          <Button onClick={() => createDocument("scenario")}>Create a scenario</Button>
        </div>
      )}
      <DropTarget />
    </>
  );
}

export function GamePanel(): ReactNode {
  useCommands(COMMANDS);
  const place = usePlayer((player) => player.place);
  const linked = useLinked(isLinked);
  return (
    <section className="pane game-panel" aria-label="Game" data-place={place} onFocus={keepKeysInGame}>
      <Toolbar />
      <div className="game-view">{linked ? <LinkedView /> : <OwnView />}</div>
      <Scrubber />
      <SyncSign />
    </section>
  );
}
