import { createRegistry, type Document, FORMAT, Runtime } from "@rehearse/bt-core";
import { BodyTable, type SteeringHost, steeringFeature } from "@rehearse/steering";
import { type Engine, type Flock, NEIGHBOUR_METRES, SEPARATION_WEIGHT, START_SPEED, TOP_SPEED } from "./workload.ts";

const RADIUS = 0.5;
/** Our ranges run from body to body. */
const GAP = NEIGHBOUR_METRES - 2 * RADIUS;

const FLOCK: Document = {
  format: FORMAT,
  kind: "steering",
  id: "flock",
  blackboard: { goal: { type: "point" } },
  root: "drive",
  nodes: {
    // The workload has no orientation.
    drive: { type: "drive", params: { otherwise: "keep heading" }, children: ["blend"] },
    blend: { type: "blend", params: { weights: { apart: SEPARATION_WEIGHT } }, children: ["arrive", "apart", "along"] },
    arrive: { type: "arrive", params: { target: { expr: "goal" }, slowRadius: 9, stopRadius: 0 } },
    apart: { type: "separation", params: { gap: GAP, whom: "anyone" } },
    along: { type: "flockAlignment", params: { range: GAP, whom: "anyone" } },
  },
};

const registry = createRegistry<SteeringHost>(steeringFeature());

function start({ starters }: Flock): () => void {
  const bodies = new BodyTable();
  const runtime = new Runtime<SteeringHost>({ registry, host: { bodies }, documents: [FLOCK] });
  for (const [entity, { x, y, targetX, targetY, heading }] of starters.entries()) {
    const velocity = { velocityX: Math.cos(heading) * START_SPEED, velocityY: Math.sin(heading) * START_SPEED };
    bodies.set(entity, { x, y, ...velocity, radius: RADIUS, topSpeed: TOP_SPEED });
    runtime.assign(entity, { graph: FLOCK.id, overrides: { goal: [targetX, targetY] } });
  }
  return () => {
    runtime.step();
    bodies.advance();
  };
}

export const engine: Engine = {
  start,
  neighbours: () => 0,
};
