import { expect, test } from "vitest";
import { tree } from "../api.fixture.ts";
import { defineAction, NONE } from "../core.ts";
import { createWorld, worldOf } from "../gameplay.ts";
import { testNode } from "../testing.ts";

const of = (kind, id, fields) => ({ format: 1, kind, id, ...fields });
const spawns = [
  { name: "mage", actor: "mage", position: [5, 5] },
  { name: "far", actor: "dummy", position: [8, 5] },
  { name: "close", actor: "dummy", position: [5, 7] },
  { name: "beyond", actor: "dummy", position: [15, 5] },
];
const documents = [
  tree("mage", { once: { type: "runOnce", children: ["spell"] }, spell: { type: "spell" } }),
  of("actor", "mage", { graph: "mage" }),
  of("actor", "dummy", { health: 5 }),
  of("scenario", "hall", { spawns }),
];
const spell = (cast) =>
  defineAction({ type: "spell", help: "Casts.", tick: ({ host, self }) => cast(worldOf(host), self) ?? "success" });

test("a node finds those near it, and hits, moves and makes others", async () => {
  const cast = (world, self) => {
    const [first, second, ...others] = world.near(self, 4);
    expect(others).toEqual([]);
    world.hit(self, first, 2);
    world.put(second, { x: 10, y: 2 });
    world.spawn("dummy", { x: 2, y: 2 });
    world.hit(self, NONE, 1);
  };
  const world = await createWorld({
    documents,
    scenario: "hall",
    nodes: [spell(cast)],
    onNote: (note) => expect.fail(note.text),
  });
  const start = world.snapshot();
  for (const _ of [1, 2]) world.step();
  expect(world.get(world.named("close"))).toMatchObject({ actor: "dummy", health: 3 });
  expect(world.get(world.named("far"))).toMatchObject({ x: 10, y: 2, health: 5 });
  expect(world.things()).toHaveLength(5);
  const hash = world.hash();
  world.restore(start);
  expect(world.things()).toHaveLength(4);
  for (const _ of [1, 2]) world.step();
  expect(world.hash()).toBe(hash);
});

test("a scenario that lacks its nodes is refused by name, and such a node says that it needs the world", async () => {
  await expect(createWorld({ documents, scenario: "hall" })).rejects.toThrow('Unknown node type "spell"');
  expect(() => testNode(spell(() => {})).tick()).toThrow("needs Rehearse's world");
});

test("a level walks on a mesh that is given as text, also after a reload", async () => {
  const meshes = { "deck.obj": "v 0 2 0\nv 20 2 0\nv 20 2 20\nv 0 2 20\nf 1 2 3 4\n" };
  const all = [
    ...documents.slice(0, 3),
    of("level", "deck", { mesh: "deck" }),
    of("scenario", "hall", { spawns, level: "deck" }),
  ];
  const world = await createWorld({ documents: all, scenario: "hall", nodes: [spell(() => {})], meshes });
  expect((await world.reload(all)).applied).toBe(true);
  expect(world.get(world.named("mage")).z).toBeCloseTo(2);
});
