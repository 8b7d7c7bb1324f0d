import { describe, expect, test } from "vitest";
import { actor, at, expr, node, sequence } from "../world/world.fixture.ts";
import { formation, guarded, hold, muster, squad } from "./squads.fixture.ts";

/** Five in a V of 90°, 1.5 m apart, that faces +x. */
const V = ["-1.1 -1.1", "-1.1 1.1", "-2.1 -2.1", "-2.1 2.1", "0 0"];
const isFormed = (world) => world.value("self.formedUp", "banner");
const wallWithDoor = (door) => ({
  walls: [
    { x: 55, y: 0, width: 1, height: 49.25 },
    { x: 55, y: 50.75, width: 1, height: 49.25 },
  ],
  regions: [{ name: "gate", x: 55, y: 49.25, width: 1, height: 1.5, door: true, ...door }],
});

describe("a squad", () => {
  test("forms up, stands still and aligns with its slots", () => {
    const world = squad({ shape: node("circleShape"), musters: [muster(4)] }).run(180);
    expect(world.places()).toEqual(["-2 0", "0 -2", "0 2", "2 0"]);
    for (const { x, y, heading, speed } of world.all()) {
      expect(Math.cos(Math.atan2(y - 50, x - 50) - (heading * Math.PI) / 180)).toBeCloseTo(1, 4);
      expect(speed).toBe(0);
    }
  });

  test("marches at its anchor's full speed without falling behind", () => {
    const world = squad().run(180);
    world.send(80, 50);
    world.run(300);
    expect(world.place("banner")[0]).toBeCloseTo(60, 1);
    expect(world.places()).toEqual(V);
  });

  test("faces a target that is near, and its slots again once it is gone", () => {
    const soldier = { root: node("keepSlot", { face: expr("nearestEnemy()"), within: 6 }) };
    const foes = {
      more: [actor("foe", { team: "players" })],
      spawns: [at("foe", 50, 55), at("foe", 50, 43, { name: "far" })],
    };
    const world = squad({ musters: [muster(1)], soldier, ...foes }).run(120);
    expect(world.all()[0].heading).toBeCloseTo(90, 0);
    world.kill(world.of("foe"));
    expect(world.run(60).all()[0].heading).toBeCloseTo(0);
  });

  test("turns its whole pattern towards a target", () => {
    const foe = { more: [actor("foe")], spawns: [at("foe", 50, 70)] };
    const world = squad({
      shape: node("columnShape"),
      musters: [muster(2)],
      holding: hold({ face: expr('named("foe")') }),
      ...foe,
    });
    expect(world.run(120).places()).toEqual(["0 -1.5", "0 0"]);
  });

  test.each([
    ["a V", guarded(node("vShape")), 7],
    ["a grid", guarded(node("gridShape")), 12],
    ["a line", node("lineShape"), 6],
    ["a column", guarded(node("columnShape")), 5],
    ["a circle", guarded(node("circleShape")), 8],
  ])("in %s turns round smoothly, and nobody walks through another", (_, shape, count) => {
    const world = squad({ shape, musters: [muster(count)] }).run(300);
    const before = world.places().map((place) =>
      place
        .split(" ")
        .map((metres) => 0 - metres)
        .join(" "),
    );
    const facing = () => world.stage.squads.byAnchor.get(world.named("banner")).facing;
    let last = facing();
    world.send(38, 50);
    const closest = world.closestOver(900, () => {
      expect(Math.abs(Math.abs(facing()) - Math.abs(last))).toBeLessThanOrEqual(1.5 + 1e-9);
      last = facing();
    });
    // Bodies touch at 0.8 m.
    expect(closest).toBeGreaterThan(0.7);
    expect(world.place("banner")).toEqual([38, 50]);
    expect(world.places()).toEqual(before.sort());
  });

  test.each([
    ["a V of 5", guarded(node("vShape")), 5],
    ["a V of 12", guarded(node("vShape")), 12],
    ["a line", node("lineShape"), 7],
    ["a grid", guarded(node("gridShape")), 12],
    ["a circle", node("circleShape"), 8],
  ])("in %s goes through a door and forms again beyond it", (_, shape, count) => {
    const world = squad({ shape, musters: [muster(count)], level: wallWithDoor({ open: true }) }).run(300);
    const before = world.places();
    world.send(70, 50);
    expect(world.closestOver(1200)).toBeGreaterThan(0.55);
    expect(world.place("banner")).toEqual([70, 50]);
    expect(world.places()).toEqual(before);
  });

  test("wheels no faster than its members can follow, whatever its turn rate", () => {
    const shape = guarded(node("columnShape"));
    const world = squad({ shape, musters: [muster(6)], holding: hold({ turnRate: 720 }) }).run(240);
    let lag = 0;
    world.send(45, 50);
    world.closestOver(400, () => {
      lag = Math.max(lag, ...world.all().map((member) => world.read("distance(self, self.slot)", member)));
    });
    // The slack is 2 m, and one tick at 12° moves the last slot by less than that again.
    expect(lag).toBeLessThan(4);
    expect(world.places()).toEqual(["0 0", "1.5 0", "3 0", "4.5 0", "6 0", "7.5 0"]);
  });

  test("in single file steps round each other when the back must go to the front", () => {
    const more = ["mage", "defender"].map((role) => actor(role, { extends: "soldier", role }));
    const file = node("columnShape", { spacing: 1 });
    const world = squad({ shape: guarded(file), musters: [muster(2, "mage"), muster(2, "defender")], more }).run(240);
    const reversed = node("giveRole", { role: "defender" }, node("giveRole", { role: "mage", to: "the front" }, file));
    world.edit({ "formation:shape": formation("shape", reversed) });
    expect(world.closestOver(180)).toBeGreaterThan(0.7);
    expect(world.places(world.all("mage"))).toEqual(["-1 0", "0 0"]);
  });

  test("climbs a narrow ramp, and keeps its slots on the floor above", () => {
    const level = {
      floors: [{ x: 58, y: 48, width: 12, height: 4, z: 2.5 }],
      ramps: [{ x: 53, y: 49, width: 5, height: 2, toZ: 2.5 }],
    };
    const world = squad({ musters: [muster(7)], level }).run(120);
    world.runtime.write(world.named("banner"), "goal", { x: 67, y: 50, z: 2.5 });
    expect(isFormed(world.run(900))).toBe(true);
    for (const { z } of world.all()) expect(z).toBeCloseTo(2.5);
    expect(world.notes).toEqual([]);
  });

  test("does not plug a door that it has to turn in", () => {
    const world = squad({
      shape: guarded(node("lineShape")),
      musters: [muster(9)],
      level: wallWithDoor({ open: true }),
    });
    world.send(60, 44);
    // The way is 13.5 m, which takes the anchor alone under 7 s.
    expect(world.run(15 * 60).place("banner")).toEqual([60, 44]);
    expect(isFormed(world)).toBe(true);
  });

  test("takes slots that are behind a wall to its own side of it, with room for each", () => {
    const level = { walls: [{ x: 40, y: 51, width: 20, height: 0.5 }] };
    const world = squad({ shape: node("lineShape"), musters: [muster(7)], level }).run(240);
    const slots = world.all().map((member) => world.read("self.slot", member));
    expect(Math.max(...slots.map(({ y }) => y))).toBeLessThan(51);
    expect(isFormed(world)).toBe(true);
    expect(world.closestOver(1)).toBeGreaterThan(0.78);
  });
});

