import { checkProject, renameDocument } from "@rehearse/bt-core";
import { describe, expect, test } from "vitest";
import { actor, at, expr, node, sequence } from "../world/world.fixture.ts";
import { formation, guarded, hold, muster, squad } from "./squads.fixture.ts";

const file = node("columnShape", { spacing: 1 });
const frontToBack = (world, id?: string) => world.all(id).sort((a, b) => b.x - a.x);
const strike = node("cooldown", { seconds: 1 }, node("damage", { target: expr("nearestEnemy()") }));
const armed = (more = {}) =>
  squad({
    shape: guarded(file, 1),
    musters: [muster(3)],
    roles: { defender: { color: "#112233", weapon: "sword" }, mage: { color: "#445566", weapon: "staff" } },
    more: [
      actor("sword", { hittable: false, root: strike }),
      actor("staff", { hittable: false }),
      actor("foe", { team: "players", health: 99 }),
    ],
    ...more,
  });
const weapons = (world) => frontToBack(world).map((member) => world.view(world.read("self.weapon", member))?.actor.id);

describe("members", () => {
  test("are mustered once, unless the dead are to be replaced", () => {
    for (const replace of [false, true]) {
      const world = squad({ banner: { root: node("muster", { actor: "soldier", count: 3, replace }) } }).run(2);
      world.kill(world.all()[0]);
      expect(world.run(3).value("self.squadSize", "banner")).toBe(replace ? 3 : 2);
    }
  });

  test("are recruited nearest first, from the free of its own team within range", () => {
    const spawns = [
      at("soldier", 54, 50, { name: "third" }),
      at("soldier", 53, 50, { name: "second" }),
      at("soldier", 52, 50, { name: "first" }),
      at("soldier", 51, 50, { name: "foe", team: "players" }),
      at("soldier", 70, 50, { name: "far" }),
    ];
    const squadsWith = (most: number) => {
      const world = squad({ musters: [node("recruit", { actor: "soldier", most })], spawns }).run(1);
      return spawns.map(({ name }) => name).filter((name) => world.value('self.squad == named("banner")', name));
    };
    expect(squadsWith(2)).toEqual(["second", "first"]);
    expect(squadsWith(9)).toEqual(["third", "second", "first"]);
  });

  test("take the slots of their actors' roles", () => {
    const more = ["mage", "defender"].map((role) => actor(role, { extends: "soldier", role }));
    const world = squad({
      shape: guarded(node("vShape"), 60),
      musters: [muster(2, "mage"), muster(3, "defender")],
      more,
    }).run(300);
    expect(world.places(world.all("mage"))).toEqual(["-2.1 -2.1", "-2.1 2.1"]);
    expect(world.places(world.all("defender"))).toEqual(["-1.1 -1.1", "-1.1 1.1", "0 0"]);
  });

  test("whose role no formation lists are warned of, with the mend", () => {
    const messages = checkProject(squad({ soldier: { role: "pike" } }).runtime.project).map(({ message }) => message);
    expect(messages).toEqual([expect.stringMatching(/"pike".* Add it to the roles of a formation that it uses\.$/)]);
  });

  test("can be steered to their slots by a steering graph", () => {
    const root = node(
      "drive",
      {},
      node(
        "blend",
        {},
        node("arrive", { target: expr("self.slot") }),
        node("align", { heading: expr("self.slotHeading") }),
      ),
    );
    const more = [{ ...formation("drill", root), kind: "steering" }];
    const shape = node("placedSlots", { slots: [{ ahead: 6, turn: 90 }] });
    const [member] = squad({ shape, musters: [muster(1)], soldier: { root: undefined, graph: "drill" }, more })
      .run(400)
      .all();
    expect(Math.hypot(member.x - 56, member.y - 50)).toBeLessThan(0.6);
    expect(Math.abs(member.heading - 90)).toBeLessThan(5);
  });
});

describe("on a death", () => {
  test("two ranks of ten close up, and nobody walks more than 1.5 spacings", () => {
    const world = squad({ shape: node("gridShape", { columns: 10 }), musters: [muster(20)] }).run(400);
    const frontLeft = world.all().find(({ x, y }) => Math.hypot(x - 50, y - (50 - 4.5 * 1.5)) < 0.05);
    const walked = new Map();
    world.kill(frontLeft);
    world.closestOver(180, () => {
      for (const { entity, speed } of world.all()) walked.set(entity, (walked.get(entity) ?? 0) + speed / 60);
    });
    expect(Math.max(...walked.values())).toBeLessThanOrEqual(1.5 * 1.5);
    expect(world.all().filter(({ x }) => Math.abs(x - 50) < 0.05)).toHaveLength(10);
  });

  test("the gap can be left, until a newcomer fills it", () => {
    const holding = node(
      "parallel",
      {},
      hold({ onDeath: "leave the gap" }),
      node("repeat", { times: "forever" }, node("recruit", { actor: "soldier" })),
    );
    const world = squad({ shape: file, musters: [muster(3)], holding }).run(180);
    world.kill(frontToBack(world)[1]);
    expect(world.run(120).places()).toEqual(["-2 0", "0 0"]);
    const before = frontToBack(world).map(({ entity }) => entity);
    world.step([{ type: "drop", actor: "soldier", x: 52, y: 53 }]);
    const [first, , last] = frontToBack(world.run(180));
    expect(world.places()).toEqual(["-1 0", "-2 0", "0 0"]);
    expect([first.entity, last.entity]).toEqual(before);
  });

  test("of the anchor, members go on with their own trees and keep their weapons", () => {
    const root = node("reactiveSelector", {}, node("keepSlot"), node("moveTo", { target: [60, 50], stopAt: 2 }));
    const world = armed({ banner: { hittable: true }, soldier: { root } }).run(180);
    world.kill(world.of("banner"));
    for (const member of world.run(300).all())
      expect([member.x > 56, world.read("self.squadSize", member)]).toEqual([true, 0]);
    expect(weapons(world).sort()).toEqual(["staff", "staff", "sword"]);
  });

  test("of the last member, the holding node fails", () => {
    const world = squad({ musters: [muster(1)] }).run(5);
    const last = world.watch("banner");
    world.kill(world.all()[0]);
    world.step();
    expect(last("holdFormation")).toMatchObject({ status: "failure", reason: "its squad has no members" });
  });

  test("or a desertion, ranks close", () => {
    const root = node("reactiveSelector", {}, sequence(node("whenHit"), node("leaveSquad")), node("keepSlot"));
    const world = squad({ shape: file, musters: [muster(3)], soldier: { root, solid: false, health: 100 } }).run(180);
    world.kill(frontToBack(world)[1]);
    expect(world.run(120).places()).toEqual(["-1 0", "-1 0", "0 0"]);
  });
});

