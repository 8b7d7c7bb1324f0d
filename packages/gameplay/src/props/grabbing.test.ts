import { wrapDegrees } from "@rehearse/bt-core";
import { beforeAll, describe, expect, test } from "vitest";
import { at, expr } from "../world/world.fixture.ts";
import { loadPhysics } from "./engine.ts";
import { prop, worker, workshop } from "./props.fixture.ts";

beforeAll(loadPhysics);

const near = (value: number, digits = 2) => expect.closeTo(value, digits);
const radians = (degrees: number) => (degrees * Math.PI) / 180;

/** The held point, ahead of the prop's middle and to its right. */
function spotHeld(world, name = "box") {
  const [{ x, y, heading }, hand] = [world.of(name), world.value("self.heldPoint", "worker")];
  const [cos, sin] = [Math.cos(radians(heading)), Math.sin(radians(heading))];
  return [(hand.x - x) * cos + (hand.y - y) * sin, (hand.y - y) * cos - (hand.x - x) * sin];
}

/** A box at (12, 10) turned by `angle`, with the worker's ray on the line y = 10 + `aside`. */
function holding(values, aside = 0, angle = 0, hands = worker(), level = {}) {
  const spawns = [at("worker", 10, 10 + aside), at("box", 12, 10, { heading: angle })];
  const world = workshop([prop("box", values)], spawns, level, hands);
  world.press("grab");
  return world;
}

describe("the ray", () => {
  test("takes the first prop on it, and not one beside it or behind that", () => {
    const spawns = [at("box", 12, 10, { name: "far" }), at("box", 11, 10, { name: "first" }), at("box", 10, 11)];
    const world = workshop([prop("box", { length: 0.5, width: 0.5 })], spawns);
    expect(world.value("self.grabbable", "worker")).toBe(world.named("first"));
    world.press("grab");
    expect(world.value("self.carried", "worker")).toBe(world.named("first"));
    expect(world.value("self.holder", "first")).toBe(world.named("worker"));
    expect(world.events).toEqual(["grabbed", "grabbed"]);
  });

  test.each([
    ["is beyond the arm's length", {}, 13.1, {}, "its ray meets no prop"],
    ["is behind a wall", {}, 12, { walls: [{ x: 10.8, y: 5, width: 0.1, height: 10 }] }, "its ray meets no prop"],
    ["is never grabbed", { grab: "never" }, 12, {}, "Box cannot be grabbed"],
  ])("leaves a prop that %s, and says why", (_, values, x, level, reason) => {
    const world = workshop([prop("box", values)], [at("box", x, 10)], level);
    const read = world.watch("worker");
    world.press("grab");
    expect(read("grab")).toMatchObject({ status: "failure", reason });
  });
});

// The ray runs along y = 10 + aside and meets the box's near side, whose middle is 0.5 m before the box's own.
const CASES = [-0.25, 0.25].flatMap((aside) => [0, 20].map((angle) => ({ aside, angle })));
const hitOn = ({ aside, angle }) => [-0.5, (aside + 0.5 * Math.sin(radians(angle))) / Math.cos(radians(angle))];

describe.each(CASES)("a box that is hit $aside m off its middle, standing at $angle°", (start) => {
  const carried = (values) => {
    const world = holding(values, start.aside, start.angle);
    world.face(90);
    return world.run(300);
  };
  const handle = { x: near(10), y: near(10 + start.aside + 1.2) };

  test("is held at its anchor by the fixed anchor, wherever the ray met it", () => {
    const world = carried({ grab: "fixed anchor", anchor: [0.1, -0.5] });
    expect(spotHeld(world)).toEqual([near(0.1), near(-0.5)]);
    expect(world.value("self.heldPoint", "worker")).toMatchObject(handle);
  });

  test("is held by the very point by the hit point, and keeps its angle to the holder", () => {
    const world = carried({ grab: "hit point" });
    expect(spotHeld(world)).toEqual(hitOn(start).map((metres) => near(metres)));
    expect(world.value("self.heldPoint", "worker")).toMatchObject(handle);
    expect(world.of("box").heading).toBeCloseTo(90 + start.angle, 0);
  });

  test("is held by the very point when aligned, and turns square to the holder", () => {
    const world = carried({ grab: "hit point, aligned" });
    expect(spotHeld(world)).toEqual(hitOn(start).map((metres) => near(metres)));
    expect(world.value("self.heldPoint", "worker")).toMatchObject(handle);
    expect(world.of("box").heading).toBeCloseTo(90, 0);
  });
});

