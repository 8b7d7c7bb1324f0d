// Keeps solid bodies out of props. A walker never moves a prop: only a handle, a throw or another prop does.
import { TICKS_PER_SECOND, vectorLength } from "@rehearse/bt-core";
import type { Slot } from "../entities/index.ts";
import type { PropsHost } from "./props.ts";
import { castBallAt, isLevelWith, overlapWith, spanOf, type Touch } from "./shapes.ts";

const MOST_PUSHES = 4;
/** Less than this is left alone, as Rapier leaves it. */
const SLOP_METRES = 0.002;

function deepest({ entities }: PropsHost, slot: Slot, props: readonly Slot[], x: number, y: number): Touch | undefined {
  return props
    .flatMap((prop) => overlapWith(entities, prop, { x, y }, entities.actorAt(slot).radius) ?? [])
    .filter(({ metres }) => metres > SLOP_METRES)
    .sort((a, b) => b.metres - a.metres)[0];
}

function keepOut(host: PropsHost, slot: Slot, props: readonly Slot[]): void {
  const { entities, navigation } = host;
  const { x, y, lastX, lastY } = entities.body;
  const { radius } = entities.actorAt(slot);
  const from = { x: lastX[slot], y: lastY[slot] };
  const by = { x: x[slot] - from.x, y: y[slot] - from.y };
  const far = vectorLength(by.x, by.y);
  const goBack = (share: number): boolean =>
    navigation.move(slot, from.x + by.x * share - x[slot], from.y + by.y * share - y[slot]);
  // A step that is shorter than the body cannot carry its middle into a prop, and being pushed out makes it slide.
  const allowed =
    far < radius
      ? far
      : Math.min(far, ...props.map((prop) => castBallAt(entities, prop, from, by, radius)?.metres ?? far));
  if (allowed < far) goBack(allowed / far);
  let touch = deepest(host, slot, props, x[slot], y[slot]);
  if (!touch && allowed === far) return;
  for (let pushes = 0; touch && pushes < MOST_PUSHES; pushes++) {
    navigation.move(slot, touch.normal.x * touch.metres, touch.normal.y * touch.metres);
    touch = deepest(host, slot, props, x[slot], y[slot]);
  }
  // It would wedge itself between props, or between one and a wall.
  if (touch && touch.metres > (deepest(host, slot, props, from.x, from.y)?.metres ?? 0)) goBack(0);
  const { madeX, madeY, speed, bumped } = host.motion.drive;
  if (speed[slot] === 0) return;
  [madeX[slot], madeY[slot]] = [(x[slot] - from.x) * TICKS_PER_SECOND, (y[slot] - from.y) * TICKS_PER_SECOND];
  speed[slot] = vectorLength(madeX[slot], madeY[slot]);
  bumped[slot] = 1;
}

export function keepOutOfProps(host: PropsHost): void {
  const { entities, props } = host;
  const { x, y, z, lastX, lastY } = entities.body;
  const longestMove = entities.slots.reduce<number>(
    (most, slot) => Math.max(most, vectorLength(x[slot] - lastX[slot], y[slot] - lastY[slot])),
    0,
  );
  const nearby = new Map<Slot, Slot[]>();
  for (const prop of props.slots) {
    entities.near(prop, spanOf(entities.actorAt(prop).prop) + longestMove, (slot) => {
      const { solid, speed } = entities.actorAt(slot);
      if (solid && speed > 0 && isLevelWith(entities, prop, z[slot]))
        nearby.set(slot, [...(nearby.get(slot) ?? []), prop]);
    });
  }
  for (const [slot, near] of nearby) keepOut(host, slot, near);
  if (nearby.size > 0) entities.moved();
}
