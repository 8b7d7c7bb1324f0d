import { type Document, FORMAT } from "@rehearse/bt-core";
import { World } from "@rehearse/gameplay";
import { type Engine, type Flock, NEIGHBOUR_METRES, SEPARATION_WEIGHT, START_SPEED, TOP_SPEED } from "./workload.ts";

const RADIUS = 0.5;
/** Our ranges run from body to body. */
const GAP = NEIGHBOUR_METRES - 2 * RADIUS;
/** Room round the square, so that the level's edge moves no agent from its start. */
const MARGIN = 5;

function documentsOf({ side, starters }: Flock): Document[] {
  const nodes = {
    // The workload has no orientation.
    drive: { type: "drive", params: { otherwise: "keep heading" }, children: ["blend"] },
    blend: { type: "blend", params: { weights: { apart: SEPARATION_WEIGHT } }, children: ["arrive", "apart", "along"] },
    arrive: { type: "arrive", params: { target: { expr: "goal" }, slowRadius: 9, stopRadius: 0 } },
    apart: { type: "separation", params: { gap: GAP, whom: "kin" } },
    along: { type: "flockAlignment", params: { range: GAP, whom: "kin" } },
  };
  const spawns = starters.map(({ x, y, targetX, targetY, heading }) => ({
    actor: "boid",
    position: [x + MARGIN, y + MARGIN],
    heading: (heading * 180) / Math.PI,
    blackboard: { goal: [targetX + MARGIN, targetY + MARGIN] },
  }));
  return [
    { kind: "steering", id: "flock", blackboard: { goal: { type: "point" } }, root: "drive", nodes },
    { kind: "actor", id: "boid", graph: "flock", speed: TOP_SPEED, radius: RADIUS, solid: false },
    { kind: "level", id: "field", width: side + 2 * MARGIN, height: side + 2 * MARGIN },
    { kind: "scenario", id: "flight", level: "field", spawns },
  ].map((document) => ({ format: FORMAT, ...document }));
}

function createWorld(flock: Flock): World {
  const world = new World({ documents: documentsOf(flock), scenario: "flight" });
  // A spawn has no velocity, so this is the one thing that no document says.
  const { entities, motion } = world.stage;
  for (const slot of entities.slots) {
    const radians = (entities.body.heading[slot] * Math.PI) / 180;
    motion.drive.madeX[slot] = Math.cos(radians) * START_SPEED;
    motion.drive.madeY[slot] = Math.sin(radians) * START_SPEED;
  }
  return world;
}

export const engine: Engine = {
  start(flock) {
    const world = createWorld(flock);
    return () => world.step();
  },
  neighbours(flock) {
    const world = createWorld(flock);
    const { bodies } = world.stage;
    const find = bodies.findNeighbours.bind(bodies);
    let count = 0;
    bodies.findNeighbours = (entity, range, whom, out) => {
      find(entity, range, whom, out);
      count += out.count;
    };
    world.step();
    return count;
  },
};
