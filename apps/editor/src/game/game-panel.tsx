import "./game-panel.css";
import { compareText } from "@rehearse/bt-core";
import { Bug, ExternalLink, Maximize2, Minimize2, Pause, Play, RotateCcw, StepForward, UserPlus } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { type Command, useCommands } from "../commands/commands.ts";
import { createDocument } from "../documents/document-actions.ts";
import { useSaving } from "../saving/saving-store.ts";
import { useGame } from "../state/game-store.ts";
import { useProject } from "../state/project-store.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { DropMenu } from "../ui/menus.tsx";
import { DropTarget } from "./drop-target.tsx";
import { GAME_URL, gameCommands, standsStill } from "./game-commands.ts";
import { linkTo, startScenario } from "./link.ts";
import { isTestScenario, scenariosOf, usePlayer } from "./player-store.ts";
import { SyncSign } from "./sync-sign.tsx";

const COMMANDS: readonly Command[] = Object.values(gameCommands);

function buttonFor({ title, keys, run }: Command): { label: string; keys?: string; onClick(): void } {
  return { label: title, keys: keys?.[0], onClick: run };
}

function ScenarioPicker(): ReactNode {
  const scenarios = scenariosOf(useProject(({ project }) => project));
  const scenario = usePlayer((player) => player.scenario);
  const options = (tests: boolean): ReactNode[] =>
    scenarios
      .filter((each) => isTestScenario(each) === tests)
      .map(({ id }) => (
        <option key={id} value={id}>
          {id}
        </option>
      ));
  return (
    <select
      className="input"
      aria-label="Scenario"
      value={scenario ?? ""}
      onChange={({ target }) => startScenario(target.value)}
    >
      {scenarios.length === 0 && <option value="">No scenarios</option>}
      {options(false)}
      {scenarios.some(isTestScenario) && <optgroup label="Tests">{options(true)}</optgroup>}
    </select>
  );
}

function ActorMenu({ disabled }: { readonly disabled: boolean }): ReactNode {
  const ids = useProject(({ project }) => project)
    .documentsOf("actor")
    .map(({ id }) => id);
  const items = ids.sort(compareText).map((id) => ({ title: id, run: () => usePlayer.setState({ dropping: id }) }));
  return (
    <DropMenu items={items}>
      <IconButton icon={UserPlus} label="Drop an actor in" disabled={disabled || items.length === 0} />
    </DropMenu>
  );
}

function Toolbar(): ReactNode {
  const paused = useGame(standsStill);
  const idle = useGame(({ state }) => !state?.scenario);
  const { overlays, place, scenario } = usePlayer();
  return (
    <header className="pane-header game-toolbar">
      <ScenarioPicker />
      <IconButton
        {...buttonFor(gameCommands.togglePlay)}
        icon={paused ? Play : Pause}
        label={paused ? "Play" : "Pause"}
        disabled={idle}
      />
      <IconButton {...buttonFor(gameCommands.step)} icon={StepForward} disabled={idle} />
      <IconButton {...buttonFor(gameCommands.restart)} icon={RotateCcw} disabled={scenario === undefined} />
      <span className="toolbar-gap" />
      <ActorMenu disabled={idle || place === "popup"} />
      <IconButton {...buttonFor(gameCommands.overlays)} icon={Bug} aria-pressed={overlays} />
      <IconButton
        {...buttonFor(gameCommands.fill)}
        icon={place === "window" ? Minimize2 : Maximize2}
        aria-pressed={place === "window"}
        disabled={place === "popup"}
      />
      <IconButton {...buttonFor(gameCommands.popOut)} icon={ExternalLink} aria-pressed={place === "popup"} />
    </header>
  );
}

function GameFrame({ focused }: { readonly focused: boolean }): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  // A frame that was asked for while the server was down is asked for again when it returns.
  const linked = useGame(({ state }) => state !== undefined);
  const loadable = useSaving(({ online }) => online) || linked;
  useEffect(() => {
    if (loadable) linkTo(frame.current?.contentWindow ?? undefined);
  }, [loadable]);
  useEffect(() => {
    if (focused) frame.current?.focus();
  }, [focused]);
  if (!loadable) return <p className="empty">The game starts when the server is back.</p>;
  return <iframe ref={frame} src={GAME_URL} title="Game" />;
}

export function GamePanel(): ReactNode {
  useCommands(COMMANDS);
  const place = usePlayer((player) => player.place);
  const hasScenario = usePlayer(({ scenario }) => scenario !== undefined);
  return (
    <section className="pane game-panel" aria-label="Game" data-place={place}>
      <Toolbar />
      <div className="game-view">
        {place === "popup" ? (
          <div className="empty">
            The game runs in its own window.
            <Button onClick={gameCommands.popOut.run}>Bring it back</Button>
          </div>
        ) : (
          <GameFrame focused={place === "window"} />
        )}
        {place !== "popup" && !hasScenario && (
          <div className="empty">
            A scenario says who is where, and how to win.
            <Button onClick={() => createDocument("scenario")}>Create a scenario</Button>
          </div>
        )}
        {place !== "popup" && <DropTarget />}
      </div>
      <SyncSign />
    </section>
  );
}
