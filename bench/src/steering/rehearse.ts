import { createDirector, type Director, type Document } from "@rehearse/api/core";
import { simpleBodies, steering } from "@rehearse/api/steering";
import {
  type Engine,
  type Flock,
  NEIGHBOUR_METRES,
  SEPARATION_WEIGHT,
  START_SPEED,
  type Starter,
  TOP_SPEED,
  trueNeighbours,
} from "./workload.ts";

const RADIUS = 0.5;
/** Our ranges run from body to body. */
const GAP = NEIGHBOUR_METRES - 2 * RADIUS;

const SLOW_RADIUS = 9;
const ACCELERATION = 1000;

const FLOCK: Document = {
  format: 1,
  kind: "steering",
  id: "flock",
  blackboard: { goal: { type: "point" } },
  root: "drive",
  nodes: {
    // The workload has no orientation.
    drive: { type: "drive", params: { acceleration: ACCELERATION, otherwise: "keep heading" }, children: ["blend"] },
    blend: { type: "blend", params: { weights: { apart: SEPARATION_WEIGHT } }, children: ["arrive", "apart", "along"] },
    arrive: { type: "arrive", params: { target: { expr: "goal" }, slowRadius: SLOW_RADIUS, stopRadius: 0 } },
    apart: { type: "separation", params: { gap: GAP, whom: "anyone" } },
    along: { type: "flockAlignment", params: { range: GAP, whom: "anyone" } },
  },
};

interface Boid {
  x: number;
  y: number;
  velocityX: number;
  velocityY: number;
  readonly radius: number;
  readonly topSpeed: number;
}

/** As a game would: the wish becomes the velocity, and its own loop then moves the body. */
const ownBodies = steering<Boid>({
  read: (boid) => boid,
  move(boid, { velocityX, velocityY }) {
    boid.velocityX = velocityX;
    boid.velocityY = velocityY;
  },
});

function advance(boids: readonly Boid[]): void {
  for (const boid of boids) {
    boid.x += boid.velocityX / 60;
    boid.y += boid.velocityY / 60;
  }
}

interface Started {
  step(): void;
  velocityOf(agent: number): Pick<Boid, "velocityX" | "velocityY">;
}

function enrol({ starters }: Flock, director: Director<Boid>): Boid[] {
  return starters.map(({ x, y, targetX, targetY, heading }) => {
    const [velocityX, velocityY] = [Math.cos(heading) * START_SPEED, Math.sin(heading) * START_SPEED];
    const boid = { radius: RADIUS, topSpeed: TOP_SPEED, x, y, velocityX, velocityY };
    director.add(boid, { graph: FLOCK.id, values: { goal: [targetX, targetY] } });
    return boid;
  });
}

/** The library keeps and moves the bodies, as Yuka does. */
function startSimple(flock: Flock): Started {
  const bodies = simpleBodies<Boid>();
  const director = createDirector({ documents: [FLOCK], uses: [bodies] });
  const boids = enrol(flock, director);
  for (const boid of boids) bodies.set(boid, boid);
  return { step: () => void director.step(), velocityOf: (agent) => bodies.get(boids[agent] as Boid) as Boid };
}

function startOwn(flock: Flock): Started {
  const director = createDirector({ documents: [FLOCK], uses: [ownBodies] });
  const boids = enrol(flock, director);
  return { step: () => void (director.step() && advance(boids)), velocityOf: (agent) => boids[agent] as Boid };
}

type Vector = readonly [number, number];

function sum(vectors: readonly Vector[], scale = 1): Vector {
  return vectors.reduce<Vector>(([x, y], [byX, byY]) => [x + byX * scale, y + byY * scale], [0, 0]);
}

function cut(vector: Vector, scale = 1): Vector {
  return sum([vector], scale / Math.max(1, Math.hypot(...vector)));
}

/** The velocity after one step, worked out plainly from the true neighbours. One more or less would change it. */
function firstVelocity({ x, y, targetX, targetY }: Starter, neighbours: readonly Starter[]): Vector {
  const far = Math.hypot(targetX - x, targetY - y);
  const arrive = sum([[targetX - x, targetY - y]], Math.min(1, Math.sqrt(far / SLOW_RADIUS)) / far);
  const overlaps = neighbours.map((other) =>
    sum([[x - other.x, y - other.y]], NEIGHBOUR_METRES / Math.hypot(x - other.x, y - other.y) - 1),
  );
  const along = sum(
    neighbours.map(({ heading }) => [Math.cos(heading), Math.sin(heading)]),
    1 / neighbours.length,
  );
  return cut(sum([arrive, cut(sum(overlaps, 1 / GAP), SEPARATION_WEIGHT), along]), TOP_SPEED);
}

function engineOf(start: (flock: Flock) => Started): Engine {
  return {
    start: (flock) => start(flock).step,
    countWrong(flock) {
      const { step, velocityOf } = start(flock);
      step();
      return trueNeighbours(flock).filter((neighbours, agent) => {
        const [x, y] = firstVelocity(flock.starters[agent] as Starter, neighbours);
        const { velocityX, velocityY } = velocityOf(agent);
        return !(Math.hypot(velocityX - x, velocityY - y) < 1e-9);
      }).length;
    },
  };
}

export const engine = engineOf(startSimple);
export const onOwnObjects = engineOf(startOwn);
