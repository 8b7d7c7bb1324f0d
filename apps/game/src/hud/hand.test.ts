import { expect, test } from "vitest";
import { Gallery } from "../art/gallery.ts";
import { document, playing, yard } from "../session/session.fixture.ts";
import { errandsOf } from "../stage/errands.ts";
import { Viewport } from "../view/viewport.ts";
import { Hand, subjectOf } from "./hand.ts";

const RULES = [
  { label: "Take {target}", on: "pickup", action: "act" },
  { label: "Eat {item}", on: "inventory item", actor: "bun", action: "act" },
  { label: "Go", action: "act", commands: "go" },
  { label: "Use {item}", gesture: "drag", action: "act" },
];

/** Every figure is a disc a metre wide, and the pane shows 20 pixels to a metre. A post stands in front of a coin. */
function pointing() {
  const thing = (id, type) => document("actor", id, { solid: false, hittable: false, item: { type } });
  const spawns = [
    { name: "hero", actor: "hero", position: [1, 5] },
    { name: "coin", actor: "coin", position: [10, 5] },
    { name: "post", actor: "post", position: [10, 5.1] },
  ];
  const link = playing([
    document("controls", "mouse", { buttons: { act: {} }, gestures: RULES }),
    document("commands", "go", {
      parameters: { point: { type: "point" } },
      root: "start",
      nodes: {
        start: { type: "commandSequence", children: ["walk"] },
        walk: { type: "moveTo", params: { target: { expr: "point" }, stopAt: 0 } },
      },
    }),
    document("actor", "hero", { speed: 6, controls: "mouse", inventory: [{ item: "coin" }, { item: "bun" }] }),
    ...[thing("coin", "pickup"), thing("bun", "pickup"), thing("post", "none")],
    yard({ spawns, player: "hero" }),
  ]);
  const viewport = new Viewport(link.session, new Gallery(() => Promise.reject()), () => ({ width: 400, height: 260 }));
  const hand = new Hand(link.session, viewport);
  const over = (place) => Object.assign(hand, { place });
  return { ...link, hand, at: (x, y) => over({ x: 20 * x, y: 20 * y }), on: (item) => over({ x: 0, y: 0, item }) };
}

test("a click means the thing that a rule is about, even behind another, and beside it the floor", () => {
  const { session, at } = pointing();
  expect(subjectOf(at(10, 4.7).intent())).toBe(session.world.named("coin"));
  expect(at(11, 4.7).intent().hint.label).toBe("Go");
});

test("a click takes an item in hand unless a rule is about it, and a second click or a restart puts it back", () => {
  const { session, hand, on, at } = pointing();
  on("bun").press();
  expect(hand.held).toBeUndefined();
  on("coin").press();
  expect(at(5, 5).intent().hint.label).toBe("Use Coin");
  on("coin").press();
  expect(hand.held).toBeUndefined();
  on("coin").press();
  session.restart();
  expect(hand.held).toBeUndefined();
});

test("clicks in a paused game wait for a tick, and each order is marked until it is carried out", () => {
  const { session, at } = pointing();
  const marksAfter = (ticks) => {
    session.receive({ type: "step", ticks });
    return errandsOf(session.world).map(({ place }) => Math.round(place.x));
  };
  session.receive({ type: "pause" });
  at(4, 5).press();
  at(7, 5).press(true);
  // Each leg is 3 m, at 0.1 m a tick.
  expect([0, 1, 44, 45].map(marksAfter)).toEqual([[], [4, 7], [7], []]);
});
