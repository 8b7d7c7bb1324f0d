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

const big = [document("level", "field", { width: 80, height: 52 })];

test("the wheel keeps the point under it in its place, and turned back it leaves the view as it was", async () => {
  const { viewport } = await viewing([...big, yard({ level: "field" })]);
  viewport.zoom(8, { x: 100, y: 200 });
  expect(viewport.follow(FRAME).scale).toBe(20);
  expect(viewport.camera.toScreen({ x: 20, y: 40 })).toEqual({ x: 100, y: 200 });
  viewport.zoom(-50, { x: 300, y: 10 });
  expect([viewport.camera.scale, viewport.lens.isPlain]).toEqual([5, true]);
  expect(viewport.camera.toScreen({ x: 0, y: 0 })).toEqual({ x: 0, y: 0 });
});

test("a followed agent is close and in the middle, also after a restart, until the view is reset", async () => {
  const { viewport, session, frames, first, figure } = await viewing([...big, yard({ level: "field" })]);
  session.receive({ type: "select", entity: first().entity });
  viewport.change("follow");
  frames(60);
  const middle = { x: expect.closeTo(200), y: expect.closeTo(130) };
  expect(viewport.follow(10).toScreen(figure().ground)).toEqual(middle);
  expect(260 / viewport.camera.scale).toBeCloseTo(8, 0);
  session.restart();
  expect(viewport.follow().toScreen(figure().ground)).toEqual(middle);
  viewport.change("reset");
  expect(viewport.camera.visible).toEqual({ left: 0, top: 0, right: 80, bottom: 52 });
});

test("an agent is followed when it is revealed, but only if it was out of view", async () => {
  const spawns = [5, 70].map((x) => ({ name: `at ${x}`, actor: "walker", position: [x, 26] }));
  const camera = { follow: "at 5", view: [20, 13] };
  const { viewport, session } = await viewing([...big, yard({ level: "field", spawns, camera })]);
  const watchNext = () => {
    session.receive({ type: "watch", actor: "walker" });
    viewport.reveal();
    return viewport.camera.x;
  };
  expect([watchNext(), viewport.lens.isPlain]).toEqual([10, true]);
  expect([watchNext(), watchNext(), viewport.lens.follows]).toEqual([70, 5, true]);
});

test("a dragged view stops at the level's edge, and comes away from it at once", async () => {
  const { viewport } = await viewing([...big, yard({ level: "field" })]);
  viewport.zoom(4, { x: 200, y: 130 });
  viewport.pan(5000, 0);
  viewport.pan(-30, 0);
  expect(viewport.camera.visible.left).toBe(3);
});

test("a look that is not visible is clicked only with the overlays, and can always be watched by its actor", async () => {
  const { viewport, session, last } = await viewing([walker({ look: { visible: false } }), standing([5, 5], [9, 5])]);
  const [left, right] = viewport.entities().map(({ view }) => view.entity);
  expect(viewport.entityAt({ x: 100, y: 95 })).toBe(NONE);
  const watched = ["walker", "walker", "nobody", "walker"].map((actor) => {
    session.receive({ type: "watch", actor });
    return session.selected;
  });
  expect(watched).toEqual([left, right, right, left]);
  expect(last("absent")?.actor).toBe("nobody");
  session.receive({ type: "overlays", shown: true });
  expect(viewport.entityAt({ x: 100, y: 95 })).toBe(left);
});

test.each([1, 3])("with %i ticks a frame, arrows stay on the drawn agent and its goal stands still", async (ticks) => {
  const nodes = { drive: { type: "drive", children: ["go"] }, go: { type: "seek", params: { target: [19, 5] } } };
  const graph = document("steering", "chase", { root: "drive", nodes });
  const { viewport, session, first, figure } = await viewing([graph, walker({ graph: "chase" })]);
  session.receive({ type: "select", entity: first().entity });
  for (let frame = 0; frame < 10; frame++) {
    session.advance((ticks + 0.3) * FRAME);
    const strokes = viewport.strokes().filter(({ node }) => node === "go");
    expect(strokes.find(({ shape }) => shape === "arrow").from).toEqual(figure().ground);
    expect(strokes.find(({ shape }) => shape === "cross").from).toEqual({ x: 19, y: 5 });
    expect(session.sketches.before.agent.x).toBe(first().previousX);
  }
});
