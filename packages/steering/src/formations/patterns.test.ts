import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { moveInShape, previewPattern, roleColor } from "./index.ts";
import { formation, node, places, plainGame, projectOf, rounded, slotsOf } from "./patterns.fixture.ts";

const SHAPES = ["vShape", "circleShape", "lineShape", "columnShape", "gridShape", "placedSlots"];
const column = node("columnShape", { spacing: 1 });
const turns = (slots) => slots.map(({ turn }) => rounded(turn));
const roles = (slots) => slots.map(({ role }) => role || "-").join("");
const as = (role: string, input = column) => node("giveRole", { role }, input);

function leastGap(slots) {
  const gaps = slots.flatMap((a, index) =>
    slots.slice(0, index).map((b) => Math.hypot(a.ahead - b.ahead, a.right - b.right)),
  );
  return Math.min(...gaps);
}

describe("shapes", () => {
  // biome-ignore format: a table
  test.each([
    ["vShape", { spacing: 2, angle: 60 }, [[0, 0], [-1.732, 1], [-1.732, -1], [-3.464, 2]]],
    ["circleShape", { radius: 2 }, [[2, 0], [0, 2], [0, -2], [-2, 0]]],
    ["lineShape", { spacing: 2 }, [[0, 0], [0, 2], [0, -2]]],
    ["lineShape", { spacing: 2 }, [[0, -1], [0, 1], [0, -3], [0, 3]]],
    ["columnShape", { spacing: 2 }, [[0, 0], [-2, 0], [-4, 0]]],
    ["gridShape", { columns: 3, spacing: 2, depth: 1 }, [[0, 0], [0, 2], [0, -2], [-1, -1], [-1, 1]]],
    ["placedSlots", { slots: [{ ahead: 1 }, { right: -2 }, { ahead: 9 }] }, [[1, 0], [0, -2]]],
  ])("%s with %j", (type, params, expected) => {
    expect(places(slotsOf(node(type, params), expected.length))).toEqual(expected);
  });

  test("a circle faces out or in, and grows to keep its spacing", () => {
    expect(turns(slotsOf(node("circleShape"), 3))).toEqual([0, 120, -120]);
    expect(turns(slotsOf(node("circleShape", { facing: "inwards" }), 3))).toEqual([180, -60, 60]);
    // A hexagon's side is its radius.
    expect(places(slotsOf(node("circleShape", { radius: 1, spacing: 3 }), 6))[0]).toEqual([3, 0]);
  });

  test("an adjustment follows its slot through every head count that has it", () => {
    const adjustments = [{ slot: 3, ahead: 0.5, right: 1, turn: 90, role: "a" }];
    const { slotsFor } = plainGame(node("columnShape", { spacing: 1, adjustments }));
    expect(roles(slotsFor(2))).toBe("--");
    for (const count of [3, 12])
      expect(slotsFor(count)[2]).toMatchObject({ ahead: -1.5, right: 1, turn: 90, role: "a" });
  });

  test("those whom a pattern has no slot for stand in a rank behind it", () => {
    const slots = slotsOf(node("placedSlots", { slots: [{ ahead: -1 }] }), 3);
    expect(places(slots).flat()).toEqual([-1, 0, -2.5, -0.75, -2.5, 0.75]);
  });

  test("a leader on the anchor takes the slot that it covers", () => {
    expect(places(slotsOf(column, 2, 0.5)).flat()).toEqual([-1, 0, -2, 0]);
    expect(places(slotsOf(node("circleShape"), 2, 0.5)).flat()).toEqual([2, 0, -2, 0]);
  });
});

describe("transforms", () => {
  const wing = node("placedSlots", { slots: [{ ahead: 2 }, { ahead: 1, right: 1, turn: 30 }, { right: 2 }] });

  test("offset and rotate apply from the shape outwards", () => {
    const slots = slotsOf(node("rotateSlots", { angle: 90 }, node("offsetSlots", { ahead: 3, right: 1 }, column)), 2);
    expect(places(slots).flat()).toEqual([-1, 3, -1, 2]);
    expect(turns(slots)).toEqual([90, 90]);
  });

  test("a mirror doubles all but the slots on its axis, or only turns its input over", () => {
    const doubled = slotsOf(node("mirrorSlots", {}, wing), 4);
    expect(places(doubled).flat()).toEqual([2, 0, 1, 1, 1, -1, 0, 2]);
    expect(turns(doubled)).toEqual([0, 30, -30, 0]);
    const flipped = slotsOf(node("mirrorSlots", { both: false, swap: "front and back" }, wing), 2);
    expect(places(flipped).flat()).toEqual([-2, 0, -1, 1]);
    expect(turns(flipped)).toEqual([180, 150]);
  });

  test("a role goes to a share of the slots, and an outer one to the rest", () => {
    const { slotsFor } = plainGame(
      as("m", node("giveRole", { role: "d", to: "the front", share: 40 }, node("vShape"))),
    );
    expect([1, 5, 12].map((count) => roles(slotsFor(count)))).toEqual(["d", "ddmmm", "dddddmmmmmmm"]);
    expect(roles(slotsOf(node("giveRole", { role: "o", to: "the outside" }, node("lineShape")), 4))).toBe("--oo");
    expect(roles(slotsOf(node("giveRole", { role: "b", to: "the back", share: 25 }, column), 4))).toBe("---b");
  });

  test("a merge serves fixed numbers first, and divides the rest by shares", () => {
    const params = { fixed: { giveRole: 1 }, shares: { giveRole: 0, giveRole2: 2 } };
    const { slotsFor } = plainGame(node("mergeSlots", params, as("l"), as("d"), as("m")));
    expect([0, 1, 2, 3, 4, 7].map((count) => roles(slotsFor(count)))).toEqual([
      "",
      "l",
      "ld",
      "ldm",
      "lddm",
      "lddddmm",
    ]);
  });

  test("what one input of a merge has no slots for goes to the others", () => {
    expect(roles(slotsOf(node("mergeSlots", {}, as("c"), as("w", wing)), 10))).toBe("cccccccwww");
  });
});

