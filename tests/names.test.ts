import {
  checkProject,
  type Document,
  declaredNames,
  defineFunction,
  extendRegistry,
  followName,
  invertRenames,
  Project,
  withValueAt,
} from "@rehearse/bt-core";
import { checkWorldDocuments, gameRegistry, World } from "@rehearse/gameplay";
import { describe, expect, it } from "vitest";

const near = defineFunction({
  name: "nearPlaces",
  help: "Takes a marker and a region.",
  params: ["marker", "region"].map((name) => ({ name, type: "text" as const, vocabulary: name })),
  returns: "boolean",
  call: () => true,
});
const { manifest } = extendRegistry(gameRegistry, { functions: [near] });

const doc = (kind, id, fields = {}): Document => ({ format: 1, kind, id, ...fields });
const leaf = (id, node, more = {}) => doc("tree", id, { root: "n", nodes: { n: node }, ...more });
const asking = (id, expr, more = {}) => leaf(id, { type: "condition", params: { when: { expr } } }, more);
const actor = (id, more = {}) => doc("actor", id, { graph: id, ...more });
const scenario = (id, spawns: Record<string, string>, more = {}) =>
  doc("scenario", id, { spawns: Object.entries(spawns).map(([name, actor]) => ({ name, actor })), ...more });
const lostWithout = (name) => ({ loss: { when: { expr: `not exists(named("${name}"))` } } });
const dummy = doc("actor", "dummy");

function problemsOf(documents) {
  const project = new Project(documents, manifest);
  return [...checkProject(project), ...checkWorldDocuments(project)].map(
    ({ severity, document, message }) => `${severity} in ${document}: ${message}`,
  );
}

/** Sets one value, as a control of the editor does, and takes in all that follows. */
function edit(documents, key, path, value) {
  const before = new Project(documents, manifest);
  const edited = new Map(before.documents).set(key, withValueAt(before.documents.get(key), path, value) as Document);
  const followed = followName(before, new Project(edited.values(), manifest), key);
  return { ...followed, documents: [...new Map([...edited, ...(followed?.rewritten ?? [])]).values()] };
}

const FIRST_NAME = ["spawns", 0, "name"];

describe("a spawn's name", () => {
  const blackboard = { prey: { type: "entity" }, word: { type: "text" } };
  const game = (name) => [
    dummy,
    asking("hunter", `exists(named(word == "kid" ? "${name}" : "hunter")) or exists(named("kid" + word))`, {
      blackboard,
    }),
    actor("hunter", { blackboard: { prey: name, word: "kid" } }),
    doc("scenario", "first", {
      spawns: [
        { name, actor: "dummy" },
        { name: "hunter", actor: "hunter", blackboard: { prey: name } },
      ],
      player: name,
      ...lostWithout(name),
    }),
    doc("scenario", "replay", { extends: "first", camera: { follow: name } }),
    scenario("trial", { [name]: "dummy" }, { extends: "first" }),
    scenario("stranger", { kid: "dummy" }, lostWithout("kid")),
  ];

  it("is followed by fields, expressions, overrides and heirs, but by no other text or game", () => {
    expect(problemsOf(game("kid"))).toEqual([]);
    expect(edit(game("kid"), "scenario:first", FIRST_NAME, "sleeper").documents).toEqual(game("sleeper"));
  });

  it("is followed by another game that runs a graph which uses it", () => {
    const games = (name) => [
      asking("hunter", `exists(named("${name}"))`),
      actor("hunter"),
      scenario("a", { [name]: "hunter" }),
      scenario("b", { [name]: "hunter" }, lostWithout(name)),
    ];
    expect(edit(games("kid"), "scenario:a", FIRST_NAME, "tot").documents).toEqual(games("tot"));
  });

  it("is offered in its own game alone", () => {
    const project = new Project(game("sleeper"), manifest);
    expect([...declaredNames(project, "tree:hunter", "entity")]).toEqual(["sleeper", "hunter"]);
    expect([...declaredNames(project, "scenario:stranger", "entity")]).toEqual(["kid"]);
  });

  it("may hold quotes", () => {
    const { documents } = edit(game("kid"), "scenario:stranger", FIRST_NAME, 'the "kid"');
    expect(documents.at(-1).loss.when.expr).toBe('not exists(named("the \\"kid\\""))');
    expect(problemsOf(documents)).toEqual([]);
  });

  it("takes no uses along to a name that is taken", () => {
    const { takenIn, rewritten } = edit(game("kid"), "scenario:first", FIRST_NAME, "hunter");
    expect([takenIn, rewritten.size]).toEqual(["scenario:first", 0]);
  });

  it("is not renamed by removing or reordering spawns", () => {
    const [kid, hunter] = game("kid")[3].spawns;
    for (const spawns of [[hunter], [hunter, kid], [kid]])
      expect(edit(game("kid"), "scenario:first", ["spawns"], spawns).rename).toBeUndefined();
  });

  it("changes in a running game, and back, with no need to restart", () => {
    const world = new World({ documents: game("kid"), scenario: "first" });
    world.step();
    const kid = world.named("kid");
    const { documents, rename } = edit(game("kid"), "scenario:first", FIRST_NAME, "sleeper");
    for (const [next, renames, name] of [
      [documents, [rename], "sleeper"],
      [game("kid"), invertRenames([rename]), "kid"],
    ]) {
      expect(world.reload(next, renames).applied).toBe(true);
      world.step();
      expect([world.named(name), world.outcome, world.needsRestart]).toEqual([kid, null, null]);
    }
  });
});

