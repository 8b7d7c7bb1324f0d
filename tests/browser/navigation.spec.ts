import { runScenario } from "@rehearse/gameplay";
import { expect, test } from "./fixture.ts";
import { openPaused, step } from "./game-actions.ts";

const documentOf = (kind: string, id: string, fields: object) => ({ format: 1, kind, id, ...fields });

/** Everything is turned, so that all of the baking's arithmetic reaches the walkers' positions. */
const DOCUMENTS = [
  documentOf("level", "crooked", {
    width: 20,
    height: 20,
    floors: [{ x: 12.3, y: 10, width: 4, height: 4, z: 1.5, angle: 25 }],
    ramps: [{ x: 7, y: 9, width: 6, height: 2, toZ: 1.5, angle: 25 }],
    walls: [{ x: 1, y: 13, width: 9, height: 0.4, angle: 37 }],
    regions: [{ name: "gate", x: 3, y: 5, width: 6, height: 0.5, angle: -19, door: true, open: false }],
  }),
  documentOf("tree", "climb", {
    root: "go",
    nodes: { go: { type: "moveTo", params: { target: [14.5, 12, 1.5] } } },
  }),
  documentOf("actor", "climber", { graph: "climb", speed: 5 }),
  documentOf("scenario", "ascent", { level: "crooked", spawners: [{ actor: "climber", batch: 30, total: 30 }] }),
];

test.use({
  examples: false,
  files: Object.fromEntries(DOCUMENTS.map((each) => [`${each.id}.${each.kind}.json`, each])),
});

test("Node and Chromium bake the same navmesh, and walk it alike", async ({ page }) => {
  const { hash, entities } = runScenario(DOCUMENTS, "ascent", { ticks: 300 });
  expect(entities.filter(({ z }) => z === 1.5).length).toBeGreaterThan(3);
  await openPaused(page, "ascent");
  await step(page, 300);
  expect(await page.evaluate(() => window.rehearse.hash())).toBe(hash);
});
