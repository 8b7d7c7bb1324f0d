import { NONE, type TriggerStatus as Status } from "@rehearse/bt-core";
import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { tellGame } from "../../game/link.ts";
import { useGame } from "../../state/game-store.ts";
import { openDocument } from "../../state/view-store.ts";
import { IconButton } from "../../ui/buttons.tsx";
import { documentIn, fieldsOf, innerSlot, type Slot } from "../model/slot.ts";

export function isTrigger({ path, form }: Slot): boolean {
  return path.length === 2 && path[0] === "triggers" && form.key.startsWith("scenario:");
}

/** Only while the game runs this very list, which it may have by inheritance. */
function useStatus<T>({ form: { project, key }, path }: Slot, select: (status: Status) => T): T | undefined {
  return useGame(({ state, heldBack }) => {
    const running = `scenario:${state?.scenario}`;
    const isSame = project.inherited(running)?.triggers === project.inherited(key)?.triggers;
    const status = isSame && !heldBack.has(key) ? state?.triggers?.[Number(path[1])] : undefined;
    return status && select(status);
  });
}

/** How far a trigger has come in the running game, with a way to watch its sequence while that runs. */
export function TriggerStatus({ slot }: { readonly slot: Slot }): ReactNode {
  const phase = useStatus(slot, ({ runners, ended, fired }) =>
    runners.length > 0 ? "running" : (ended ?? (fired > 0 ? "cancelled" : "waiting")),
  );
  const fired = useStatus(slot, (status) => status.fired) ?? 0;
  const runner = useStatus(slot, ({ runners }) => runners.at(-1)) ?? NONE;
  if (!phase) return null;
  const watch = (): void => {
    const { commands } = fieldsOf(slot);
    const sequence = commands && documentIn(innerSlot(slot, "commands", commands));
    if (sequence) openDocument(sequence);
    tellGame({ type: "select", entity: runner });
  };
  return (
    <>
      {runner !== NONE && <IconButton icon={Eye} label={`Watch ${slot.label}`} onClick={watch} />}
      <output className="trigger-status" data-phase={phase} aria-label={`${slot.label} now`} aria-live="off">
        {fired > 1 ? `${phase} · ${fired}×` : phase}
      </output>
    </>
  );
}
