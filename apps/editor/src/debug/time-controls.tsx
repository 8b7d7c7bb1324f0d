// The controls of time that stand with the game, and the notice over a graph of the past.

import { type DocumentKey, splitKey, timeAt } from "@rehearse/bt-core";
import { Flame, Footprints, History, Route } from "lucide-react";
import { type CSSProperties, type ReactNode, useState } from "react";
import { useDebug } from "../state/debug-store.ts";
import { useGame } from "../state/game-store.ts";
import { isLinked, useLinked } from "../state/linked-store.ts";
import { useIsPast } from "../state/past-store.ts";
import { Button, Hint, IconButton } from "../ui/buttons.tsx";
import { DropMenu } from "../ui/menus.tsx";
import { debugCommands, SPEEDS, seek } from "./debug-commands.ts";
import "./debug.css";

/** The whole recording. What lies beyond the present is the player's inputs alone. */
export function Scrubber(): ReactNode {
  const state = useGame((game) => game.state);
  /** Where the hand is, until the game has answered. */
  const [held, setHeld] = useState<{ readonly tick: number; readonly state: unknown }>();
  if (!state?.recording) return null;
  const { from, to, until } = state.recording;
  const tick = held?.state === state ? held.tick : state.tick;
  const share = (moment: number): string => `${(100 * (moment - from)) / Math.max(1, until - from)}%`;
  return (
    <input
      type="range"
      className="scrubber"
      aria-label="Moment"
      aria-valuetext={timeAt(tick)}
      title={`Drag to go back in time, as far as ${timeAt(from)}`}
      min={from}
      max={until}
      value={tick}
      style={{ "--now": share(tick), "--present": share(to) } as CSSProperties}
      onChange={({ target }) => {
        setHeld({ tick: target.valueAsNumber, state });
        seek(target.valueAsNumber);
      }}
    />
  );
}

export function SpeedMenu(): ReactNode {
  const speed = useDebug((state) => state.speed);
  const items = SPEEDS.map((each) => ({ title: `${each}×`, run: () => useDebug.setState({ speed: each }) }));
  return (
    <DropMenu items={items}>
      <button
        type="button"
        className="icon-button speed"
        aria-label="Speed"
        title="Speed"
        data-changed={speed !== 1 || undefined}
      >
        {speed}×
      </button>
    </DropMenu>
  );
}

export function DebugToggles(): ReactNode {
  const { follow, trails, heat } = debugCommands;
  const follows = useDebug((state) => state.follows);
  const hasTrails = useDebug((state) => state.trails);
  const linked = useLinked(isLinked);
  const hasHeat = useDebug((state) => state.heat);
  return (
    <>
      <IconButton icon={Footprints} label={follow.title} aria-pressed={follows} onClick={follow.run} />
      <IconButton icon={Route} label={trails.title} aria-pressed={hasTrails && !linked} onClick={trails.run} />
      <IconButton icon={Flame} label={heat.title} aria-pressed={hasHeat} onClick={heat.run} />
    </>
  );
}

export function PastNotice({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  const { branch, present } = debugCommands;
  if (!useIsPast(documentKey)) return null;
  return (
    <div className="past-notice" role="status" aria-label="Past version">
      <History />
      <span className="clipped">Read-only: {splitKey(documentKey).id} as it was at this moment</span>
      <Hint text="Applies your current documents at this moment, and drops the later edits from the recording">
        <Button primary onClick={branch.run}>
          {branch.title}
        </Button>
      </Hint>
      <Button onClick={present.run}>{present.title}</Button>
    </div>
  );
}