describe("a name that nothing declares", () => {
  const hunter = [dummy, asking("hunter", 'exists(named("kidd")) and named("kidd").x > 0'), actor("hunter")];

  it("is one warning at its node, with the nearest match", () => {
    expect(problemsOf([...hunter, scenario("a", { kid: "hunter" })])).toEqual([
      'warning in tree:hunter: "when" names the spawn "kidd", which the scenario "a" does not have. Did you mean "kid"?',
    ]);
  });

  it("is no warning in a graph that no game uses, or that one of its games satisfies", () => {
    expect(problemsOf([...hunter, scenario("a", { kid: "dummy" })])).toEqual([]);
    expect(problemsOf([...hunter, scenario("a", { kid: "hunter" }), scenario("b", { kidd: "hunter" })])).toEqual([]);
  });

  it("is a warning in a scenario, although an heir and another game have the name", () => {
    const others = [scenario("heir", { kid: "dummy" }, { extends: "a" }), scenario("b", { kid: "dummy" })];
    expect(problemsOf([dummy, scenario("a", { sleeper: "dummy" }, lostWithout("kid")), ...others])).toEqual([
      'warning in scenario:a: "loss.when" names the spawn "kid", which the scenario "a" does not have. Add it, or use one of "sleeper".',
    ]);
  });

  it("is no warning in a base that leaves its spawns to its heirs", () => {
    const heir = scenario("heir", { kid: "dummy" }, { extends: "base" });
    expect(problemsOf([dummy, doc("scenario", "base", lostWithout("kid")), heir])).toEqual([]);
  });

  it("is said once where the game refuses it", () => {
    expect(problemsOf([dummy, scenario("a", { kid: "dummy" }, { player: "kit" })])).toEqual([
      expect.stringMatching(/^error in scenario:a: "player"/),
    ]);
  });
});

describe("an action's name", () => {
  const hero = (button, move?) => [
    doc("controls", "pad", { buttons: { [button]: { keys: ["Space"] } }, moves: { [move ?? "move"]: {} } }),
    doc("tree", "hero", {
      root: "all",
      nodes: {
        all: { type: "sequence", children: ["press", "hold", "walk"] },
        press: { type: "onInput", params: { action: button } },
        hold: { type: "condition", params: { when: { expr: `held("${button}")` } } },
        walk: { type: "moveByInput", ...(move && { params: { action: move } }) },
      },
    }),
    actor("hero", { controls: "pad" }),
  ];
  const game = (button) => [
    ...hero(button),
    scenario("a", { hero: "hero" }, { player: "hero" }),
    doc("scenario", "trial", { extends: "a", inputs: [{ action: button }] }),
  ];
  const HURL = { hurl: { keys: ["Space"] } };

  it("is followed by nodes, expressions and scripted inputs", () => {
    expect(problemsOf(game("throw"))).toEqual([]);
    expect(edit(game("throw"), "controls:pad", ["buttons"], HURL).documents).toEqual(game("hurl"));
  });

  it("is followed before any scenario has the actor, also by a node that had it by default", () => {
    expect(edit(hero("throw"), "controls:pad", ["moves"], { walk: {} }).documents).toEqual(hero("throw", "walk"));
  });

  it("is followed by a machine's inputs, transitions and bans, and by its tests", () => {
    const ruled = (action) => [
      hero(action)[0],
      doc("machine", "hero", {
        root: "top",
        nodes: {
          top: { type: "machine", children: ["free", "tied"] },
          free: { type: "state", children: ["may", "go"] },
          may: { type: "allowInput", params: { action } },
          go: { type: "inputTransition", params: { action, to: "tied" } },
          tied: { type: "state", params: { forbids: [action] } },
        },
      }),
      actor("hero", { controls: "pad" }),
      doc("test", "trial", { graph: "hero", steps: [{ inputs: { [action]: "pressed" }, status: "running" }] }),
    ];
    expect(edit(ruled("throw"), "controls:pad", ["buttons"], HURL).documents).toEqual(ruled("hurl"));
  });

  it("marks the nodes that use it when it is gone", () => {
    const project = new Project([hero("hurl")[0], ...game("throw").slice(1)], manifest);
    expect(checkProject(project).map(({ node }) => node)).toEqual(["press", "hold"]);
  });
});

