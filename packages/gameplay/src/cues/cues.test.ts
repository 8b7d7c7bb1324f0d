import { checkProject, NONE, Project } from "@rehearse/bt-core";
import { describe, expect, test } from "vitest";
import { checkWorldDocuments, gameManifest } from "../world/index.ts";
import { actor, at, document, expr, node, once, play, tree } from "../world/world.fixture.ts";

const look = {
  sheet: { columns: 9 },
  clips: { idle: { from: 0 }, wave: { from: 6, to: 7, fps: 60 }, sit: { from: 3 } },
};
const cue = (id: string, fields = {}) => document("cue", id, fields);
const cuesOf = (world) => world.happenings.filter(({ type }) => type === "cue");
const playCue = (params = {}) => node("playCue", { cue: "glint", ...params });

function staged(steps, fields = { clip: "wave" }) {
  const documents = [actor("a", { root: once(...steps), look }), actor("b", { look }), cue("glint", fields)];
  return play(documents, { spawns: [at("a", 10, 10, { heading: 90 }), at("b", 20, 10)] });
}

describe("Play cue", () => {
  test("plays on the agent once, and shows the clip once through", () => {
    const world = staged([playCue()]).run(1);
    expect(cuesOf(world)).toMatchObject([{ cue: "glint", entity: world.named("a"), x: 10, y: 10, heading: 90 }]);
    expect([world.of("a").frame, world.run(1).of("a").frame, world.run(1).of("a").frame]).toEqual([6, 7, 0]);
    expect(cuesOf(world)).toEqual([]);
  });

  test("plays on another entity, which shows the clip", () => {
    const world = staged([playCue({ at: expr('named("b")') })]).run(1);
    expect(cuesOf(world)).toMatchObject([{ entity: world.named("b"), x: 20, heading: 0 }]);
    expect([world.of("a").clip, world.of("b").clip]).toEqual(["idle", "wave"]);
  });

  test("plays at a point, on nobody, with the agent's heading", () => {
    const world = staged([playCue({ at: [3, 4] })]).run(1);
    expect(cuesOf(world)).toMatchObject([{ entity: NONE, x: 3, y: 4, heading: 90 }]);
    expect(world.of("a").clip).toBe("idle");
  });

  test("succeeds and plays nothing on an entity that is gone", () => {
    const world = staged([playCue({ at: expr("none") }), node("playClip", { clip: "sit" })]).run(1);
    expect([cuesOf(world), world.of("a").clip]).toEqual([[], "sit"]);
  });

  test("leaves the run the same whatever the cue holds", () => {
    const steps = [playCue(), node("flyStraight")];
    const loud = { clip: "wave", seconds: 2, particles: { count: 9 }, sound: { preset: "hit", variation: 3 } };
    expect(staged(steps, loud).run(5).hash()).toBe(staged(steps, {}).run(5).hash());
  });
});

test("an actor's own cues play when it appears during play, is hit and dies, and leave the run the same", () => {
  const run = (cues) => {
    const steps = [node("spawn", { actor: "b", store: "it" }), node("damage", { target: expr("it"), amount: 9 })];
    const maker = actor("a", { root: once(...steps), keys: { it: { type: "entity" } } });
    const documents = [maker, actor("b", { cues }), cue("in"), cue("ouch"), cue("out")];
    const world = play(documents, { spawns: [at("a", 10, 10), at("b", 50, 50)] });
    const heard = [1, 2].map(() => cuesOf(world.run(1)).map(({ cue: id, x }) => `${id} at ${x}`));
    return { heard, hash: world.hash() };
  };
  const cued = run({ spawn: "in", hit: "ouch", death: "out" });
  expect(cued.heard).toEqual([["in at 10"], ["ouch at 10", "out at 10"]]);
  expect(cued.hash).toBe(run({}).hash);
});

