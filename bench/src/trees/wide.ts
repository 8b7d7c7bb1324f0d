import { type Statuses, selector, type Workload } from "./workload.ts";

interface Watcher {
  readonly value: number;
}

const conditions: Readonly<Record<string, (agent: Watcher) => boolean>> = {
  is1: (agent) => agent.value === -1,
  is2: (agent) => agent.value === -2,
  is3: (agent) => agent.value === -3,
  is4: (agent) => agent.value === -4,
  is5: (agent) => agent.value === -5,
  is6: (agent) => agent.value === -6,
  is7: (agent) => agent.value === -7,
  is8: (agent) => agent.value === -8,
};

const outline = selector(...Array.from({ length: 200 }, (_, index) => `is${1 + (index % 8)}`), "count");

/** The calls that any correct engine makes. */
export const WIDE_REFERENCE = { agents: 50, ticks: 20, calls: { count: 50 * 20 } };

/** One selector over 200 false conditions, and a last action that counts. */
export function createWatchers<S>(agentCount: number, { success }: Statuses<S>): Workload<Watcher, S> {
  let reached = 0;
  return {
    outline,
    agents: Array.from({ length: agentCount }, (_, value) => ({ value })),
    conditions,
    actions: {
      count() {
        reached++;
        return success;
      },
    },
    endTick() {},
    tally: () => ({ count: reached }),
  };
}
