import type { Entity } from "../basics/values.ts";
import type { DocumentKey } from "../documents/document.ts";
import type { Observer } from "../runtime/observers.ts";
import type { NodePlace } from "../runtime/program.ts";

/** A state starts when it is entered and is halted when it is left. A transition succeeds when it is taken. */
export type NodeEvent = "start" | "success" | "failure" | "halt";

/** Without an `agent`, it is for all. One on an expression is hit when that turns true. */
export type Breakpoint = { readonly id: number; readonly agent?: Entity } & (
  | { readonly on: NodeEvent; readonly document: DocumentKey; readonly node: string }
  | { readonly on: "expression"; readonly expr: string }
);

export interface Hit {
  readonly id: number;
  readonly agent: Entity;
  readonly place?: NodePlace;
}

/** An observer that calls `onHit` for each breakpoint on a node as it is hit, or undefined if there are none such. */
export function breakOnNodes(breakpoints: readonly Breakpoint[], onHit: (hit: Hit) => void): Observer | undefined {
  const onNodes = breakpoints.filter((breakpoint) => breakpoint.on !== "expression");
  const ids = new Set(onNodes.map(({ node }) => node));
  const check = (event: string, place: NodePlace, agent: Entity): void => {
    if (!ids.has(place.node)) return;
    for (const { id, on, document, node, agent: only = agent } of onNodes)
      if (on === event && node === place.node && document === place.document && only === agent)
        onHit({ id, agent, place });
  };
  if (onNodes.length === 0) return undefined;
  return {
    started: (place, agent) => check("start", place, agent),
    ticked: (place, agent, status) => check(status, place, agent),
    halted: (place, agent) => check("halt", place, agent),
  };
}
