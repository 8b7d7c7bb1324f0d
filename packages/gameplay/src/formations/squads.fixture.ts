import { actor, at, expr, node, play, sequence, tree } from "../world/world.fixture.ts";

export const formation = (id: string, root, fields = {}) => ({ ...tree(id, root), kind: "formation", ...fields });

export const hold = (params = {}) => node("holdFormation", { formation: "shape", ...params });
export const muster = (count: number, id = "soldier") => node("muster", { actor: id, count });

/** Holds the pattern while it walks to the key `goal`. */
const marching = (holding = hold()) =>
  node(
    "parallel",
    {},
    holding,
    node("repeat", { times: "forever" }, node("forceSuccess", {}, node("moveTo", { target: expr("goal"), stopAt: 0 }))),
  );

/** Defenders in front of mages. */
export const guarded = (shape, share = 50) =>
  node("giveRole", { role: "mage" }, node("giveRole", { role: "defender", to: "the front", share }, shape));

/** A banner at (50, 50) that faces +x and makes 2 m/s, with soldiers that make 3. */
export function squad({
  shape = node("vShape"),
  roles = {},
  musters = [muster(5)],
  holding = hold(),
  banner = {},
  soldier = {},
  more = [],
  spawns = [],
  level = {},
} = {}) {
  const keys = { goal: { type: "point", default: [50, 50] }, alarm: { type: "boolean" } };
  const documents = [
    formation("shape", shape, { roles }),
    actor("banner", { speed: 2, hittable: false, keys, root: sequence(...musters, marching(holding)), ...banner }),
    actor("soldier", { speed: 3, solid: true, root: node("keepSlot"), ...soldier }),
    ...more,
  ];
  const world = play(documents, { spawns: [at("banner", 50, 50), ...spawns] }, level);
  const read = (source: string, { entity }) => world.runtime.evaluator(world.scenario.key, expr(source), "any")(entity);
  const all = (id = "soldier") => world.views().filter(({ actor }) => actor.lineage.includes(id));
  return Object.assign(world, {
    read,
    all,
    send: (x: number, y: number) => world.runtime.write(world.named("banner"), "goal", { x, y, z: 0 }),
    kill: ({ entity }) =>
      world.stage.combat.pending.push({ victim: entity, attacker: entity, amount: 99, event: "hit" }),
    /** Where they stand, from the banner, to the decimetre and in a fixed order. */
    places: (views = all()) =>
      views.map(({ x, y }) => [x - world.of("banner").x, y - world.of("banner").y].map(tenths).join(" ")).sort(),
    /** Runs, and gives the least distance that there was between two soldiers. */
    closestOver(ticks: number, each = () => {}) {
      let least = Infinity;
      for (let tick = 0; tick < ticks; tick++) {
        world.step();
        each();
        const views = all();
        for (const a of views)
          for (const b of views) if (a !== b) least = Math.min(least, Math.hypot(a.x - b.x, a.y - b.y));
      }
      return least;
    },
  });
}

const tenths = (metres: number) => (Math.sign(metres) * Math.round(Math.abs(metres) * 10 + 0.2)) / 10 + 0;
