import { checkProject, Project } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { gameManifest } from "../world/index.ts";
import { actor, at, expr, game, node, play, tree } from "../world/world.fixture.ts";

const fire = { type: "press", action: "fire" };
const move = (x: number) => ({ type: "move", action: "move", x, y: 0 });

const log = (message: string) => node("log", { message });
const state = (...children) => node("state", {}, ...children);
const allow = (action: string, ...children) => node("allowInput", { action }, ...children);

/** The states' ids are state, state2 and so on, from the top down. */
const machine = (id: string, ...children) => ({ ...tree(id, node("machine", {}, ...children)), kind: "machine" });

const documentsOf = (...children) => [actor("a", { graph: "a", controls: "pad" }), machine("a", ...children)];
const SCENARIO = { spawns: [at("a", 10, 10)], player: "a" };
const driven = (...children) => play(documentsOf(...children), SCENARIO);

const logged = (world) => world.notes.map(({ tick, text }) => `${tick} ${text}`);

test("a move is pressed as it leaves rest and released as it returns, but not as it turns or is taken up at once", () => {
  const on = (how: string, to: string) => node("inputTransition", { action: "move", on: how, to }, log(how));
  const world = driven(state(on("pressed", "state"), on("released", "state")));
  for (const inputs of [[], [move(1)], [move(-0.5)], [move(0), move(1)], [], [move(0)], []]) world.step(inputs);
  expect(logged(world)).toEqual(["1 pressed", "5 released"]);
});

test("an action that no active state allows is at rest for nodes and expressions, and is dimmed in the help", () => {
  const world = driven(
    state(node("moveByInput"), allow("fire"), node("timedTransition", { seconds: 0.1, to: "state2" })),
    state(allow("move", node("moveByInput")), allow("aim")),
  );
  const seen = () => ({
    x: world.place("a")[0],
    aim: world.value('aim("aim")', "a").y,
    fire: world.value('held("fire")', "a"),
    allowed: world.helpLines().flatMap(({ action, allowed }) => (allowed ? [action] : [])),
  });
  world.step([move(1), fire, { type: "aim", action: "aim", x: 0, y: 50 }]);
  world.run(5);
  expect(seen()).toEqual({ x: 10, aim: 10, fire: true, allowed: ["fire"] });
  world.run(2);
  expect(seen()).toEqual({ x: 10.2, aim: 50, fire: false, allowed: ["move", "aim"] });
});

test("a state's ban outweighs its group's leave", () => {
  const world = driven(allow("move", node("moveByInput")), node("state", { forbids: ["move"] }));
  world.step([move(1)]);
  expect(world.run(5).place("a")).toEqual([10, 10]);
});

test("a possessed machine starts in its initial state, where a move that is held counts as pressed", () => {
  const pawn = machine(
    "b",
    state(
      node("onEntry", {}, log("initial")),
      node("eventTransition", { event: "possessed" }, log("possessed")),
      node("inputTransition", { action: "move", to: "state2" }, log("sets off")),
      node("timedTransition", { seconds: 0.05, to: "state2" }),
    ),
    state(node("onExit", {}, log("exit"))),
  );
  const hero = documentsOf(state(allow("fire", node("possess", { target: expr('named("b")') }))));
  const world = play([...hero, actor("b", { graph: "b" }), pawn], {
    ...SCENARIO,
    spawns: [at("a", 1, 1), at("b", 5, 5)],
  });
  world.step([move(1)]);
  world.run(9).step([fire]);
  expect(logged(world.run(2))).toEqual(["0 initial", "10 exit", "11 initial", "11 possessed", "11 sets off"]);
});

test("an exit action hands over as the player is killed, so the game is not lost", () => {
  const hero = documentsOf(state(node("onExit", {}, node("possess", { target: expr('named("b")') }))));
  const killer = actor("b", { root: node("damage", { target: expr('named("a")'), amount: 9 }) });
  const spawns = [at("a", 1, 1), at("b", 5, 5)];
  const world = play([...hero, killer], { ...SCENARIO, spawns, loss: { when: expr("not exists(player())") } }).run(5);
  expect([world.of("a"), world.player, world.outcome]).toEqual([undefined, world.named("b"), null]);
});

test("a machine is warned of each action that the controls do not have", () => {
  const misspelt = node(
    "state",
    { forbids: ["aimm"] },
    allow("mave"),
    node("inputTransition", { action: "fyre", to: "state" }),
  );
  const problems = checkProject(new Project(game(documentsOf(misspelt), SCENARIO), gameManifest));
  const meant = problems.map(({ severity, message }) => `${severity} ${/Did you mean "(\w+)"/.exec(message)?.[1]}`);
  expect(meant.sort()).toEqual(["warning aim", "warning fire", "warning move"]);
});

const walk = node("moveByInput");
const leave = node("timedTransition", { seconds: 1, to: "state2" });
const restingIn = (documents) =>
  checkProject(new Project(game(documents, SCENARIO), gameManifest)).flatMap(
    ({ message }) =>
      /The input "(\w+)" is always at rest here, since "(\w+)"/.exec(message)?.slice(1).join(" in ") ?? [],
  );

test.each([
  ["that no state allows", [state(walk, allow("fire"))], ["move in state"]],
  ["that only another state allows", [state(walk, leave), state(allow("move"))], ["move in state"]],
  ["in an expression", [state(node("condition", { when: expr('held("fire")') }), allow("move"))], ["fire in state"]],
  ["that the state allows", [state(walk, allow("move"))], []],
  ["that a state round it allows", [state(allow("move"), state(walk))], []],
  ["that a state in it allows", [state(walk, state(allow("move")))], []],
  ["that a parallel state allows", [node("parallelState", {}, state(walk), state(allow("move")))], []],
  ["where none is listed", [state(walk)], []],
])("the check of a machine on an input %s", (_, states, expected) => {
  expect(restingIn(documentsOf(...states))).toEqual(expected);
});
