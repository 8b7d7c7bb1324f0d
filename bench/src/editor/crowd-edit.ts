// Edits the one tree of a large crowd, without a browser.

import { type Document, type ReloadReport, withValueAt } from "@rehearse/bt-core";
import { World } from "@rehearse/gameplay";
import { cpuMilliseconds, median } from "../measure.ts";
import { crowdDocuments } from "../recording/workload.ts";
import { type Result, toTenths } from "../results.ts";

const AGENTS = 10_000;
const EDITS = 25;

export function measureCrowdEdit(): Result {
  const documents = crowdDocuments(AGENTS);
  const world = new World({ documents, scenario: "crowd" });
  for (let tick = 0; tick < 30; tick++) world.step();
  const editMilliseconds = (target: { reload(documents: Document[]): ReloadReport }): number => {
    const times = Array.from({ length: EDITS }, (_, edit) => {
      const edited = documents.map((each) =>
        each.kind === "tree" && each.id === "agent"
          ? (withValueAt(each, ["nodes", "limit", "params", "seconds"], 7 + edit) as Document)
          : each,
      );
      return cpuMilliseconds(() => {
        if (target.reload(edited).kept !== AGENTS) throw new Error("The edit has not reached every agent.");
      });
    });
    return toTenths(median(times));
  };
  return {
    name: "reload-crowd",
    value: editMilliseconds(world),
    unit: `ms, with ${AGENTS} agents`,
    target: { atMost: 16.7 },
    details: [`checking, compiling and carrying the agents' rows: ${editMilliseconds(world.runtime)} ms`],
  };
}
