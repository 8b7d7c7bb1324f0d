import { type DocumentKey, splitKey } from "@rehearse/bt-core";
import { Circle, Square } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";
import { startScenario, takeDown } from "../game/link.ts";
import { usePlayer } from "../game/player-store.ts";
import { TOO_LONG } from "../sharing/save-run.ts";
import { setValue } from "../state/edits.ts";
import { useGame } from "../state/game-store.ts";
import { currentProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { Button } from "../ui/buttons.tsx";

const useTaping = create<{ readonly key?: DocumentKey }>(() => ({}));

usePlayer.subscribe(({ scenario }, before) => scenario !== before.scenario && useTaping.setState({ key: undefined }));

/** What a base has recorded would play along, unless the scenario says that it has none. */
function blankFor(key: DocumentKey): { motions: []; deeds: [] } | undefined {
  const project = currentProject();
  return project.inherited(project.baseOf(key) ?? "")?.recorded ? { motions: [], deeds: [] } : undefined;
}

function begin(key: DocumentKey): void {
  setValue(key, ["recorded"], blankFor(key), "clear the recorded input");
  startScenario(splitKey(key).id);
  useTaping.setState({ key });
  document.querySelector<HTMLElement>(".game-view iframe")?.focus();
}

async function finish(key: DocumentKey): Promise<void> {
  const take = await takeDown();
  useTaping.setState({ key: undefined });
  if (!take) return notify(TOO_LONG, "warning");
  if (Object.keys(take.recorded).length === 0) return notify("Nothing was pressed, so nothing was recorded.");
  setValue(key, ["recorded"], { ...blankFor(key), ...take.recorded }, "record input");
  // The run has had those inputs already, and must not get them again from the document when it is rewound.
  startScenario(splitKey(key).id, true);
  notify("Recorded. Press Play to watch it.");
}

/** Plays the scenario from its start, and keeps what the player does as its recorded input. */
export function RecordButton({ documentKey: key }: { readonly documentKey: DocumentKey }): ReactNode {
  const isOn = useTaping((taping) => taping.key === key);
  const isLinked = useGame(({ state }) => state !== undefined);
  return (
    <Button
      className="button record"
      data-on={isOn || undefined}
      disabled={!isLinked}
      onClick={() => (isOn ? void finish(key) : begin(key))}
    >
      {isOn ? <Square /> : <Circle />}
      {isOn ? "Stop and keep" : "Record play"}
    </Button>
  );
}
