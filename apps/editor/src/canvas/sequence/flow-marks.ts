import type { Graph } from "../model/graph.ts";
import type { Mark } from "../model/marks.ts";
import { type Arm, everyStep, sitesIn } from "./steps.ts";

/**
 * A trace keeps each node's last result, however old. A flow shows only how far its latest run got, so a result from
 * before the step that leads to it is left out. A reason stands only on the step at which the failure began.
 */
export function marksOfLatestRun(graph: Graph, marks: ReadonlyMap<string, Mark>): Map<string, Mark> {
  const shown = new Map<string, Mark>();
  const idsOf = ({ steps, filler }: Arm): string[] => [
    ...steps.map(({ id }) => id),
    ...(filler === undefined ? [] : [filler]),
  ];

  /** `since` is how long ago the arm can have been entered at the earliest. */
  const follow = (arm: Arm, since: number): void => {
    let earliest = since;
    for (const id of idsOf(arm)) {
      if (!graph.shape.live.has(id)) continue;
      const mark = marks.get(id);
      if (!mark || (mark.status !== "running" && mark.ticksAgo > earliest)) continue;
      visit(id, mark, earliest);
      if (mark.status !== "success") return;
      earliest = mark.ticksAgo;
    }
  };
  const age = ({ head }: Arm): number => {
    const mark = marks.get(head ?? "");
    return mark?.status === "running" ? -1 : (mark?.ticksAgo ?? Infinity);
  };
  const visit = (id: string, mark: Mark, since: number): void => {
    const step = sitesIn(graph).get(id)?.step;
    const [first, second] = step?.arms ?? [];
    if (step?.form === "branch" && first && second) follow(age(first) <= age(second) ? first : second, since);
    else if (step?.form === "wire" && first && second) {
      follow(first, since);
      const guarded = marks.get(first.head ?? "");
      // The wire's own card stands for the way that a failure takes.
      if (guarded?.status !== "failure" && age(second) >= 0) return;
      follow(second, guarded?.ticksAgo ?? since);
    } else for (const arm of step?.arms ?? []) follow(arm, since);
    const isPassedOn = everyStep(step ? [step] : []).some(
      (each) => each !== step && shown.get(each.id)?.status === "failure",
    );
    shown.set(id, isPassedOn && !graph.folded.has(id) ? { ...mark, reason: undefined } : mark);
  };
  const [root = ""] = graph.tops;
  const mark = marks.get(root);
  if (mark) visit(root, mark, Infinity);
  return shown;
}
