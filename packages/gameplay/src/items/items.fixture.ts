import { actor, at, document, expr, node, once, play, tree } from "../world/world.fixture.ts";

export const named = (name: string) => expr(`named("${name}")`);

/** An actor that can stand anywhere, with item data. */
export const thing = (id: string, item = {}, more = {}) =>
  actor(id, { radius: 0.25, hittable: false, blockedByWalls: false, item, ...more });

const SUBJECTS = {
  target: { type: "entity" },
  item: { type: "text" },
  other: { type: "text" },
  point: { type: "point" },
};

export const commands = (id: string, ...steps) => ({
  ...tree(id, node("commandSequence", {}, ...steps)),
  ...document("commands", id, { parameters: SUBJECTS }),
});

export const stacks = (amounts: Record<string, number>) =>
  Object.entries(amounts).map(([item, amount]) => ({ item, amount }));

export const carried = (world, name = "hero") =>
  Object.fromEntries(world.inventory(world.named(name)).map(({ item, amount }) => [item, amount]));

/** A hero at (10, 10) who takes some steps once. With a thing of the fixture, its hands reach 1.5 m from centre to centre. */
export function errand(steps, { holds = {}, cast = [], spawns = [], level = {} } = {}) {
  const hero = actor("hero", {
    team: "players",
    radius: 0.25,
    reach: 1,
    inventory: stacks(holds),
    root: once(...steps),
  });
  const world = play([hero, ...cast], { spawns: [at("hero", 10, 10), ...spawns], player: "hero" }, level);
  return Object.assign(world, { last: world.watch("hero") });
}
