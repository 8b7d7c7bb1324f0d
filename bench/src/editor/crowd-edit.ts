// Edits the one tree of a large crowd, without a browser.

import { type Document, type JsonPath, withValueAt } from "@rehearse/bt-core";
import { Recording, World } from "@rehearse/gameplay";
import { createCrowd } from "../crowd/workload.ts";
import { cpuMilliseconds, median } from "../measure.ts";
import { crowdDocuments } from "../recording/workload.ts";
import { type Result, toTenths } from "../results.ts";

const AGENTS = 10_000;
const EDITS = 25;

/** With the recording on and a tick between two edits, as beside the editor. */
function editMilliseconds(world: World, tree: string, path: JsonPath): number {
  const recording = new Recording(world);
  const documents = [...world.runtime.project.documents.values()];
  for (let tick = 0; tick < 120; tick++) recording.step();
  const times = Array.from({ length: EDITS }, (_, edit) => {
    const edited = documents.map((each) =>
      each.kind === "tree" && each.id === tree ? (withValueAt(each, path, 7 + edit) as Document) : each,
    );
    recording.step();
    return cpuMilliseconds(() => {
      if (recording.reload(edited).kept !== AGENTS) throw new Error("The edit has not reached every agent.");
    });
  });
  return toTenths(median(times));
}

export function measureCrowdEdit(): Result {
  const value = editMilliseconds(createCrowd(AGENTS), "chick", ["nodes", "count-z6np", "params", "value"]);
  const ofSpawns = new World({ documents: crowdDocuments(AGENTS), scenario: "crowd" });
  return {
    name: "reload-crowd",
    value,
    unit: `ms, with the ${AGENTS} agents of the example`,
    target: { atMost: 16.7 },
    details: [
      `where each is a spawn of the scenario: ${editMilliseconds(ofSpawns, "agent", ["nodes", "limit", "params", "seconds"])} ms`,
    ],
  };
}
