import { joinBars, textOf, traceAgent } from "@rehearse/bt-core";
import { describe, expect, test } from "vitest";
import { actor, at, document, expr, node, play, sequence, TestWorld } from "../world/world.fixture.ts";
import { RECORDING_BYTES, Recording, takeCensus, tellChapter } from "./index.ts";
import { KEYFRAME_TICKS, WIDEST_GAP } from "./recording.ts";

const east = [{ type: "move", action: "move", x: 1, y: 0 }];
const halt = [{ type: "move", action: "move", x: 0, y: 0 }];

/** The hero walks 0.1 m a tick from x = 10, in the ticks 20 to 59. The run is 100 ticks long. */
function walk() {
  const hero = actor("hero", { root: node("moveByInput"), controls: "pad", keys: { mood: { type: "number" } } });
  const world = play([hero], { player: "hero", spawns: [at("hero", 10, 10)] });
  const recording = new Recording(world);
  const runTo = (tick: number) => {
    while (world.tick < tick) recording.step(() => ({ 20: east, 60: halt })[world.tick] ?? []);
  };
  const withSpeed = (speed: number) =>
    [...world.runtime.project.documents.values()].map((each) => (each.kind === "actor" ? { ...each, speed } : each));
  runTo(100);
  return { world, recording, runTo, withSpeed, x: () => world.place("hero")[0] };
}

describe("changing the past", () => {
  test("an edit makes the moment the present, and the same inputs then lead elsewhere", () => {
    const { world, recording, withSpeed, x } = walk();
    expect(x()).toBe(14);
    recording.seek(40);
    recording.reload(withSpeed(12));
    expect(recording.state).toEqual({ from: 0, to: 40, until: 100 });
    while (recording.replays) recording.step(() => expect.unreachable());
    expect([world.tick, x()]).toEqual([100, 10 + 20 * 0.1 + 20 * 0.2]);
    recording.seek(30);
    expect([x(), world.of("hero").actor.speed]).toEqual([11, 6]);
  });

  test("without its inputs, the recording ends there", () => {
    const { recording, x } = walk();
    recording.seek(10);
    recording.branch(false);
    for (let tick = 0; tick < 90; tick++) recording.step();
    recording.seek(0);
    recording.seek(100);
    expect(x()).toBe(10);
  });

  test("later reloads and pokes are dropped, and actors that were dropped in come again", () => {
    const { world, recording, runTo, withSpeed } = walk();
    const entity = world.named("hero");
    recording.reload(withSpeed(1));
    recording.apply({ type: "write", entity, key: "mood", value: 4 });
    recording.apply({ type: "drop", actor: "hero", x: 50, y: 50 });
    runTo(120);
    const facts = () => [world.of("hero").actor.speed, world.value("mood", "hero"), world.views().length];
    recording.seek(99);
    expect(facts()).toEqual([6, 0, 1]);
    recording.seek(110);
    expect(facts()).toEqual([1, 4, 2]);
    recording.seek(50);
    recording.branch();
    recording.seek(120);
    expect(facts()).toEqual([6, 0, 2]);
  });

  test("a reload that is refused leaves the future alone", () => {
    const { world, recording } = walk();
    const hash = world.hash();
    recording.seek(40);
    expect(recording.reload([]).applied).toBe(false);
    expect(recording.state.to).toBe(100);
    recording.seek(100);
    expect(world.hash()).toBe(hash);
  });

  test("a key that is renamed later keeps its value when the past goes on with the new name", () => {
    const { world, recording, runTo } = walk();
    recording.apply({ type: "write", entity: world.named("hero"), key: "mood", value: 4 });
    runTo(110);
    const renamed = [...world.runtime.project.documents.values()].map((each) =>
      each.kind === "tree" ? { ...each, blackboard: { temper: each.blackboard.mood } } : each,
    );
    recording.reload(renamed, [{ what: "key", from: "mood", to: "temper", graphs: ["tree:hero"] }]);
    recording.seek(105);
    recording.reload(renamed);
    expect(world.value("temper", "hero")).toBe(4);
  });

  test.each([45, KEYFRAME_TICKS])(
    "many reloads at moment %i are kept as one, with all that came between them",
    (tick) => {
      const { world, recording, runTo, withSpeed } = walk();
      recording.seek(tick);
      for (const speed of [7, 8, 9]) {
        recording.reload(withSpeed(speed));
        recording.apply({ type: "drop", actor: "hero", x: 5 * speed, y: 50 });
      }
      const hashes = [world.hash()];
      recording.seek(0);
      runTo(tick);
      expect(world.hash()).toBe(hashes[0]);
      runTo(100);
      hashes.push(world.hash());
      for (const [index, moment] of [tick, 100].entries()) {
        recording.seek(0);
        recording.seek(moment);
        expect(world.hash()).toBe(hashes[index]);
      }
      expect(
        recording
          .tapeOf(0, 100)
          .log.get(tick)
          .changes.filter(({ type }) => type === "reload"),
      ).toHaveLength(1);
    },
  );
});