test.each([
  [70, 90],
  [-115, -90],
  [165, 180],
])("an aligned plank that lay at %d° is held at %d°, with the side that was hit to the holder", (angle, held) => {
  const world = holding({ grab: "hit point, aligned", length: 2, width: held === 180 ? 0.8 : 0.3 }, 0.1, angle).run(
    180,
  );
  expect(wrapDegrees(world.of("box").heading - held)).toBeCloseTo(0, 0);
});

test("an aligned round prop turns by its axis that is nearest to the normal", () => {
  expect(holding({ grab: "hit point, aligned", shape: "round" }, 0, 70).run(180).of("box").heading).toBeCloseTo(90, 0);
});

describe("the handle", () => {
  /** The most that the prop trails its place, and how far its angle strays, during a turn of 120°. */
  function turnWith(mass: number, rate: number, grab = "hit point") {
    const world = holding({ mass, grab }, 0, 0, worker({}, rate)).run(240);
    world.face(120);
    const seen = Array.from({ length: 240 }, () => {
      world.step();
      const [{ heading }, hand] = [world.of("worker"), world.value("self.heldPoint", "worker")];
      return {
        lag: heading - (Math.atan2(hand.y - 10, hand.x - 10) * 180) / Math.PI,
        twist: Math.abs(wrapDegrees(world.of("box").heading - heading)),
      };
    });
    const lags = seen.map(({ lag }) => lag);
    return {
      lag: Math.max(...lags),
      overshoot: -Math.min(...lags),
      twist: Math.max(...seen.map(({ twist }) => twist)),
    };
  }

  test("lags more the faster the holder turns and the heavier the prop, and swings past", () => {
    const [slow, fast, heavy] = [turnWith(10, 90), turnWith(10, 360), turnWith(40, 360)];
    expect(fast.lag).toBeGreaterThan(2 * slow.lag);
    expect(heavy.lag).toBeGreaterThan(1.3 * fast.lag);
    expect(fast.overshoot).toBeGreaterThan(2);
  });

  test("lets a prop held at the hit point swing, and keeps an aligned one square", () => {
    expect(turnWith(10, 360).twist).toBeGreaterThan(20);
    expect(turnWith(10, 360, "hit point, aligned").twist).toBeLessThan(8);
  });

  test("holds at the prop's own distance, which the wheel changes within the arm's reach", () => {
    const world = holding({ holdDistance: 1.6 });
    const after = (...presses) => {
      for (const action of presses) world.press(action);
      return world.run(120).value("self.heldPoint.x - self.x", "worker");
    };
    expect([after(), after("out"), after("out", "out", "out"), after("in")]).toEqual(
      [1.6, 2.1, 2.5, 2].map((x) => near(x)),
    );
    expect(after("in", "in", "in", "in", "in")).toBeCloseTo(0.4 + 0.25, 1);
  });

  test("follows an edit of the hold distance while it holds", () => {
    const world = holding({}).run(60);
    world.edit({ "actor:box": { prop: { shape: "box", holdDistance: 2 } } });
    expect(world.run(120).value("self.heldPoint.x", "worker")).toBeCloseTo(12, 2);
  });

  test("stays finite and settles at any strength and mass", () => {
    for (const [strength, mass] of [
      [1_000_000, 0.1],
      [1_000_000, 10_000],
    ]) {
      const world = holding({ mass }, 0.2, 0, worker({ arm: { strength } }));
      world.face(60);
      expect(world.run(400).value("distance(self, self.heldPoint)", "worker")).toBeCloseTo(1.2, 1);
    }
  });

  test("cannot pull a prop through a wall, and lets go once it has snagged", () => {
    const world = holding({}, 0, 0, worker(), { walls: [{ x: 11, y: 11, width: 5, height: 0.02 }] }).run(60);
    world.face(0);
    world.walk(0, 1);
    expect(world.run(25).value("self.isCarrying", "worker")).toBe(true);
    world.run(65);
    expect(world.events.slice(2)).toEqual(["snagged", "snagged"]);
    expect([world.value("self.isCarrying", "worker"), world.of("box").y < 11]).toEqual([false, true]);
  });

  test("pushes another prop aside with the one that it holds", () => {
    const world = workshop([prop("box")], [at("box", 12, 10), at("box", 14, 10, { name: "other" })]);
    world.press("grab");
    world.face(0);
    world.walk(1, 0);
    world.run(90);
    expect(world.of("other").x).toBeGreaterThan(15);
    expect(world.value('distance(named("box"), named("other"))')).toBeGreaterThan(0.95);
  });

  test.each(["worker", "box"])("is over when the %s is gone", (gone) => {
    const world = holding({}).run(30);
    world.stage.population.life.fate[world.named(gone)] = 2;
    world.run(60);
    if (gone === "box") expect(world.value("self.isCarrying", "worker")).toBe(false);
    else expect([world.value("exists(self.holder)", "box"), world.of("box").z]).toEqual([false, 0]);
  });
});

