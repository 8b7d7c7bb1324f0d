import { expect, test } from "vitest";
import { actor, at, expr, node, once } from "../world/world.fixture.ts";
import { line, railway, rider } from "./rails.fixture.ts";

/** A spur leaves the line's middle, and a siding's end meets the spur's. The island is linked to nothing. */
const RAILS = [
  line(),
  line({
    name: "spur",
    points: [
      [15, 10],
      [15, 14],
    ],
    startLink: "line",
  }),
  line({
    name: "siding",
    points: [
      [25, 14],
      [15, 14],
    ],
    endLink: "spur",
  }),
  line({
    name: "island",
    points: [
      [40, 40],
      [50, 40],
    ],
  }),
];

const send = (params) => node("sendAlongRail", { rider: expr('named("cart")'), ...params });

function sending(root) {
  const world = railway(RAILS, [rider("cart", 12), at("boss", 1, 1)], [actor("boss", { root: once(root) })]);
  return Object.assign(world, {
    last: (
      (read) => () =>
        read("sendAlongRail")
    )(world.watch("boss")),
  });
}

test.each([
  [{ to: "the start" }, [10, 10], 20],
  [{ to: "the end" }, [20, 10], 80],
  [{ to: "a distance", distance: 6 }, [16, 10], 40],
  [{ to: "the spot closest to a point", point: [13, 50] }, [13, 10], 10],
  [{ rail: "siding", to: "a distance", distance: 8 }, [17, 14], 30 + 40 + 20],
])("sent to %j, a rider travels to %j in %d ticks and stays", (params, place, ticks) => {
  const world = sending(send(params));
  expect(world.run(ticks).last().status).toBe("running");
  expect([world.run(1).last().status, world.heard]).toEqual(["success", [`${ticks - 1} arrived`]]);
  expect(world.run(30).place("cart")).toEqual(place);
});

test("a teleport needs no link and no time, and travel without a link fails with the mend", () => {
  const world = sending(send({ rail: "island", to: "a distance", distance: 3, by: "teleport" })).run(1);
  expect([world.place("cart"), world.last().status, world.heard]).toEqual([[43, 40], "success", ["0 arrived"]]);
  expect(
    sending(send({ rail: "island" }))
      .run(1)
      .last().reason,
  ).toBe('no links lead to "island". Link the rails, or send it by teleport');
});

test("halting the node stops the rider, unless the node did not wait", () => {
  const halted = (wait) =>
    sending(node("timeout", { seconds: 0.5 }, send({ wait })))
      .run(100)
      .xOf("cart");
  expect([halted(true), halted(false)]).toEqual([15, 20]);
});

test("a later order ends the journey, and the earlier node fails without stopping it", () => {
  const later = once(node("wait", { seconds: 0.5 }), send({ to: "the start", wait: false }));
  const documents = [actor("boss", { root: once(send({})) }), actor("rival", { root: later })];
  const world = railway(RAILS, [rider("cart", 12), at("boss", 1, 1), at("rival", 2, 2)], documents);
  const read = world.watch("boss");
  expect([world.run(100).xOf("cart"), read("sendAlongRail").reason]).toEqual([10, "its journey was cut short"]);
});

test("a journey and a changed behaviour are in the snapshot and in the hash", () => {
  const set = node("setRailBehaviour", { rail: "spur", behaviour: "go to the end" });
  const start = () => sending(once(set, send({ rail: "siding", to: "the start" })));
  const [world, copy] = [start().run(40), start()];
  copy.restore(world.snapshot());
  expect([copy.run(200).hash(), copy.place("cart")]).toEqual([world.run(200).hash(), [25, 14]]);
  copy.stage.rails.setRule(1, undefined);
  expect(copy.hash()).not.toBe(world.hash());
});

test("expressions measure rails, and a node fails for one who rides none", () => {
  const world = sending(send({ rider: expr("self") })).run(1);
  expect(world.last().reason).toBe("the rider is on no rail");
  const values = ['railLength("spur")', 'railPoint("spur", 3).y', 'closestOnRail("siding", point(22, 0))'];
  expect(values.map((source) => world.value(source))).toEqual([4, 13, 3].map((value) => expect.closeTo(value, 9)));
});