describe("State cue", () => {
  const machine = (inner = "glint", more = {}) =>
    document("machine", "m", {
      root: "top",
      nodes: {
        top: { type: "machine", children: ["group"] },
        group: { type: "state", children: ["a-outer", "first", "second"] },
        "a-outer": { type: "stateCue", params: { cue: "hum" } },
        first: { type: "state", children: ["inner", "leave"] },
        inner: { type: "stateCue", params: { cue: inner }, ...more },
        leave: { type: "timedTransition", params: { seconds: 0.5, to: "second" } },
        second: { type: "state" },
      },
    });
  const holding = () =>
    play([actor("a", { graph: "m", look }), machine(), cue("glint", { clip: "wave" }), cue("hum", { clip: "sit" })], {
      spawns: [at("a", 10, 10)],
    });
  const held = (world) => world.cueHolders().flatMap(({ cues }) => cues.map(({ id }) => id));

  test("holds from entry to exit, and the innermost state's clip loops", () => {
    const world = holding().run(1);
    expect(cuesOf(world).map(({ cue: id, held: lasts }) => [id, lasts])).toEqual([
      ["hum", true],
      ["glint", true],
    ]);
    expect([1, 2, 3].map(() => world.run(1).of("a").frame)).toEqual([7, 6, 7]);
    expect([held(world), cuesOf(world)]).toEqual([["glint", "hum"], []]);
    expect([held(world.run(30)), world.of("a").clip]).toEqual([["hum"], "sit"]);
  });

  test("is right at once after a restore, in this world or another", () => {
    const world = holding().run(5);
    const early = world.snapshot();
    world.run(40).restore(early);
    const other = holding();
    other.restore(early);
    for (const each of [world, other]) expect([held(each), each.of("a").clip]).toEqual([["glint", "hum"], "wave"]);
  });

  test("is right at once after an edit, a rename and a disabling", () => {
    const world = holding().run(5);
    world.edit({ "cue:glint": { clip: "sit" } });
    expect(world.of("a").clip).toBe("sit");
    const renamed = { "cue:glint": null, "cue:gleam": cue("gleam"), "machine:m": machine("gleam") };
    world.edit(renamed, [{ what: "document", kind: "cue", from: "glint", to: "gleam" }]);
    expect(held(world)).toEqual(["gleam", "hum"]);
    world.edit({ "machine:m": machine("gleam", { disabled: true }) });
    expect(held(world)).toEqual(["hum"]);
  });

  test("ends with its entity, and does not pass to the next in its slot", () => {
    const world = holding().run(5);
    world.edit({ "actor:a": null, "actor:b": actor("b")[0], "scenario:play": { spawns: [] } });
    world.apply({ type: "drop", actor: "b", x: 5, y: 5 });
    expect([world.views().length, world.run(1).cueHolders()]).toEqual([1, []]);
  });
});

describe("the check", () => {
  const messages = (documents, assets = ["art/dot.png", "sounds/ding.wav"]) => {
    const project = new Project(documents, gameManifest);
    return [...checkProject(project, assets), ...checkWorldDocuments(project)].map(({ message }) => message);
  };

  test("names a sound that is missing, and an asset of the wrong kind", () => {
    expect(messages([cue("c", { sound: { file: "ding.wav" }, particles: { count: 1, image: "dot.png" } })])).toEqual(
      [],
    );
    expect(messages([cue("c", { sound: { file: "dong.wav" } })])).toEqual([
      expect.stringContaining('missing asset "dong.wav". Did you mean "ding.wav"?'),
    ]);
    expect(
      messages([cue("c", { sound: { file: "dot.png" } }), ...actor("a", { look: { image: "ding.wav" } })]),
    ).toEqual(
      expect.arrayContaining([
        expect.stringContaining('needs a sound, but "dot.png" is an image'),
        expect.stringContaining('needs an image, but "ding.wav" is a sound'),
      ]),
    );
  });

  test.each([3, "b", expr("1 + 2"), expr("true")])("refuses to play a cue at %j", (place) => {
    expect(messages([cue("glint"), tree("t", playCue({ at: place }))])).toEqual([
      expect.stringContaining("must be an entity or a point"),
    ]);
  });

  test("warns of particles that never show, and never throws on a broken cue", () => {
    expect(messages([cue("c", { particles: { colors: ["#ffffff"] } })])).toEqual([expect.stringContaining("is 0")]);
    expect(messages([cue("c", { particles: 3, sound: { repeat: {} } })])).toHaveLength(2);
  });
});