describe("any pattern", () => {
  test.each(SHAPES)("%s gives 0, 1 and 2 members distinct finite slots near the anchor", (type) => {
    const shape = node(type);
    const wrapped = ["offsetSlots", "rotateSlots", "mirrorSlots"].map((transform) => node(transform, {}, shape));
    for (const root of [shape, ...wrapped, as("a", shape), node("mergeSlots", {}, shape, shape)]) {
      for (const count of [0, 1, 2]) {
        const slots = slotsOf(root, count);
        expect(slots).toHaveLength(count);
        for (const { ahead, right } of slots) expect(Math.hypot(ahead, right)).toBeLessThanOrEqual(3);
        expect(leastGap(slots)).toBeGreaterThanOrEqual(1);
      }
    }
  });

  test("gives every head count that many distinct finite slots", () => {
    const metres = fc.integer({ min: -3, max: 3 });
    const { pattern } = fc.letrec((tie) => ({
      pattern: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(...SHAPES).map((type) => node(type)),
        fc
          .tuple(metres, metres, tie("pattern"))
          .map(([ahead, right, input]) => node("offsetSlots", { ahead, right }, input)),
        fc.tuple(metres, tie("pattern")).map(([eighths, input]) => node("rotateSlots", { angle: eighths * 45 }, input)),
        tie("pattern").map((input) => node("mirrorSlots", {}, input)),
        fc.array(tie("pattern"), { minLength: 1, maxLength: 3 }).map((inputs) => node("mergeSlots", {}, ...inputs)),
      ),
    }));
    const holds = (root, count) => {
      const slots = slotsOf(root, count);
      expect(slots).toHaveLength(count);
      expect(slots.every(({ ahead, right, turn }) => Number.isFinite(ahead + right + turn))).toBe(true);
      expect(leastGap(slots)).toBeGreaterThan(0.09);
    };
    fc.assert(fc.property(pattern, fc.nat(30), holds));
  });

  test("bounds its work under mirrors that each ask again", () => {
    let root = column;
    for (let depth = 0; depth < 60; depth++) root = node("mirrorSlots", {}, root);
    expect(slotsOf(root, 20)).toHaveLength(20);
  });

  test("takes numbers from expressions, and shows its nodes as running", () => {
    const spacing = { expr: "gap * headCount()" };
    const { runtime, slotsFor } = plainGame(node("columnShape", { spacing }), {
      blackboard: { gap: { type: "number", default: 1 } },
    });
    expect(slotsFor(2)[1].ahead).toBe(-2);
    runtime.write(0, "gap", 3);
    expect(slotsFor(2)[1].ahead).toBe(-6);
    expect(runtime.running(0).map(({ node }) => node)).toEqual(["hold", "columnShape"]);
  });

  test("fails when one of its nodes does", () => {
    expect(
      slotsOf(node("mergeSlots", {}, column, node("lineShape", { spacing: { expr: "0 / 0" } })), 2),
    ).toBeUndefined();
  });
});

describe("a preview", () => {
  const preview = (root, count, fields = {}) =>
    previewPattern(projectOf(formation(root, fields)), "formation:shape", count);

  test("has the slots of the game, and the nodes that each came through", () => {
    const root = node("mergeSlots", {}, as("a"), node("circleShape"));
    const { slots } = preview(root, 3);
    expect(places(slots)).toEqual(places(slotsOf(root, 3)));
    expect(slots.map(({ origin }) => `${origin.number} ${origin.nodes}`)).toEqual([
      "1 columnShape,giveRole,mergeSlots",
      "2 columnShape,giveRole,mergeSlots",
      "1 circleShape,mergeSlots",
    ]);
  });

  test("uses the defaults of keys, and a field's default for what only a game knows", () => {
    const root = node(
      "offsetSlots",
      { right: { expr: "gap" } },
      node("columnShape", { spacing: { expr: "self.health" } }),
    );
    const { slots, guessed } = preview(root, 2, { blackboard: { gap: { type: "number", default: 4 } } });
    expect(places(slots)[1]).toEqual([-1.5, 4]);
    expect(guessed).toEqual(["columnShape"]);
  });

  test("has no slots for a graph with errors", () => {
    expect(preview(node("offsetSlots"), 2).slots).toBeUndefined();
  });

  test("takes a move back through rotations and mirrors to the shape", () => {
    const around = (shape) =>
      node(
        "rotateSlots",
        { angle: 20 },
        node("mirrorSlots", { both: false, swap: "front and back" }, node("rotateSlots", { angle: 50 }, shape)),
      );
    const [before] = preview(around(column), 1).slots;
    const adjustments = [{ slot: 1, ...moveInShape(before, { ahead: 1, right: 2 }) }];
    expect(places(preview(around(node("columnShape", { adjustments })), 1).slots)).toEqual([[1, 2]]);
  });
});

test("a role has its declared colour, and one of its own without", () => {
  expect(roleColor({ mage: { color: "#112233" } }, "mage")).toBe("#112233");
  expect(new Set(["", "mage", "constructor"].map((role) => roleColor({}, role))).size).toBe(3);
});
