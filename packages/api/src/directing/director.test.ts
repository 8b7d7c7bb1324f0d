import { expect, test } from "vitest";
import { expr, graph, tree } from "../api.fixture.ts";
import {
  createDirector,
  defineAction,
  defineFunction,
  field,
  NONE,
  objectOf,
  parseDocument,
  remember,
} from "../core.ts";
import { defineBehaviour, defineShape, simpleBodies, steering } from "../steering.ts";

const count = defineAction({
  type: "count",
  help: "Counts on its object.",
  params: { by: field.number({ default: 1 }) },
  memory: { total: remember.number() },
  tick({ host, self, params, memory }) {
    memory.total += params.by;
    objectOf(host, self).total = memory.total;
    return "running";
  },
  end({ host, self }, halted) {
    objectOf(host, self).halted = halted;
  },
});
const counter = (by = 1) => tree("counter", { count: { type: "count", params: { by } } });

function counting(options = {}) {
  const director = createDirector({ documents: [counter()], nodes: [count], ...options });
  const thing = {};
  director.add(thing, { graph: "counter" });
  return { director, thing };
}

test("uneven frames become whole ticks, each followed by the game's own step", () => {
  const { director, thing } = counting();
  const seen = [];
  expect([0.01, 0.01, 0.03].map((seconds) => director.advance(seconds, () => seen.push(thing.total)))).toEqual([
    0, 1, 2,
  ]);
  expect(seen).toEqual([1, 2, 3]);
});

test("a reload keeps a running node's memory, and one with errors changes nothing", () => {
  const { director, thing } = counting();
  director.step();
  expect(director.reload([counter(10)])).toMatchObject({ applied: true, kept: 1 });
  director.step();
  expect(director.reload([counter("many")]).problems[0].message).toMatch(/"by"/);
  director.step();
  expect(thing.total).toBe(21);
});

test("a removed object's node ends with the object at hand, and its handle is never given out again", () => {
  const { director, thing } = counting();
  const entity = director.entityOf(thing);
  director.step();
  director.remove(thing);
  expect(thing.halted).toBe(true);
  expect(director.add({}, { graph: "counter" })).not.toBe(entity);
  expect([director.entityOf(thing), director.objectOf(entity)]).toEqual([NONE, undefined]);
  expect(() => director.running(thing)).toThrow("Add it first");
});

test("a node can remove its own object and add another", () => {
  const [child, notes] = [{}, []];
  const split = defineAction({
    type: "split",
    help: "Gives way to a child.",
    tick({ host, self }) {
      director.remove(objectOf(host, self));
      director.add(child, { graph: "counter" });
      return "running";
    },
    end: ({ host, self }) => void Object.assign(objectOf(host, self), { ended: true }),
  });
  const documents = [counter(), tree("parent", { split: { type: "split" } })];
  const director = createDirector({ documents, nodes: [count, split], onNote: (note) => notes.push(note) });
  const parent = {};
  director.add(parent, { graph: "parent" });
  director.advance(2 / 60);
  expect([parent, child, notes, director.entityOf(parent)]).toEqual([{ ended: true }, { total: 1 }, [], NONE]);
});

test("an object whose graph is missing is not added", () => {
  const { director } = counting();
  const stranger = {};
  expect(() => director.add(stranger, { graph: "countr" })).toThrow('Did you mean "counter"');
  expect(director.entityOf(stranger)).toBe(NONE);
});

test("a snapshot brings back the memory and the objects, any number of times", () => {
  const { director, thing } = counting();
  director.advance(3 / 60);
  const snapshot = director.snapshot();
  for (const _ of [1, 2]) {
    director.remove(thing);
    director.restore(snapshot);
    director.step();
    expect([director.tick, thing.total]).toEqual([4, 4]);
  }
  expect(() => counting().director.restore(snapshot)).toThrow("not one that this director has made");
});