describe("memory", () => {
  const crowd = (count: number) => {
    const spawns = Array.from({ length: count }, (_, index) => ({
      actor: "bee",
      position: [2 + (index % 20) * 4, 2 + index / 5],
    }));
    const roam = sequence(
      node("randomWait"),
      node("moveTo", { target: expr("self.home + point(3, 0)") }),
      node("moveTo", { target: expr("self.home") }),
    );
    return play([actor("bee", { root: roam })], { spawns });
  };

  /** The bytes of all the buffers that something holds on to. */
  function buffersOf(data, seen = new Set()): number {
    if (typeof data !== "object" || data === null || seen.has(data) || data instanceof TestWorld) return 0;
    seen.add(data);
    if (ArrayBuffer.isView(data)) return data.buffer.byteLength;
    return (data instanceof Map ? [...data.values()] : Object.values(data)).reduce(
      (sum, part) => sum + buffersOf(part, seen),
      0,
    );
  }

  test("ten minutes of 200 agents stay within the budget, and at least five are kept", () => {
    const recording = new Recording(crowd(200));
    let most = 0;
    for (let tick = 0; tick < 10 * 60 * 60; tick++) {
      recording.step(() => [{ type: "aim", action: "aim", x: tick / 1000, y: 0 }]);
      most = Math.max(most, recording.bytes);
    }
    expect(most).toBeLessThanOrEqual(RECORDING_BYTES);
    expect(buffersOf(recording)).toBeLessThan(recording.bytes);
    expect(buffersOf(recording)).toBeGreaterThan(recording.bytes / 2);
    expect(recording.state.to - recording.state.from).toBeGreaterThanOrEqual(5 * 60 * 60);
  });

  test("over its budget it first thins out old keyframes, and only then gives up the oldest moments", () => {
    const world = crowd(20);
    const keyframe = new Recording(world).bytes;
    const recording = new Recording(world, 11 * keyframe);
    const hashes = [world.hash()];
    const runTo = (tick: number) => {
      for (; world.tick < tick; hashes.push(world.hash())) recording.step();
    };
    runTo(14 * KEYFRAME_TICKS);
    expect(recording.state.from).toBe(0);
    expect(recording.tapeOf(WIDEST_GAP, WIDEST_GAP).start.tick).toBe(0);
    runTo(30 * WIDEST_GAP);
    const { from, to } = recording.state;
    expect(to - from).toBeGreaterThan(8 * WIDEST_GAP);
    expect(to - from).toBeLessThanOrEqual(11 * WIDEST_GAP);
    recording.seek(0);
    expect([world.tick, world.hash()]).toEqual([from, hashes[from]]);
  });

  test("with no budget it keeps nothing", () => {
    const recording = new Recording(crowd(1), 0);
    for (let tick = 0; tick < 100; tick++) recording.step(() => east);
    expect([recording.bytes, recording.state.from]).toEqual([0, 100]);
  });
});

