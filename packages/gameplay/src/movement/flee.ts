import {
  cos,
  createPoint,
  definersFor,
  field,
  type Point,
  remember,
  Status,
  setPoint,
  sin,
  vectorLength,
} from "@rehearse/bt-core";
import { assertFinite, type Slot, slotFor } from "../entities/index.ts";
import { approach, claiming, go, metres, release, sketchPath, speed } from "./going.ts";
import type { MovementHost } from "./motion.ts";

const DIRECTIONS = 16;
const CHOOSE_TICKS = 30;
/** A refuge must be this much further from the threat than the agent is, in metres. */
const LEAST_GAIN = 0.25;
/** What a metre counts for, beside one of distance gained, that it would have to walk or come closer to the threat. */
const WALK_COST = 0.2;
const PASSING_COST = 1;

const trial = createPoint();
const refuge = createPoint();

/** Puts the best place to run to in `refuge`, and says whether any is better than staying. */
function chooseRefuge(
  { entities, navigation }: MovementHost,
  slot: Slot,
  threat: Readonly<Point>,
  safe: number,
): boolean {
  const { x, y, z } = entities.body;
  const [awayX, awayY] = [x[slot] - threat.x, y[slot] - threat.y];
  const apart = vectorLength(awayX, awayY);
  const [firstX, firstY] = apart > 0 ? [awayX / apart, awayY / apart] : [1, 0];
  const radius = safe + LEAST_GAIN;
  let best = Number.NEGATIVE_INFINITY;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const [cosine, sine] = [cos((2 * Math.PI * direction) / DIRECTIONS), sin((2 * Math.PI * direction) / DIRECTIONS)];
    setPoint(
      trial,
      threat.x + radius * (firstX * cosine - firstY * sine),
      threat.y + radius * (firstY * cosine + firstX * sine),
      z[slot],
    );
    if (navigation.walks(slot)) navigation.nearestWalkable(trial, trial, slot);
    else {
      const share = navigation.reach(slot, trial.x - x[slot], trial.y - y[slot]);
      setPoint(trial, x[slot] + (trial.x - x[slot]) * share, y[slot] + (trial.y - y[slot]) * share, trial.z);
    }
    const gain = Math.min(radius, vectorLength(trial.x - threat.x, trial.y - threat.y)) - apart;
    if (gain < LEAST_GAIN) continue;
    const [byX, byY] = [trial.x - x[slot], trial.y - y[slot]];
    const walk = vectorLength(byX, byY);
    const closing = Math.max(0, -(byX * awayX + byY * awayY) / walk);
    const detour = 2 - navigation.reach(slot, byX, byY);
    const score = gain - WALK_COST * walk * detour - PASSING_COST * closing;
    if (score <= best) continue;
    best = score;
    setPoint(refuge, trial.x, trial.y, trial.z);
  }
  return best > Number.NEGATIVE_INFINITY;
}

export const fleeTo = definersFor<MovementHost>().defineAction({
  type: "fleeTo",
  group: "Movement",
  help: "Picks a place that it can reach, away from a point or an entity, and runs there. Succeeds once it is far enough. Fails if it is cornered.",
  label: "Flee to {distance} from {from}",
  keywords: ["run away", "escape", "retreat", "avoid", "keep distance"],
  params: {
    from: field.expression("point", { default: { expr: "player()" }, help: "A point or an entity." }),
    distance: field.number({
      ...metres,
      default: 6,
      max: 100_000,
      slider: [0, 20],
      help: "How far is far enough, from centre to centre.",
    }),
    speed,
  },
  memory: {
    ...claiming,
    x: remember.number(),
    y: remember.number(),
    z: remember.number(),
    chooseAt: remember.number(),
  },
  tick(context) {
    const { host, now, memory } = context;
    const { from, distance } = context.params;
    const { x, y } = host.entities.body;
    const slot = slotFor(context.self);
    assertFinite(from);
    if (vectorLength(x[slot] - from.x, y[slot] - from.y) >= distance) return Status.Success;
    if (now >= memory.chooseAt || !host.navigation.canReach(slot, setPoint(refuge, memory.x, memory.y, memory.z))) {
      if (!chooseRefuge(host, slot, from, distance)) return context.fail("it is cornered");
      ({ x: memory.x, y: memory.y, z: memory.z } = refuge);
      memory.chooseAt = now + CHOOSE_TICKS;
    }
    const status = approach(context, refuge, 0);
    if (status !== Status.Success) return status;
    memory.chooseAt = now;
    return go(context, 0, 0);
  },
  end: release,
  sketch(context, pen) {
    pen.draw({ shape: "circle", at: { ...context.params.from }, radius: context.params.distance, faint: true });
    sketchPath(context, pen, context.memory);
  },
});
