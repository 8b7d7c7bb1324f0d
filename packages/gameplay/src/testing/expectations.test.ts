import { coverageOf, Project } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { Recording, takeOf } from "../recording/index.ts";
import { checkWorldDocuments, gameManifest, World } from "../world/index.ts";
import { actor, at, document, expr, game, node, play, sequence } from "../world/world.fixture.ts";
import { runScenario, testScenario } from "./index.ts";

/** Each monk rests for its own time, rings, hurts itself and dies: the first on tick 30, and the second on tick 60. */
function abbey(expectation) {
  const life = sequence(
    node("wait", { seconds: expr("rest") }),
    node("sendEvent", { event: "bell" }),
    node("damage", { target: expr("self") }),
    node("keepRunning"),
  );
  const root = node("reactiveSelector", {}, sequence(node("whenHit"), node("die")), life, node("log"));
  const cast = [actor("monk", { root, health: 5, keys: { rest: { type: "number", default: 0.5 } } }), actor("absent")];
  const spawns = [at("monk", 5, 5, { name: "first" }), at("monk", 9, 5, { name: "second", blackboard: { rest: 1 } })];
  return game(cast, { duration: 2, spawns, expectations: [expectation] });
}

const inOrder = (...steps) => ({ check: "in order", actor: "monk", steps });

test.each([
  [{ reaches: "die", actor: "monk" }, undefined],
  [
    { reaches: "die", actor: "monk", seconds: 0.8 },
    /^Tick 48 .*`reaches "die"` should have held by now, but has not for Monk 2 at \(9, 5\)/,
  ],
  [{ reaches: "die", actor: "monk", agents: "any", seconds: 0.8 }, undefined],
  [{ check: "never", reaches: "die", spawn: "second" }, /^Tick 62 .*must never hold, but does for Monk 2 at \(9, 5\)/],
  [{ check: "never", reaches: "log", actor: "monk" }, undefined],
  [{ check: "always", reaches: "wait", spawn: "first", seconds: 0.5 }, undefined],
  [{ check: "at", reaches: "wait", actor: "monk", seconds: 0.75 }, undefined],
  [{ check: "never", sends: "bell" }, /^Tick 31 .*`sends "bell"` must never hold, but does for Monk 1/],
  [
    { check: "never", sends: "bell", that: expr("self.x > 7"), actor: "monk" },
    /^Tick 61 .*Monk 2 at \(9, 5\): self.x was 9, which is > 7\.$/,
  ],
  [{ receives: "hit", spawn: "first", seconds: 0.6 }, undefined],
  [{ receives: "hit", spawn: "second", seconds: 0.6 }, /`receives "hit"` should have held/],
  [inOrder({ reaches: "wait" }, { sends: "bell" }, { receives: "hit" }, { reaches: "die" }), undefined],
  [
    inOrder({ receives: "hit" }, { sends: "bell" }),
    /`sends "bell"` should have held after `receives "hit"` by now, but has not for Monk 1/,
  ],
  [{ ...inOrder({ reaches: "wait" }), actor: "absent" }, /no agent matched "absent"/],
  [{ check: "never", reaches: "die", actor: "absent" }, /no agent matched "absent"/],
  [{ check: "always", that: expr("self.x < 6"), actor: "monk" }, /for Monk 2 at \(9, 5\): self.x was 9, needs < 6\.$/],
])("%j", (expectation, failure) => {
  expect(testScenario(abbey(expectation), "play").message).toEqual(failure && expect.stringMatching(failure));
});

test("a failure says where to look, and coverage what never ran", () => {
  const documents = abbey({ check: "never", sends: "bell", spawn: "second" });
  const reached = new Map();
  expect(testScenario(documents, "play", { reached }).at).toEqual({
    scenario: "play",
    carried: {},
    tick: 61,
    agent: 1,
    expectation: 0,
  });
  expect(coverageOf(new Project(documents, gameManifest), "tree:monk", reached).unreached).toEqual(["log"]);
});

