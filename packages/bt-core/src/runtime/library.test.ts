import { describe, expect, it, vi } from "vitest";
import { type Document, extendRegistry } from "../index.ts";
import { errorsIn } from "../project/check-project.ts";
import { act, call, expr, Game, node, over, registry, set, tree } from "../testing/plain-game.fixture.ts";
import { carryRow } from "./carry-rows.ts";
import { compile } from "./compile.ts";

vi.mock("../project/check-project.ts", { spy: true });
vi.mock("./carry-rows.ts", { spy: true });
vi.mock("./compile.ts", { spy: true });

const count = over("sequence", set("n", expr("n + 1")), node("wait", { seconds: 0.05 }));
const DOCUMENTS = [
  tree("left", over("parallel", call("shared"), act("L")), { n: 0 }),
  tree("right", over("parallel", call("shared"), act("R"))),
  tree("shared", count, { n: 0 }),
  tree("alone", count, { n: 0 }),
];
const GRAPHS = ["left", "right", "alone", "alone"];

function running(): Game {
  const game = new Game(DOCUMENTS);
  for (const [entity, graph] of GRAPHS.entries()) game.runtime.assign(entity, { graph });
  game.steps(5);
  return game;
}

/** The ids of the documents that some work checks and compiles, and how many rows it carries. */
function costOf(work: () => unknown) {
  vi.clearAllMocks();
  work();
  const ids = (keys: string[]) => keys.map((key) => key.replace("tree:", "")).sort();
  return {
    checked: ids(vi.mocked(errorsIn).mock.calls.flatMap(([, keys]) => [...keys])),
    compiled: ids(vi.mocked(compile).mock.calls.map(([, key]) => key)),
    carried: vi.mocked(carryRow).mock.calls.length,
  };
}

const withEdit = (edited: Document) => [...DOCUMENTS.filter(({ id }) => id !== edited.id), edited];
const ALL = { checked: ["alone", "left", "right", "shared"], compiled: ["alone", "left", "right"], carried: 4 };

describe("an edit", () => {
  it.each([
    ["of a graph that nobody calls", tree("alone", act("New")), ["alone"], ["alone"], 2],
    ["of a caller", tree("right", over("sequence", call("shared"))), ["right"], ["right"], 1],
    ["of a subtree", tree("shared", act("New"), { n: 0 }), ["left", "right", "shared"], ["left", "right"], 2],
    ["that lends a subtree a key", tree("right", call("shared"), { m: 0 }), ["right", "shared"], ["left", "right"], 2],
    ["that adds an unused graph", tree("new", act("New")), [], [], 0],
  ])("%s checks, compiles and carries only what depends on it", (_, edited, checked, compiled, carried) => {
    const [game, whole] = [running(), running()];
    expect(costOf(() => game.runtime.reload(withEdit(edited)))).toEqual({ checked, compiled, carried });
    // Copies are other objects, so every one of them counts as edited.
    expect(costOf(() => whole.runtime.reload(structuredClone(withEdit(edited)))).carried).toBe(4);
    for (const each of [game, whole]) each.steps(5);
    expect([game.runtime.hash(), game.events()]).toEqual([whole.runtime.hash(), whole.events()]);
  });

  it("of the code reaches everything", () => {
    const { runtime } = running();
    expect(costOf(() => runtime.reload(DOCUMENTS, { registry: extendRegistry(registry, {}) }))).toEqual(ALL);
  });

  it("leaves a graph compiled while nobody runs it", () => {
    const { runtime } = running();
    runtime.remove(0);
    for (const name of ["A", "B"]) runtime.reload(withEdit(tree("alone", act(name))));
    expect(costOf(() => runtime.assign(0, { graph: "left" })).compiled).toEqual([]);
  });

  it("is undone by a snapshot from before it, also in the graphs that it did not reach", () => {
    const [game, untouched] = [running(), running()];
    const snapshot = game.runtime.snapshot();
    game.runtime.reload(withEdit(tree("alone", act("New"))));
    game.steps(7);
    game.runtime.restore(snapshot);
    for (const each of [game, untouched]) each.steps(5);
    expect(game.runtime.hash()).toBe(untouched.runtime.hash());
  });
});