describe("an anchor", () => {
  const stun = (world, ticks: number) => world.stage.combat.stun(world.all()[0].entity, world.tick, world.tick + ticks);

  test("goes no faster than its slowest member", () => {
    const world = squad({ soldier: { speed: 0.8 } }).run(400);
    world.send(90, 50);
    const start = world.run(300).of("banner").x;
    expect(world.run(300).of("banner").x - start).toBeCloseTo(5 * 0.8 * 1.25, 1);
  });

  test("waits for a straggler, but not for ever, and the straggler catches up", () => {
    const world = squad().run(180);
    stun(world, 480);
    world.send(70, 50);
    expect(world.run(180).of("banner").x).toBeLessThanOrEqual(52);
    expect(world.run(300).of("banner").x).toBeGreaterThan(56);
    expect(world.run(600).places()).toEqual(V);
  });

  test("with no patience waits for nobody", () => {
    const world = squad({ holding: hold({ patience: 0 }) }).run(180);
    stun(world, 480);
    world.send(70, 50);
    expect(world.run(240).of("banner").x).toBeCloseTo(58, 1);
  });

  test("goes on without one whom a door has shut out, whose node says why", () => {
    const world = squad({
      shape: node("columnShape", { spacing: 6 }),
      musters: [muster(2)],
      level: wallWithDoor({ open: true }),
    }).run(240);
    world.send(58, 50);
    world.run(360).stage.navigation.setOpen("gate", false);
    world.send(80, 50);
    world.run(1000);
    expect(world.place("banner")).toEqual([80, 50]);
    const [behind] = world.all().filter(({ x }) => x < 55);
    let why: string | undefined;
    world.runtime.observe({ ticked: (_place, _agent, _status, reason) => (why = reason) }, behind.entity);
    world.step();
    expect(why).toBe("there is no way to its slot");
  });

  test("that is a solid leader keeps its own place in the pattern", () => {
    expect(
      squad({ banner: { solid: true, root: sequence(muster(4), hold()) } })
        .run(240)
        .places(),
    ).toEqual(V.slice(0, 4));
  });

  test("switches patterns with its branches, and keeps its members", () => {
    const ring = node("guard", { when: expr("alarm") }, hold({ formation: "ring" }));
    const holding = node("reactiveSelector", {}, ring, hold());
    const world = squad({ holding, more: [formation("ring", node("circleShape"))] }).run(180);
    const members = world.all().map(({ entity }) => entity);
    world.runtime.write(world.named("banner"), "alarm", true);
    world.run(180);
    for (const { x, y } of world.all()) expect(Math.hypot(x - 50, y - 50)).toBeCloseTo(2, 1);
    world.runtime.write(world.named("banner"), "alarm", false);
    expect(world.run(180).places()).toEqual(V);
    expect(world.all().map(({ entity }) => entity)).toEqual(members);
  });
});