describe("letting go", () => {
  const refusal = (world) => {
    const read = world.watch("worker");
    world.press("drop");
    return read("dropProp").reason;
  };

  test("a dropped prop comes down where it was", () => {
    const world = holding({}).run(120);
    expect(world.of("box").z).toBeCloseTo(0.25);
    expect(refusal(world)).toBeUndefined();
    expect(world.run(30).of("box")).toMatchObject({ x: near(11.7), y: near(10), z: 0 });
    expect(world.events.slice(2)).toEqual(["dropped", "dropped"]);
  });

  test("is refused in the air, over a drop, and against the prop's own condition", () => {
    const jumping = holding({}).run(30);
    jumping.press("jump");
    expect(refusal(jumping)).toBe("it is in the air");
    const floors = [{ x: 5, y: 5, width: 10, height: 5.6 }];
    const atLedge = holding({}, 0, 0, worker(), { ground: false, floors });
    atLedge.face(90);
    expect(refusal(atLedge.run(90))).toBe("Box hangs over a drop");
    const fussy = holding({ dropWhen: expr("self.y > 11") }).run(30);
    expect([refusal(fussy), fussy.value("self.canDrop", "worker")]).toEqual(["Box cannot be dropped now", false]);
    fussy.face(90);
    expect(refusal(fussy.run(90))).toBeUndefined();
  });

  // It flies for 0.37 s from 0.25 m up at 3 m/s, and then brakes over v² / 2a. At four times the mass: 0.25 s, at half the speed.
  test.each([
    [10, 9 * 0.368 + 81 / 24],
    [40, 4.5 * 0.25 + 20.25 / 24],
  ])("a thrown prop of %d kg flies and slides %d m", (mass, metres) => {
    const world = holding({ mass }).run(240);
    world.press("throw");
    expect(Math.abs(world.run(120).of("box").x - 11.7 - metres)).toBeLessThan(0.3);
    expect([world.of("box").speed, ...world.events.slice(2)]).toEqual([0, "thrown", "thrown"]);
  });
});

describe.each([11.3, 12.6])("a hinged door that is hit at x = %d", (x) => {
  const DOOR = {
    length: 2,
    width: 0.2,
    grab: "fixed anchor",
    anchor: [0.9, 0],
    hinge: { hinged: true, at: [-1, 0], left: 80 },
  };

  test.each([0, -15])("from %d°, is pushed open by its knob, keeps its hinge and stops at its limit", (heading) => {
    const spawns = [at("worker", x, 11.4, { heading: -90 }), at("box", 12, 10, { heading })];
    const world = workshop([prop("box", DOOR)], spawns, {}, worker({ arm: { length: 4, snag: 4 } }));
    const endAt = (sign: number) => {
      const door = world.of("box");
      return [door.x + sign * Math.cos(radians(door.heading)), door.y + sign * Math.sin(radians(door.heading))];
    };
    const hinge = endAt(-1);
    world.face(-90);
    world.press("grab");
    expect(spotHeld(world)).toEqual([near(0.9), near(0)]);
    for (let notch = 0; notch < 6; notch++) world.press("out");
    expect(world.run(120).of("box").heading - heading).toBeLessThan(-45);
    world.press("drop");
    world.fling("box", 0, 0, -40);
    expect(world.run(8).of("box").heading - heading).toBeGreaterThan(-82);
    expect(endAt(-1)).toEqual(hinge.map((metres) => near(metres, 1)));
    expect(world.of("box").z).toBe(0);
  });
});

test("a door that is grabbed beside its hinge stays held, until the holder has walked out of reach", () => {
  const door = {
    length: 3,
    width: 0.2,
    grab: "fixed anchor",
    anchor: [1.4, 0],
    hinge: { hinged: true, at: [-1.5, 0] },
  };
  const world = workshop([prop("box", door)], [at("box", 11.7, 11.4, { heading: 90 })]);
  world.face(0);
  world.press("grab");
  expect(world.run(180).value("self.isCarrying", "worker")).toBe(true);
  world.walk(-1, 0);
  expect(world.run(180).events.at(-1)).toBe("snagged");
});
