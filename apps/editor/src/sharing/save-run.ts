// Turns the run into a scenario, and checks that the scenario does the same.

import { type Document, documentKey, FORMAT, objectOr, type Take, TICKS_PER_SECOND, timeAt } from "@rehearse/bt-core";
import { addDocument, askForId } from "../documents/document-actions.ts";
import { freeId } from "../documents/naming.ts";
import { takeDown } from "../game/link.ts";
import { currentProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { hashOfRun } from "../testing/test-runner.ts";
import { askChoice } from "../ui/dialogs.tsx";

/** A test of the saved run can look this far beyond its moment, in seconds. */
const AFTERWARDS = 30;

export const TOO_LONG = "The run is too long: the recording no longer has its first inputs. Restart, and save sooner.";

function scenarioOf({ scenario, seed, tick, carried, recorded }: Take, id: string): Document {
  const base = currentProject().inherited(`scenario:${scenario}`);
  const isEmpty = (value: unknown): boolean => Object.keys(objectOr(value)).length === 0;
  return {
    format: FORMAT,
    kind: "scenario",
    id,
    note: `A run of ${scenario}, up to ${timeAt(tick)}.`,
    extends: scenario,
    seed,
    duration: Math.ceil(tick / TICKS_PER_SECOND) + AFTERWARDS,
    ...(base?.after ? { after: "" } : {}),
    ...(!isEmpty(carried) && { carried }),
    // The take has what the base had recorded, up to its moment.
    ...(!isEmpty(base?.recorded)
      ? { recorded: { motions: [], deeds: [], ...recorded } }
      : !isEmpty(recorded) && { recorded }),
  };
}

export async function saveRunAsScenario(): Promise<void> {
  const take = await takeDown();
  if (!take) return notify(TOO_LONG, "warning");
  const moment = timeAt(take.tick);
  const id = await askForId(
    `Save the run up to ${moment}`,
    "scenario",
    freeId(currentProject(), "scenario", `${take.scenario}-run`),
    "Save",
  );
  if (id === undefined) return;
  const document = scenarioOf(take, id);
  addDocument(`save ${id}`, document, `scenario:${take.scenario}`);
  const { hash, error } = await hashOfRun(currentProject(), documentKey(document), take.tick);
  if (hash === take.hash) return notify(`Saved ${id}. Played again, it comes to the same moment at ${moment}.`);
  const text = error
    ? `It is saved, but cannot be played: ${error}`
    : `It is saved with your inputs. But documents were edited during the run, and with them as they are now it comes to another state at ${moment}. Play it to see whether it still shows what you saw.`;
  await askChoice({ title: `${id} does not repeat this run`, text }, ["OK"]);
}
