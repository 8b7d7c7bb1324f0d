import type { NodePlace, Trace } from "@rehearse/bt-core";
import type { CallSite } from "./view-store.ts";

/** The trail may begin below the agent's own graph, and then it gives only the last calls. */
export function isOnTrail({ calls }: NodePlace, trail: readonly CallSite[], trace: Trace): boolean {
  const skipped = calls.length - trail.length;
  if (skipped < 0 || (skipped > 0 && trail[0]?.document === trace.graph)) return false;
  return trail.every(({ node }, index) => calls[skipped + index] === node);
}
