import {
  checkExpression,
  type DocumentKey,
  isExpression,
  isList,
  type JsonPath,
  type Project,
  type Severity,
} from "@rehearse/bt-core";
import { readCue } from "./cue.ts";
import { PLAY_CUE } from "./nodes.ts";

type Report = (path: JsonPath, fault: string, severity?: Severity) => void;

/** The shortest time from one play of a held sound to the next. */
export const SHORTEST_REPEAT = 0.05;

export function checkCue(project: Project, key: DocumentKey, report: Report): void {
  const { particles, sound } = readCue(project, key) ?? {};
  if (particles?.count === 0 && (particles.image !== "" || particles.colors.length > 0))
    report(["particles", "count"], "is 0, so no particles show. Raise it.", "warning");
  if (sound && sound.repeat > 0 && sound.repeat < SHORTEST_REPEAT)
    report(["sound", "repeat"], `is under ${SHORTEST_REPEAT} s, which is as fast as a sound repeats.`, "warning");
}

/** No one type of field takes both an entity and a point and still tells them apart, so that is checked here. */
export function checkCuePlaces(project: Project, graph: DocumentKey, report: Report): void {
  for (const { id, type, params } of project.shapeOf(graph).nodes.values()) {
    const { at } = params;
    if (type !== PLAY_CUE || at === undefined || at === null || isList(at)) continue;
    // An expression with a fault of its own has been reported as that.
    const given = isExpression(at)
      ? (checkExpression(at.expr, "any", project.scopeOf(graph)).term?.type ?? "point")
      : "";
    if (given !== "point" && given !== "entity")
      report(["nodes", id, "params", "at"], "must be an entity or a point, such as self or point(2, 3).");
  }
}
