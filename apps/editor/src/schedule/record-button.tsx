import { type DocumentKey, splitKey } from "@rehearse/bt-core";
import { Circle, Square } from "lucide-react";
import type { ReactNode } from "react";
import { focusGame, startScenario, takeDown } from "../game/link.ts";
import { usePlayer } from "../game/player-store.ts";
import { TOO_LONG } from "../sharing/save-run.ts";
import { setValue } from "../state/edits.ts";
import { useGame } from "../state/game-store.ts";
import { notify } from "../state/toasts.ts";
import { Button } from "../ui/buttons.tsx";

const stopTaping = (): void => usePlayer.setState({ taping: undefined });

usePlayer.subscribe(
  ({ scenario, taping }) => taping !== undefined && taping !== `scenario:${scenario}` && stopTaping(),
);

function begin(key: DocumentKey): void {
  const { id } = splitKey(key);
  usePlayer.setState({ scenario: id, taping: key });
  startScenario(id);
  focusGame();
}

/** The run has had its inputs already, and must not get others from the document when it is rewound. */
function end(key: DocumentKey): void {
  stopTaping();
  startScenario(splitKey(key).id, true);
}

async function keep(key: DocumentKey): Promise<void> {
  const take = await takeDown();
  const isEmpty = Object.keys(take?.recorded ?? {}).length === 0;
  // A list that was left out would be taken from the scenario's base.
  if (take && !isEmpty) setValue(key, ["recorded"], { motions: [], deeds: [], ...take.recorded }, "record input");
  end(key);
  if (!take) notify(TOO_LONG, "warning");
  else notify(isEmpty ? "Nothing was pressed, so nothing has changed." : "Recorded. Press Play to watch it.");
}

/** Plays the scenario from its start, and keeps what the player does in place of its recorded input. */
export function RecordButton({ documentKey: key }: { readonly documentKey: DocumentKey }): ReactNode {
  const isOn = usePlayer(({ taping }) => taping === key);
  const isLinked = useGame(({ state }) => state !== undefined);
  return (
    <>
      {isOn && <Button onClick={() => end(key)}>Cancel</Button>}
      <Button
        className="button record"
        data-on={isOn || undefined}
        disabled={!isLinked}
        onClick={() => (isOn ? void keep(key) : begin(key))}
      >
        {isOn ? <Square /> : <Circle />}
        {isOn ? "Stop and keep" : "Record play"}
      </Button>
    </>
  );
}
