// What can be asked of an agent's machines from outside, without moving the cursor.
import type { NodePlace } from "../runtime/program.ts";
import type { Chart, State } from "./chart.ts";

/** One agent's marks. The cursor is such a row. */
export interface Row {
  readonly marks: Uint16Array;
  readonly markBase: number;
}

export function isActive({ node }: State, { marks, markBase }: Row): boolean {
  return marks[markBase + node.mark] !== 0;
}

export function anyActive(states: readonly State[] | undefined, row: Row): boolean {
  for (const state of states ?? NO_STATES) if (isActive(state, row)) return true;
  return false;
}

const NO_STATES: readonly State[] = [];

export function isForbidden(charts: readonly Chart[], row: Row, action: string): boolean {
  for (const { forbidding } of charts) if (anyActive(forbidding.get(action), row)) return true;
  return false;
}

/** Whether an active state forbids the action, or a running machine lists inputs and no active state lists this one. */
export function isRefused(charts: readonly Chart[], row: Row, action: string): boolean {
  if (isForbidden(charts, row, action)) return true;
  let restricted = false;
  for (const { root, allowing } of charts) {
    if (anyActive(allowing.get(action), row)) return false;
    restricted ||= allowing.size > 0 && isActive(root, row);
  }
  return restricted;
}

/** The active states that have no active state inside them. A root is not counted. */
export function innermostStates(charts: readonly Chart[], row: Row): State[] {
  return charts.flatMap(({ states }) =>
    states.filter((state) => state.parent && isActive(state, row) && !anyActive(state.substates, row)),
  );
}

/** The active states that forbid the action, or else the innermost ones if none of them allows it. */
export function refusingStates(charts: readonly Chart[], row: Row, action: string): State[] {
  const forbidding = charts
    .flatMap((chart) => chart.forbidding.get(action) ?? [])
    .filter((state) => isActive(state, row));
  return forbidding.length > 0 || !isRefused(charts, row, action) ? forbidding : innermostStates(charts, row);
}

export interface FiredTransition extends NodePlace {
  readonly tick: number;
}

/** The latest transition of each running machine of the agent under the cursor. */
export function lastTransitions(charts: readonly Chart[], row: Row): FiredTransition[] {
  return charts.flatMap(({ root, states }) => {
    const fired = states.flatMap(({ transitions }) => transitions).filter(({ memory }) => memory.rank > 0);
    const last = isActive(root, row) ? fired.sort((a, b) => a.memory.rank - b.memory.rank).at(-1) : undefined;
    return last ? [{ ...last.node.place, tick: last.memory.firedAt }] : [];
  });
}