test.each([
  [{ check: "never", reaches: "dye" }, 'names "dye", which no graph of this scenario has. Did you mean "die"?'],
  [{ check: "never", receives: "hitt" }, 'which nothing in this scenario knows. Did you mean "hit"?'],
  [inOrder({ sends: "bell " }), 'Did you mean "bell"?'],
  [{ check: "never" }, "is required"],
  [{ check: "in order" }, "are needed"],
  [{ ...inOrder({ sends: "bell" }), sends: "bell" }, "Move the rest into a step"],
  [{ sends: "bell", steps: [{ sends: "bell" }] }, 'only for the check "in order"'],
])("%j is an error", (expectation, words) => {
  expect(checkWorldDocuments(new Project(abbey(expectation), gameManifest)).map(({ message }) => message)).toEqual([
    expect.stringContaining(words),
  ]);
});

function played(budget?: number) {
  const hero = actor("hero", {
    root: node("moveByInput"),
    controls: "pad",
    draggable: true,
    keys: { mark: { type: "point" } },
  });
  const world = play([hero], { player: "hero", spawns: [at("hero", 10, 10)], win: { when: expr("time() > 1") } });
  const recording = new Recording(world, budget);
  const between = {
    0: { type: "drop", actor: "hero", x: 50, y: 50 },
    20: { type: "write", entity: 0, key: "mark", value: { x: 1, y: 2, z: 3 } },
    30: { type: "send", entity: 0, event: "wake" },
    40: { type: "place", entity: 1, x: 60, y: 60 },
    90: { type: "goOn" },
  };
  for (let tick = 0; tick < 600; tick++) {
    if (between[tick]) recording.apply(between[tick]);
    const fire = { type: tick % 100 === 0 ? "press" : "release", action: "fire" };
    recording.step(() =>
      tick % 50 === 0 ? [{ type: "move", action: "move", x: Math.cos(tick) / 3, y: 0.1 }, fire] : [],
    );
  }
  const saved = ({ recorded }) => [
    ...world.runtime.project.documents.values(),
    document("scenario", "saved", { extends: "play", recorded }),
  ];
  return { world, recording, saved };
}

test.each([0, 30, 333, 600])("a run that is saved at moment %i comes to the same hash", (tick) => {
  const { recording, saved } = played();
  recording.seek(tick);
  const take = JSON.parse(JSON.stringify(takeOf(recording, {})));
  expect(runScenario(saved(take), "saved", { ticks: tick }).hash).toBe(take.hash);
});

test("a saved run outlasts the recording's window, plays on past an end that it went on from, and lets go of its keys", () => {
  const { world, recording, saved } = played(200_000);
  expect(recording.state.from).toBeGreaterThan(100);
  const documents = saved(takeOf(recording, {}));
  expect(runScenario(documents, "saved", { ticks: 600 }).hash).toBe(world.hash());
  const { tick, entities } = runScenario(documents, "saved");
  expect([tick, entities[0].x]).toEqual([300 * 60, world.of("hero").x]);
});

test("a run of a saved run can be saved in its turn", () => {
  const { recording, saved } = played();
  const again = new Recording(new World({ documents: saved(takeOf(recording, {})), scenario: "saved" }));
  for (let tick = 0; tick < 200; tick++)
    again.step(() => (tick === 120 ? [{ type: "move", action: "move", x: 0, y: -1 }] : []));
  const take = takeOf(again, {});
  expect(runScenario(saved(take), "saved", { ticks: 200 }).hash).toBe(take.hash);
});

test("a scenario can start with what was carried in, and a damaged sample is named", () => {
  const world = play([actor("hero", { health: 9 })], {
    player: "hero",
    spawns: [at("hero", 1, 1)],
    carried: { health: 4 },
  });
  expect(world.of("hero").health).toBe(4);
  const recorded = { motions: [{ action: "move", samples: "1 0 0\n2 east 0" }] };
  expect(() => play([], { recorded })).toThrow('has the line "2 east 0"');
});

test.each([
  [{ that: expr("self.health > 0"), actor: "monk" }, ["`self.health > 0` holds from the very start"]],
  [{ that: expr("self.health > 0"), actor: "monk", from: 0.2 }, []],
  [{ that: expr("time() > 1") }, []],
  [{ that: expr("time() < 9"), check: "always" }, []],
])("%j passes with the doubts %j", (expectation, expected) => {
  const doubts = [];
  const { passed } = testScenario(abbey(expectation), "play", { onDoubt: (doubt) => doubts.push(doubt) });
  expect([passed, doubts]).toEqual([true, expected.map((words) => expect.stringContaining(words))]);
});