describe("a node's name", () => {
  const tested = (name, stub = name) => [
    leaf("inner", { type: "wait", ...(name && { name }) }),
    leaf("outer", { type: "subtree", params: { tree: "inner" } }),
    doc("test", "trial", {
      graph: "outer",
      stubs: { [stub]: ["running"] },
      steps: [{ status: "running", events: [["tick", stub, "running"]] }],
    }),
    leaf("stranger", { type: "wait", name: "running" }),
    doc("test", "other", { graph: "stranger", stubs: { running: ["running"] }, steps: [{ status: "running" }] }),
  ];

  it("is followed by the stubs and events of the tests that run it", () => {
    expect(edit(tested("running"), "tree:inner", ["nodes", "n", "name"], "Rest").documents).toEqual(tested("Rest"));
  });

  it("gives way to its id when it is cleared", () => {
    const { documents } = edit(tested("Rest"), "tree:inner", ["nodes", "n"], { type: "wait" });
    expect(documents).toEqual(tested(undefined, "n"));
  });

  it("is a warning in an event if it is no stub", () => {
    const [inner, outer, trial] = tested("Rest");
    expect(problemsOf([inner, outer, withValueAt(trial, ["steps", 0, "events", 0, 1], "Rets")])).toEqual([
      'warning in test:trial: "steps[0].events[0][1]" names "Rets", which is not a stub. Did you mean "Rest"?',
    ]);
  });
});

describe("a clip's name", () => {
  const cast = (clip, played = clip) => [
    leaf("hero", { type: "playClip", params: { clip: played } }),
    actor("hero", { look: { clips: { [clip]: {} } } }),
    doc("actor", "foe", { look: { clips: { swing: {} } } }),
    scenario("a", { hero: "hero", foe: "foe" }),
  ];

  it("is followed by the actor's graph, and by no other actor", () => {
    expect(edit(cast("swing"), "actor:hero", ["look", "clips"], { slash: {} }).documents).toEqual(cast("slash"));
  });

  it("is checked only once the actor has clips", () => {
    expect(problemsOf(cast("slash", "swing"))).toEqual([expect.stringContaining('which the actor "hero" does not')]);
    expect(problemsOf([cast("swing")[0], actor("hero")])).toEqual([]);
  });
});

describe("a marker's and a region's name", () => {
  const game = (marker, region) => [
    doc("level", "yard", { markers: [{ name: marker }], regions: [{ name: region }] }),
    asking("guard", `nearPlaces("${marker}", "${region}")`),
    actor("guard"),
    scenario("a", { guard: "guard" }, { level: "yard" }),
  ];

  it("are followed apart, though they are the same word", () => {
    const same = game("gate", "gate");
    expect(edit(same, "level:yard", ["markers", 0, "name"], "post").documents).toEqual(game("post", "gate"));
    expect(edit(same, "level:yard", ["regions", 0, "name"], "door").documents).toEqual(game("gate", "door"));
  });

  it("are missed in a scenario that has no level", () => {
    const [level, tree, guard] = game("post", "door");
    expect(problemsOf([level, tree, guard, scenario("a", { guard: "guard" })])).toEqual([
      expect.stringContaining('the marker "post"'),
      expect.stringContaining('the region "door"'),
    ]);
  });
});