describe("a weapon", () => {
  test("comes with a slot's role, is carried, and attacks by its own graph", () => {
    const world = armed({ spawns: [at("foe", 10, 10)] }).run(170);
    expect(frontToBack(world).map((member) => world.read("self.role", member))).toEqual(["defender", "mage", "mage"]);
    expect(weapons(world)).toEqual(["sword", "staff", "staff"]);
    expect(world.of("foe").health).toBe(96);
    world.send(60, 50);
    expect(world.run(120).places(world.all("sword"))).toEqual(["0.4 0"]);
  });

  test("goes with its member, and is swapped when a role changes", () => {
    const world = armed().run(180);
    world.kill(frontToBack(world)[0]);
    expect(weapons(world.run(2))).toEqual(["sword", "staff"]);
    expect([world.all("sword").length, world.all("staff").length]).toEqual([1, 1]);
  });

  test("that is solid is refused, with the mend", () => {
    const { problems } = armed().edit({ "actor:sword": { solid: true } });
    expect(problems[0].message).toMatch(/"sword".*Turn off Solid and Hittable/);
  });
});

describe("the state of squads", () => {
  const busy = () => {
    const world = armed({ musters: [muster(6)], level: { walls: [{ x: 53, y: 45, width: 1, height: 6 }] } }).run(30);
    world.send(60, 50);
    return world;
  };

  test("comes back from a snapshot, and neither a sketch nor a reload of the same documents changes it", () => {
    const [plain, meddled] = [busy(), busy()];
    for (let round = 0; round < 12; round++) {
      if (round === 5) for (const world of [plain, meddled]) world.kill(world.all()[0]);
      const snapshot = meddled.snapshot();
      meddled.run(9).restore(snapshot);
      meddled.runtime.sketch(meddled.named("banner"));
      expect(meddled.edit({ "formation:shape": { name: `Shape ${round}` } }).applied).toBe(true);
      expect(meddled.run(25).hash()).toBe(plain.run(25).hash());
    }
  });

  test("is in the hash", () => {
    const [a, b] = [busy(), busy()];
    b.stage.squads.byAnchor.get(b.named("banner")).facing += 1;
    expect(a.hash()).not.toBe(b.hash());
  });

  test("follows an edit of the pattern or of a role", () => {
    const world = armed().run(120);
    const roles = { defender: { weapon: "staff" }, mage: {} };
    world.edit({ "formation:shape": formation("shape", guarded(node("columnShape", { spacing: 3 }), 1), { roles }) });
    expect(world.run(180).places()).toEqual(["-3 0", "-6 0", "0 0"]);
    expect(weapons(world)).toEqual(["staff", undefined, undefined]);
  });

  test("keeps its gaps and weapons through renames", () => {
    const world = armed({ holding: hold({ onDeath: "leave the gap" }) }).run(120);
    world.kill(frontToBack(world)[1]);
    const [sword] = world.run(5).all("sword");
    for (const [kind, from, to] of [
      ["formation", "shape", "file"],
      ["actor", "sword", "blade"],
    ]) {
      const { project } = world.runtime;
      const documents = new Map([...project.documents, ...renameDocument(project, `${kind}:${from}`, to)]);
      expect(world.reload(documents.values(), [{ what: "document", kind, from, to }]).applied).toBe(true);
    }
    expect(world.run(60).places()).toEqual(["-2 0", "0 0"]);
    expect(world.all("blade").map(({ entity }) => entity)).toEqual([sword.entity]);
  });

  test("keeps a renamed role with members who have outlived their squad", () => {
    const world = armed({ banner: { hittable: true } }).run(120);
    world.kill(world.of("banner"));
    const roles = { defender: { weapon: "sword" }, wizard: { weapon: "staff" } };
    const rename = { what: "name", kind: "role", scopes: ["scenario:play"], from: "mage", to: "wizard" };
    world.run(2).edit({ "formation:shape": { roles } }, [rename]);
    expect(weapons(world.run(2))).toEqual(["sword", "staff", "staff"]);
  });

  test("is sketched as slots in the colours of their roles", () => {
    const world = armed().run(120);
    const { figures, readouts } = world.runtime.sketch(world.named("banner"));
    const circles = figures.filter(({ shape, node }) => shape === "circle" && node === "holdFormation");
    expect(circles.map(({ at, color }) => `${at.x} ${color}`)).toEqual(["50 #112233", "49 #445566", "48 #445566"]);
    expect(readouts).toContainEqual(expect.objectContaining({ node: "columnShape", text: "3 slots" }));
  });
});
