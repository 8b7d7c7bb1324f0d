import { askGame, entitiesOf, untilLive } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { setField } from "./inspector-actions.ts";
import { documentOf, fileOf, open, saved, undo } from "./inspector-project.ts";
import { draw, mapOptions, navmeshStatus } from "./map-actions.ts";

const HALL = "level:hall";

// Two walkers go to and fro along y = 6, between x = 2 and x = 18.
const DOCUMENTS = {
  [HALL]: {
    width: 20,
    height: 12,
    markers: [
      { name: "west", position: [2, 6] },
      { name: "east", position: [18, 6] },
    ],
  },
  "tree:pace": {
    root: "both",
    nodes: {
      both: { type: "sequence", children: ["there", "back"] },
      there: { type: "moveTo", params: { target: { expr: 'marker("east")' } } },
      back: { type: "moveTo", params: { target: { expr: 'marker("west")' } } },
    },
  },
  "actor:walker": { graph: "pace", speed: 8, solid: false },
  "scenario:stroll": { level: "hall", spawns: [2, 6].map((x) => ({ actor: "walker", position: [x, 6] })) },
};

test.use({
  examples: false,
  files: Object.fromEntries(Object.entries(DOCUMENTS).map(([key, fields]) => [fileOf(key), documentOf(key, fields)])),
});

/** Where the first walker is seen on one whole walk from the west end to the east end. */
function nextCrossing(page) {
  return askGame(page, async (game) => {
    let seen = [];
    for (;;) {
      await new Promise(requestAnimationFrame);
      const [{ x, y, z }] = game.entities();
      if (x < 4) seen = [{ x, y, z }];
      else if (seen.length > 0) seen.push({ x, y, z });
      if (x > 16 && seen.length > 0) return seen;
    }
  });
}

const between = (trail, from, to) => trail.filter(({ x }) => x > from && x < to);
const most = (trail, axis) => Math.max(...trail.map((point) => point[axis]));
const least = (trail, axis) => Math.min(...trail.map((point) => point[axis]));

test("floors, a ramp and a wall are drawn while agents walk, and they find new ways", async ({ page, project }) => {
  await page.goto("/");
  await untilLive(page);
  await open(page, HALL);
  const walkers = async () => (await entitiesOf(page, "walker")).map(({ entity }) => entity);
  const before = await walkers();
  const landed = async (path, value) => {
    await saved(project, HALL, path).toMatchObject(value);
    await untilLive(page);
  };
  expect(most(await nextCrossing(page), "y")).toBeCloseTo(6, 0);

  // The wall leaves a gap at the bottom alone.
  await draw(page, "w", [8, 0], [9, 10]);
  await landed("walls", [{ x: 8, y: 0, width: 1, height: 10 }]);
  expect(most(await nextCrossing(page), "y")).toBeGreaterThan(9.5);

  // The east end goes up on a terrace, which a ramp at the top joins to a landing on the ground.
  await draw(page, "f", [15, 0], [20, 12]);
  await setField(mapOptions(page), "Elevation", 1.5);
  await expect(navmeshStatus(page)).toContainText("2 islands");
  await draw(page, "f", [9, 0], [11, 3]);
  await draw(page, "r", [11, 0], [15, 3]);
  await landed("ramps", [{ towards: "right", toZ: 1.5 }]);
  await expect(navmeshStatus(page)).toContainText("1 island");
  const climb = await nextCrossing(page);
  expect(least(between(climb, 11, 15), "y")).toBeLessThan(3);
  expect(climb.at(-1).z).toBeCloseTo(1.5, 1);

  for (let steps = 0; steps < 5; steps++) await undo(page);
  await saved(project, HALL, "walls").toBeUndefined();
  await untilLive(page);
  await nextCrossing(page);
  const straight = await nextCrossing(page);
  expect([least(straight, "y"), most(straight, "y"), most(straight, "z")]).toEqual(
    [6, 6, 0].map((n) => expect.closeTo(n, 0)),
  );
  expect(await walkers()).toEqual(before);
});
