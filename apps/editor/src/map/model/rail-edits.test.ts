import { describe, expect, test } from "vitest";
import { duplicate } from "./clips.ts";
import { move, remove } from "./edits.ts";
import { levelScene, pick, scenarioScene } from "./maps.fixture.ts";
import { drawRail, linkEnd, middlesOf, putOnRails, railsAmong, selectedEnd } from "./rail-edits.ts";
import { stackAt, thingsIn } from "./scene.ts";
import { TOOLS } from "./tools.ts";

const MAIN = {
  name: "main",
  points: [
    [2, 2],
    [6, 2],
    [10, 2],
  ],
  decorations: [{ distance: 3 }],
};
const SPUR = {
  name: "spur",
  points: [
    [4, 8],
    [4, 4],
  ],
};
const yard = () => levelScene({ rails: [MAIN, SPUR] });
const idsOf = (things) => things.map(({ id }) => id);

/** Clicks with the rail tool, for as long as it goes on. */
function clicks(start, spots: number[][], selection = [], plain = false) {
  let edit = { content: start.content, selection, goesOn: true };
  for (const [x, y] of spots) edit = drawRail(start.showing(edit.content), { x, y }, { x, y }, edit.selection, plain);
  return { ...edit, rail: edit.content.rails.at(-1) };
}

describe("the rail tool", () => {
  test("adds a point with each click, and a click on the first closes the loop", () => {
    const points = [
      [1, 1],
      [5, 1],
      [5, 5],
    ];
    expect(clicks(levelScene({}), points)).toMatchObject({ rail: { name: "rail-1", points }, goesOn: true });
    const closed = clicks(levelScene({}), [...points, [1, 1]]);
    expect([closed.rail, closed.selection, closed.goesOn]).toEqual([
      { name: "rail-1", points, closed: true },
      ["rails/0"],
      undefined,
    ]);
  });

  test("links a rail that starts or ends on another, unless Shift is down", () => {
    const spots = [
      [8, 2.25],
      [8, 6],
      [4.25, 6],
    ];
    expect(clicks(yard(), spots).rail).toEqual({
      name: "rail-1",
      points: [
        [8, 2],
        [8, 6],
        [4, 6],
      ],
      startLink: "main",
      endLink: "spur",
      behaviour: "go to the end",
      atEnd: "move to the linked rail",
    });
    expect(clicks(yard(), spots, [], true).rail).toEqual({ name: "rail-1", points: spots });
  });

  test("goes on from whichever end is selected", () => {
    expect(
      clicks(
        yard(),
        [
          [4, 10],
          [6, 11],
        ],
        ["rails/1/points/0"],
      ).rail.points,
    ).toEqual([[6, 11], [4, 10], ...SPUR.points]);
  });
});

test("a click picks a point before the track, and a box takes the rail only if it holds all of it", () => {
  expect(
    [
      { x: 6, y: 2 },
      { x: 8, y: 2.3 },
      { x: 8, y: 3 },
    ].map((spot) => idsOf(stackAt(yard(), spot, 50))),
  ).toEqual([["rails/0/points/1", "rails/0"], ["rails/0"], []]);
  expect(idsOf(thingsIn(yard(), { left: 3, top: 6, right: 5, bottom: 9 }))).toEqual(["rails/1/points/0"]);
  expect(idsOf(thingsIn(yard(), { left: 3, top: 3, right: 5, bottom: 9 }))).toContain("rails/1");
});

test("a rail that is selected with its parts moves, copies and goes once", () => {
  const scene = yard();
  const all = pick(scene, "rails/0", "rails/0/points/1", "rails/0/decorations/0");
  const moved = {
    ...MAIN,
    points: [
      [3, 3],
      [7, 3],
      [11, 3],
    ],
  };
  expect(move(scene, all, { x: 1, y: 1 }).content.rails).toEqual([moved, SPUR]);
  expect(duplicate(scene, all, { x: 1, y: 1 }).content.rails).toEqual([MAIN, SPUR, { ...moved, name: "main-2" }]);
  expect(remove(scene, [...all, ...pick(scene, "rails/1/points/0")]).content.rails).toEqual([
    { ...SPUR, points: [[4, 4]] },
  ]);
});

test("a rail goes with its last point, but not with its last decoration", () => {
  const scene = yard();
  const gone = pick(scene, "rails/0/decorations/0", "rails/1/points/0", "rails/1/points/1");
  expect(remove(scene, gone).content.rails).toEqual([{ ...MAIN, decorations: [] }]);
});

test("a decoration is placed, dragged and copied by its distance along the rail", () => {
  const scene = yard();
  const spot = { x: 5, y: 7 };
  expect(TOOLS.railDecoration.draw(scene, { from: spot, to: spot }).content.rails[1].decorations).toEqual([
    { distance: 1, aside: 1 },
  ]);
  const lamp = pick(scene, "rails/0/decorations/0");
  expect(move(scene, lamp, { x: 2, y: -1 }).content.rails[0].decorations).toEqual([{ distance: 5, aside: -1 }]);
  expect(duplicate(scene, lamp, { x: 1, y: 0 }).content.rails[0].decorations).toEqual([
    { distance: 3 },
    { distance: 4 },
  ]);
});

test("an end is linked to the nearest rail and moved onto it, and a loop has a place for a point before its first", () => {
  const scene = yard();
  const { content } = linkEnd(scene, selectedEnd(scene, ["rails/1/points/1"]));
  expect(content.rails[1]).toMatchObject({
    endLink: "main",
    points: [
      [4, 8],
      [4, 2],
    ],
  });
  const ring = levelScene({
    rails: [
      {
        name: "ring",
        points: [
          [0, 0],
          [4, 0],
          [4, 4],
        ],
        closed: true,
        smooth: false,
      },
    ],
  });
  expect(middlesOf(railsAmong(ring, ring.things)[0]).at(-1)).toMatchObject({
    index: 3,
    at: { x: expect.closeTo(2), y: expect.closeTo(2) },
  });
});

test("a spawn that is placed on a rail rides it, and any other can be put on the nearest", () => {
  const scene = scenarioScene(
    { spawns: [{ actor: "rat", position: [6, 7], ride: { moving: false } }] },
    { rails: [MAIN, SPUR] },
  );
  const spot = { x: 8, y: 2.25 };
  expect(TOOLS.spawn.draw(scene, { from: spot, to: spot }, { actor: "rat" }).content.spawns[1]).toEqual({
    actor: "rat",
    position: [8, 2],
    ride: { rail: "main" },
  });
  expect(putOnRails(scene, scene.things).content.spawns).toEqual([
    { actor: "rat", position: [4, 7], ride: { moving: false, rail: "spur" } },
  ]);
});

test("rails that are wrong in any way are still on the map, at finite places", () => {
  const rails = [
    null,
    { points: "far" },
    { points: [] },
    { points: [["a", 1], 7, [3, 3]], decorations: [4, { distance: "x" }] },
  ];
  const { things } = levelScene({ rails });
  expect([things.length, things.every(({ body }) => Number.isFinite(body.x + body.y + body.width))]).toEqual([9, true]);
});
