// Every ability of the dungeon, cut short on each of its ticks in each of several ways.
import { type Document, documentKey, Project, slotOf } from "@rehearse/bt-core";
import { gameManifest, World } from "@rehearse/gameplay";
import { describe, expect, it } from "vitest";
import { readExample } from "./example.fixture.ts";

const example = readExample("dungeon", "rat-cellar");
const abilities = example.project.documentsOf("commands").filter(({ nodes, root }) => nodes[root].type === "ability");

/** Long enough for any shard, axe, knockback or stun to be over. */
const AFTERWARDS = 100;
/** On the next platform, across a gap and a metre up. */
const FAR_SIDE = { x: 14.2, y: 17.5, z: 1 };

/** The user stands at the edge of a chasm, with a dummy that a hit would knock into it. */
function documentsFor(ability: Document): Document[] {
  const user = { format: 1, kind: "actor", id: "user", extends: "dungeon-hero", abilities: [ability.id] };
  const scenario = {
    format: 1,
    kind: "scenario",
    id: "brink",
    level: "dungeon-chasm",
    unlocks: example.project.documents.get("scenario:dungeon-sandbox").unlocks,
    player: "user",
    spawns: [
      { actor: "user", position: [7.6, 17.5] },
      { actor: "dungeon-dummy", name: "dummy", position: [8.6, 17.5] },
    ],
  };
  const project = new Project([...example.documents, user, scenario], gameManifest);
  return [...project.dependenciesOf(["scenario:brink"])].map((key) => project.documents.get(key));
}

/** The same graph under other ids, so that a reload halts all that runs in it. */
function reissued(graph: Document, keepRoot: boolean): Document {
  const idOf = (id) => (keepRoot && id === graph.root ? id : `new-${id}`);
  const nodes = Object.entries(graph.nodes).map(([id, node]) => [
    idOf(id),
    { ...node, children: node.children?.map(idOf) },
  ]);
  return { ...graph, root: idOf(graph.root), nodes: Object.fromEntries(nodes), layout: {} };
}

describe.each(abilities.map((ability) => [ability.id, ability]))("%s", (id, ability) => {
  const documents = documentsFor(ability);
  const edits = [false, true].map((keepRoot) =>
    documents.map((each) => (each === ability ? reissued(ability, keepRoot) : each)),
  );
  const WAYS = {
    death: ({ stage, player }: World) =>
      stage.combat.pending.push({
        victim: player,
        attacker: player,
        amount: 1e6,
        knockback: 0,
        effect: "",
        event: "hit",
        heading: 0,
      }),
    stun: ({ stage, player, tick }: World) => stage.combat.stun(slotOf(player), tick, tick + 20),
    reload: (world: World) => expect(world.reload(edits[world.tick % 2]).applied).toBe(true),
  };

  function expectOnMesh(world: World, where: string): void {
    for (const view of world.views().filter(({ actor }) => actor.hittable)) {
      const inAir = world.runtime.evaluator("scenario:brink", { expr: "inAir(self)" }, "boolean")(view.entity);
      expect(inAir || world.stage.navigation.isWalkable(view), `${view.label} is off the mesh ${where}`).toBe(true);
    }
  }

  function expectNothingLeft(world: World, where: string): void {
    const { stage, runtime, player } = world;
    const value = (source: string, self: number) => runtime.evaluator("scenario:brink", { expr: source }, "any")(self);
    expect(
      world
        .views()
        .map(({ actor }) => actor.id)
        .filter((actor) => actor !== "user"),
      where,
    ).toEqual(["dungeon-dummy"]);
    expect([stage.abilities.active.size, stage.combat.sweeps.size], where).toEqual([0, 0]);
    for (const view of world.views()) {
      expect([value("inAir(self)", view.entity), view.stunned, view.speed], where).toEqual([false, false, 0]);
      expect(stage.navigation.isWalkable(view), where).toBe(true);
      // A dose that was given runs its time, but none may outlast that or still be held.
      for (const { effect, ends, grips } of view.spells) {
        expect(grips, where).toEqual([]);
        expect(Math.max(...ends) - world.tick, where).toBeLessThan(effect.seconds * 60);
      }
    }
    if (!world.view(player)) return;
    const state = [
      runtime.ordersOf(player),
      value("self.abilityPhase", player),
      value("self.stateName", player),
      world.abilities()[0].allowed,
    ];
    expect(state, where).toEqual([[], "", "Free", true]);
  }

  it.each(Object.keys(WAYS))("leaves nothing behind and nobody off the mesh after a %s on any tick", (way) => {
    const world = new World({ documents, scenario: "brink" });
    world.step();
    world.runtime.order(world.player, {
      sequence: documentKey(ability),
      args: { target: world.named("dummy"), point: FAR_SIDE },
    });
    const moments = [];
    const phases = new Set();
    for (; world.runtime.ordersOf(world.player).length > 0; world.step()) {
      moments.push(world.snapshot());
      phases.add(world.runtime.evaluator("scenario:brink", { expr: "self.abilityPhase" }, "text")(world.player));
    }
    expect([...phases]).toEqual(expect.arrayContaining(["wind-up", "recovery"]));
    for (const [tick, moment] of moments.entries()) {
      const where = `after a ${way} on tick ${tick} of ${id}`;
      world.restore(moment);
      WAYS[way](world);
      // A reload that touches no running node lets the ability go on to its end.
      const rest = way === "reload" ? moments.length - tick : 0;
      for (let after = 0; after < rest + AFTERWARDS; after++) {
        world.step();
        if (after < 2) expectOnMesh(world, where);
      }
      expectNothingLeft(world, where);
    }
  });
});
