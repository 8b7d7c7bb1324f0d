import { BATCH_SIZE, Runtime } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { BodyTable } from "./index.ts";
import { expr, graph, node, registry, steering } from "./plain-bodies.fixture.ts";

function run(documents, starts, ticks, between = (_runtime, _bodies) => {}) {
  const bodies = new BodyTable();
  const runtime = new Runtime({
    registry,
    host: { bodies, locate: (entity, out) => bodies.locate(entity, out) },
    documents,
  });
  for (const [entity, start] of starts.entries()) {
    bodies.set(entity, start);
    runtime.assign(entity, { graph: documents[0].id });
  }
  for (let tick = 0; tick < ticks; tick++) {
    runtime.step();
    bodies.advance();
    between(runtime, bodies);
  }
  return bodies;
}

test("a game keeps its bodies in a table, which moves and turns them as they are steered", () => {
  const going = steering(node("seek", { target: expr("self + point(3, 4)") }), node("align", { heading: 90 }));
  expect(run([going], [{ x: 1, topSpeed: 5 }], 60).get(0)).toMatchObject({
    x: expect.closeTo(4),
    y: expect.closeTo(4),
    heading: expect.closeTo(60),
  });
});

test("a body that is removed is nobody's neighbour", () => {
  const leave = (runtime, bodies) => [runtime.remove(1), bodies.remove(1)];
  expect(run([steering(node("separation"))], [{}, { x: 0.5 }], 10, leave).get(0).x).toBeCloseTo(-1 / 60);
});

test("a steering graph that is halted on the tick on which it ran moves nothing", () => {
  const race = node("parallel", { successes: 1 }, node("steer", { steering: "moves" }), node("succeed"));
  expect(run([graph("tree", "mind", race), steering(node("seek", { target: [9, 0] }))], [{}], 5).get(0).x).toBe(0);
});

test("more agents than one batch holds steer just as they would alone", () => {
  const seek = node("seek", { target: expr("self + point(3, 4)") });
  const flock = steering(node("blend", {}, node("separation"), node("flockAlignment"), node("cohesion"), seek));
  const movesOf = (count) => {
    const starts = Array.from({ length: count }, (_, index) => ({
      x: ((index >> 1) % 100) * 16 + (index % 2),
      y: Math.floor(index / 200) * 16,
    }));
    const { x, y } = run([flock], starts, 5).columns();
    return new Set(
      starts.map(
        (start, index) => `${index % 2} ${(x[index] - start.x).toFixed(6)} ${(y[index] - start.y).toFixed(6)}`,
      ),
    );
  };
  expect(movesOf(BATCH_SIZE + 600)).toEqual(movesOf(2));
});