describe("studies", () => {
  /** It waits for 30 ticks, hurts itself, and starts again on the next tick. All the while a condition fails. */
  function loop() {
    const round = sequence(node("wait", { seconds: 0.5 }), node("damage", { target: expr("self") }));
    const root = node("reactiveSelector", {}, node("condition", { when: expr("self.health < 0") }), round);
    const start = () => play([actor("monk", { root, health: 100 })], { spawns: [at("monk", 5, 5)] });
    const recording = new Recording(start());
    for (let tick = 0; tick < 70; tick++) recording.step();
    return { recording, other: start() };
  }

  test("a timeline has a bar for each run and none for a repeated check, however it is cut into chapters", () => {
    const { recording, other } = loop();
    const tell = (...cuts: number[]) => {
      const chapters = cuts
        .slice(1)
        .map((to, index) => tellChapter(other, recording.tapeOf(cuts[index], to), 0, { from: cuts[index], to }));
      const bars = joinBars(chapters.map(({ bars }) => bars)).filter(({ lane }) => lane !== "inner");
      return [
        ...bars.map(({ node, from, to, end }) => `${node} ${from}-${to} ${end}`).sort(),
        ...chapters.flatMap(({ marks }) => marks.map(({ text, tick }) => `${tick}: ${text}`)).sort(),
      ];
    };
    const expected = [
      ...[
        "damage 30-30 success",
        "damage 61-61 success",
        "wait 0-30 success",
        "wait 31-61 success",
        "wait 62-70 running",
      ],
      ...["32: 1 damage", "32: hit", "63: 1 damage", "63: hit"],
    ];
    for (const cuts of [
      [0, 70],
      [0, 30, 31, 32, 45, 70],
    ])
      expect(tell(...cuts)).toEqual(expected);
  });

  test("a census counts each visit, and charges each node its own time", () => {
    const { recording, other } = loop();
    let time = 0;
    const uses = takeCensus(other, recording.tapeOf(10, 40), { from: 10, to: 40 }, () => time++);
    // The clock moves by one between two readings: a leaf has one such step a visit, and a parent one more than children.
    expect(Object.fromEntries(uses.map(({ node, visits, milliseconds }) => [node, [visits, milliseconds]]))).toEqual({
      reactiveSelector: [30, 90],
      condition: [30, 30],
      sequence: [30, 61],
      wait: [30, 30],
      damage: [1, 1],
    });
  });
});

test.each([
  [node("findInRange", { range: 6 }), "Failed: the nearest, Hero 1, was 6.1 m away, needs <= 6"],
  [node("findInCone", { range: 7, angle: 90 }), "Failed: the nearest, Hero 1, was outside the cone of 90°"],
  [node("findNearest", { side: "allies" }), "Failed: there is nobody of that kind"],
  [node("canSee", { range: 3 }), "Failed: the target was 6.1 m away, needs <= 3"],
  [node("atNoHealth"), "Failed: health was 2, needs 0"],
  [node("onInput", { action: "fire" }), "Failed: input fire is not pressed"],
])("$type says which value made it fail", (root, sentence) => {
  const cast = [actor("guard", { root, health: 2 }), actor("hero", { team: "players" })];
  const world = play(cast, { player: "hero", spawns: [at("guard", 16.1, 5), at("hero", 10, 5)] });
  const read = traceAgent(world.runtime, world.named("guard"));
  world.step();
  expect(textOf(read().visits[0].why)).toBe(sentence);
});

test("an input that a state forbids is refused in that state's name", () => {
  const nodes = {
    top: { type: "machine", children: ["leap"] },
    leap: { type: "state", name: "Leap", params: { forbids: ["fire"] }, children: ["asks"] },
    asks: { type: "onInput", params: { action: "fire" } },
  };
  const cast = [
    document("machine", "moves", { root: "top", nodes }),
    actor("hero", { graph: "moves", controls: "pad" }),
  ];
  const world = play(cast, { player: "hero", spawns: [at("hero", 10, 5)] });
  const read = traceAgent(world.runtime, world.player);
  world.step([{ type: "press", action: "fire" }]);
  expect(textOf(read().visits.find(({ node }) => node === "asks").why)).toBe("Input fire is not allowed in Leap");
});
