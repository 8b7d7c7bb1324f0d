import { NONE } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { Gallery } from "../art/gallery.ts";
import { document, FRAME, playing, walker, yard } from "../session/session.fixture.ts";
import { centreOf } from "./figure.ts";
import { Viewport } from "./viewport.ts";

/** Every picture is 400 by 200. */
async function viewing(changed = [], pane = { width: 400, height: 260 }) {
  const link = playing(changed);
  const gallery = new Gallery(async (_, url) => ({ url, width: 400, height: 200 }));
  gallery.setUrls({ "art/walker.png": "walker" });
  gallery.picture("walker.png");
  await expect.poll(() => gallery.isLoading).toBe(false);
  const viewport = new Viewport(link.session, gallery, () => pane);
  return { ...link, viewport, figure: () => viewport.entities()[0].figure };
}

const standing = (...positions) => yard({ spawns: positions.map((position) => ({ actor: "walker", position })) });

test("between ticks a walker is drawn the same distance further on every frame", async () => {
  const { session, frames, figure } = await viewing();
  frames(2);
  for (let quarter = 1; quarter <= 12; quarter++) {
    session.advance(FRAME / 4);
    expect(figure().ground.x).toBeCloseTo(1.1 + quarter * 0.025);
  }
});

test("a paused game is drawn exactly where it stands", async () => {
  const { session, figure } = await viewing();
  session.advance(2.5 * FRAME);
  session.receive({ type: "pause" });
  expect(figure().ground.x).toBeCloseTo(1.2);
});

test("a figure has the proportions of one frame, and stands on its pivot above its shadow", async () => {
  const look = { image: "walker.png", scale: 2, pivot: [0.25, 1], hover: 0.5, sheet: { columns: 4, rows: 1 } };
  const { figure } = await viewing([walker({ look })]);
  expect(figure()).toMatchObject({ width: 2, height: 4, ground: { x: 1, y: 5 } });
  expect(centreOf(figure())).toEqual({ x: 1.5, y: 2.5 });
});

test.each([
  ["flip", 180, { mirrored: true, rotation: 0 }],
  ["flip", 30, { mirrored: false, rotation: 0 }],
  ["rotate", 90, { mirrored: false, rotation: Math.PI / 2 }],
  ["none", 180, { mirrored: false, rotation: 0 }],
])("facing %s at %i degrees is drawn as %o", async (facing, heading, drawn) => {
  const spawns = [{ actor: "walker", position: [5, 5], heading }];
  const { figure } = await viewing([walker({ look: { facing } }), yard({ spawns })]);
  expect(figure()).toMatchObject(drawn);
});

test.each([
  [{ width: 400, height: 260 }, { x: 0, y: 0 }, 20],
  [{ width: 1000, height: 130 }, { x: 400, y: 0 }, 10],
  [{ width: 200, height: 530 }, { x: 0, y: 200 }, 10],
])("a whole level of 20 by 13 m is centred in a pane of %o", async (pane, corner, scale) => {
  const camera = (await viewing([], pane)).viewport.follow();
  expect(camera.toScreen({ x: 0, y: 0 })).toEqual(corner);
  expect(camera.scale).toBe(scale);
});

test("a close camera stops at the level's edge, and trails its target until that stands still", async () => {
  const { viewport, frames } = await viewing([
    document("level", "field", { width: 100, height: 13 }),
    yard({ level: "field", camera: { follow: "first", view: [10, 6.5] } }),
  ]);
  expect(viewport.follow().visible.left).toBe(0);
  frames(300);
  const { x: goal } = viewport.entities()[0].view;
  const { x: first } = viewport.follow(FRAME);
  expect(first).toBeGreaterThan(5);
  expect(first).toBeLessThan(goal - 5);
  expect(viewport.follow(10).x).toBeCloseTo(goal);
});

test("a click takes the nearer of two agents, reaches a tiny one from nearby, and misses from afar", async () => {
  const { viewport } = await viewing([walker({ look: { scale: 0.1 } }), standing([5, 5], [6, 5])]);
  const [left, right] = viewport.entities().map(({ view }) => view.entity);
  expect([85, 108, 112, 135, 145].map((x) => viewport.entityAt({ x, y: 100 }))).toEqual([
    left,
    left,
    right,
    right,
    NONE,
  ]);
});

test("a click on the head of a tall figure selects it, though its body is far below", async () => {
  const look = { image: "walker.png", scale: 2, pivot: [0.5, 1], sheet: { columns: 4, rows: 1 } };
  const { viewport } = await viewing([walker({ look }), standing([5, 5])]);
  expect(viewport.entityAt({ x: 100, y: 25 })).not.toBe(NONE);
});