test("graphs know other objects by name and place, and one that is removed is none", () => {
  const blackboard = { foe: { type: "entity" }, far: { type: "number" } };
  const measure = tree(
    "measure",
    { set: { type: "setValue", params: { key: "far", value: expr("distance(self, foe)") } } },
    { blackboard },
  );
  const director = createDirector({ documents: [measure] });
  const [foe, scout] = [
    { x: 3, y: 4 },
    { x: 0, y: 0 },
  ];
  director.add(foe, { name: "foe" });
  director.add(scout, { graph: "measure", values: { foe: "foe" } });
  director.step();
  expect(director.read(scout, "far")).toBe(5);
  director.remove(foe);
  expect(director.read(scout, "foe")).toBe(NONE);
});

test("events and orders reach objects, also one without a graph", () => {
  const listen = tree("listen", {
    both: { type: "sequence", children: ["hear", "count"] },
    hear: { type: "waitForEvent", params: { event: "go" } },
    count: { type: "count" },
  });
  const job = graph("commands", "job", {
    top: { type: "commandSequence", children: ["count"] },
    count: { type: "count", params: { by: 7 } },
  });
  const director = createDirector({ documents: [listen, job], nodes: [count] });
  const [listener, prop] = [{}, {}];
  director.add(listener, { graph: "listen" });
  director.add(prop);
  director.step();
  director.send(listener, "go");
  director.order(prop, "job");
  director.step();
  expect([listener.total, prop.total]).toEqual([1, 7]);
});

test("a definition takes the place of a built-in one of its name", () => {
  const time = defineFunction({ name: "time", help: "Noon.", params: [], returns: "number", call: () => 12 });
  const { director, thing } = counting({ documents: [counter(expr("time()"))], nodes: [count, time] });
  director.step();
  expect(thing.total).toBe(12);
});

test.each([
  [{ type: "two words" }, '"type" must be one word'],
  [{ help: undefined }, '"help" must be a sentence'],
  [{ tick: undefined }, 'needs a function "tick"'],
  [{ tick: async () => "success" }, "is async"],
  [{ params: { size: 3 } }, 'parameter "size" of "hop" is no field'],
  [{ memory: { left: 0 } }, 'memory "left" of "hop" is no cell'],
  [{ label: "Hop {far}" }, "has {far}, which is none of its parameters"],
])("a definition with %j is refused", (mistake, message) => {
  expect(() => defineAction({ type: "hop", help: "Hops.", tick: () => "success", ...mistake })).toThrow(message);
});

test("a tick that gives no status fails for that agent, and is reported once by its label", () => {
  const notes = [];
  const nodes = [
    defineAction({ type: "count", help: "Forgets to answer.", params: count.manifest.params, tick: () => true }),
  ];
  counting({ nodes, onNote: (note) => notes.push(note) }).director.advance(3 / 60);
  expect(notes).toMatchObject([
    { kind: "fault", label: "Counter 1", text: expect.stringContaining("returned true, which is no status") },
  ]);
});

test("a file that cannot be read is refused with its line", () => {
  expect(parseDocument(`\uFEFF${JSON.stringify(counter())}`)).toEqual(counter());
  expect(() => parseDocument('{\n"format": 1,\n"kind" }', "a.tree.json")).toThrow(/^a.tree.json:3:/);
});

function pen(documents, nodes = [], more = {}) {
  const uses = [steering({ read: (body) => body, move: (body, wish) => Object.assign(body, wish), ...more })];
  const director = createDirector({ documents, nodes, uses, onNote: (note) => expect.fail(note.text) });
  const bodies = [];
  const add = (values, role) => {
    const body = { x: 0, y: 0, velocityX: 0, velocityY: 0, topSpeed: 2, ...values };
    director.add(body, role);
    return bodies[bodies.push(body) - 1];
  };
  const run = (seconds) => {
    for (let tick = 0; tick < seconds * 60; tick++) {
      director.step();
      for (const body of bodies)
        Object.assign(body, { x: body.x + body.velocityX / 60, y: body.y + body.velocityY / 60 });
    }
  };
  return { director, add, run };
}

const driving = (id, leaf) => graph("steering", id, { drive: { type: "drive", children: ["leaf"] }, leaf });
const near = (x, y) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });

test("a behaviour of the game's own moves its body at the top speed and turns it, until the steering ends", () => {
  const south = defineBehaviour({ type: "south", help: "Heads south.", steer: () => ({ x: 0, y: 5 }) });
  const { director, add, run } = pen([driving("go", { type: "south" })], [south]);
  const body = add({}, { graph: "go" });
  run(2);
  expect(body).toMatchObject({ velocityX: 0, velocityY: 2, heading: expect.closeTo(90, 0) });
  director.remove(body);
  expect(body.velocityY).toBe(0);
});

test("Avoid walls turns from the walls that the game reports", () => {
  const castAtWalls = ({ x }, byX, byY) =>
    x + byX > 1 ? { distance: ((1 - x) / byX) * Math.hypot(byX, byY), normalX: -1, normalY: 0 } : undefined;
  const mix = graph("steering", "go", {
    drive: { type: "drive", children: ["first"] },
    first: { type: "priority", children: ["avoid", "seek"] },
    avoid: { type: "avoidWalls" },
    seek: { type: "seek", params: { target: [9, 0] } },
  });
  const reached = (more) => {
    const { add, run } = pen([mix], [], more);
    const body = add({ x: -3 }, { graph: "go" });
    run(3);
    return body.x;
  };
  expect(reached({})).toBeGreaterThan(2);
  expect(reached({ castAtWalls })).toBeLessThan(1);
});

test("followers take the nearest slots of a pattern as their leader faces, and close ranks", () => {
  const file = defineShape({
    type: "file",
    help: "One behind another.",
    place: (_, index) => ({ ahead: -2 * index, right: 0 }),
  });
  const documents = [
    graph("formation", "file", { file: { type: "file" } }),
    tree("lead", { hold: { type: "holdFormation", params: { formation: "file" } } }),
    driving("follow", { type: "arrive", params: { target: expr("self.slot"), stopRadius: 0.01, slowRadius: 0.5 } }),
  ];
  const { director, add, run } = pen(documents, [file], { followers: () => [far, close] });
  add({ x: 10, y: 10, heading: 90 }, { graph: "lead" });
  const [far, close] = [add({ x: 9, y: 3 }, { graph: "follow" }), add({ x: 11, y: 9 }, { graph: "follow" })];
  run(4);
  // It faces +y, so behind it is -y. The first slot is its own.
  expect([close, far]).toMatchObject([near(10, 8), near(10, 6)]);
  const snapshot = director.snapshot();
  director.remove(close);
  run(3);
  expect(far).toMatchObject(near(10, 8));
  director.restore(snapshot);
  run(3);
  expect(far).toMatchObject(near(10, 6));
});

test("simple bodies move by themselves, are found by others, and go back with a snapshot", () => {
  const bodies = simpleBodies();
  const chase = {
    ...driving("chase", { type: "seek", params: { target: expr("prey") } }),
    blackboard: { prey: { type: "entity" } },
  };
  const director = createDirector({ documents: [chase], uses: [bodies], onNote: (note) => expect.fail(note.text) });
  const [prey, hunter] = [{}, {}];
  director.add(prey, { name: "prey" });
  director.add(hunter, { graph: "chase", values: { prey: "prey" } });
  bodies.set(prey, { y: 50, velocityY: 1 });
  bodies.set(hunter, { topSpeed: 3, velocityY: 3 });
  const snapshot = director.snapshot();
  for (const _ of [1, 2]) {
    for (let tick = 0; tick < 60; tick++) director.step();
    expect([bodies.get(prey), bodies.get(hunter)]).toMatchObject([near(0, 51), near(0, 3)]);
    director.remove(prey);
    expect(bodies.get(prey)).toBeUndefined();
    director.restore(snapshot);
  }
  expect(() => bodies.set({}, { x: 1 })).toThrow("Add it first");
});

test("an agent that has no body is reported", () => {
  const notes = [];
  const director = createDirector({
    documents: [driving("go", { type: "wander" })],
    uses: [simpleBodies()],
    onNote: ({ text }) => notes.push(text),
  });
  director.add({}, { graph: "go" });
  director.step();
  expect(notes).toEqual(["The game gives it no body to steer."]);
});
