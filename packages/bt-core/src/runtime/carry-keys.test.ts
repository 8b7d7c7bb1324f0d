import { describe, expect, it } from "vitest";
import { invertRenames, NONE, type Rename, renameDocument, renameKey } from "../index.ts";
import { act, call, Game, main, over, play, tree } from "../testing/plain-game.fixture.ts";

const withKeys = (keys) => [main(act("A"), keys)];
const read = ({ runtime }: Game, ...names: string[]) => names.map((name) => runtime.read(0, name));
const rename = (from: string, to: string, graph = "tree:main"): Rename => ({ what: "key", graphs: [graph], from, to });

describe("a reload of keys", () => {
  it("gives a new default to the values that neither play nor an override has changed", () => {
    const game = play(
      act("A"),
      { plain: 1, played: 1, overridden: 1, "team.plain": 1 },
      { overrides: { overridden: 5 } },
    );
    game.runtime.write(0, "played", 1);
    game.runtime.reload(withKeys({ plain: 2, played: 2, overridden: 2, "team.plain": 2, added: 2 }));
    expect(read(game, "plain", "played", "overridden", "team.plain", "added")).toEqual([2, 1, 5, 2, 2]);
  });

  it("gives new overrides to the values that play has not changed, and leaves the agent running", () => {
    const game = play(act("A"), { plain: 1, played: 1, dropped: 1 }, { overrides: { dropped: 5 } });
    game.tick();
    game.runtime.write(0, "played", 3);
    game.runtime.assign(0, { graph: "main", overrides: { plain: 7, played: 7 } });
    expect([...read(game, "plain", "played", "dropped"), game.tick()]).toEqual([7, 3, 1, "R A:R"]);
  });

  it.each(["hp", "team.hp", "world.hp"])("resets %s to its default when it is retyped, and reports it", (name) => {
    const game = play(act("A"), { [name]: 1, other: 1 }, { overrides: { hp: 4 } });
    game.runtime.write(0, name, 9);
    expect(game.runtime.reload(withKeys({ [name]: "full", other: 1 })).resetKeys).toEqual([name]);
    expect(read(game, name)).toEqual(["full"]);
    game.runtime.assign(0, { graph: "main" });
    game.runtime.reload(withKeys({ [name]: 1 }));
    expect(read(game, name)).toEqual([1]);
  });

  it.each(["hp", "world.hp"])("forgets the value of %s when the key is deleted", (name) => {
    const game = play(act("A"), { [name]: 1 });
    game.runtime.write(0, name, 9);
    expect(game.runtime.reload(withKeys({})).resetKeys).toEqual([]);
    game.runtime.reload(withKeys({ [name]: 1 }));
    expect(read(game, name)).toEqual([1]);
  });

  it("keeps a shared value while no agent has its key", () => {
    const documents = withKeys({ "world.score": 0 });
    const game = new Game(documents);
    game.runtime.write(0, "world.score", 9);
    game.runtime.remove(0);
    game.runtime.reload(documents);
    game.runtime.assign(0, { graph: "main" });
    expect(read(game, "world.score")).toEqual([9]);
  });

  it("does not look up an override's name again, which may mean another entity by now", () => {
    const game = play(act("A"), { target: null }, { overrides: { target: "foe" } });
    game.host.things[2].health = 0;
    game.host.things[1].name = "foe";
    game.runtime.reload(withKeys({ target: null }));
    expect(read(game, "target")).toEqual([NONE]);
  });
});

describe("a reload with renames", () => {
  it.each(["", "team.", "world."])("carries the value of %shp to its new name, and back on undo", (owner) => {
    const [from, to] = [`${owner}hp`, `${owner}life`];
    const game = play(act("A"), { [from]: 1 });
    game.runtime.write(0, from, 9);
    const renames = [rename(from, to)];
    const report = game.runtime.reload(renameKey(game.runtime.project, "tree:main", from, to).values(), { renames });
    expect([report.resetKeys, read(game, to)]).toEqual([[], [9]]);
    game.runtime.reload(withKeys({ [from]: 1 }), { renames: invertRenames(renames) });
    expect(read(game, from)).toEqual([9]);
  });

  it("carries an override too", () => {
    const game = play(act("A"), { hp: 1 }, { overrides: { hp: 5 } });
    game.runtime.reload(withKeys({ life: 1 }), { renames: [rename("hp", "life")] });
    expect(read(game, "life")).toEqual([5]);
  });

  it.each(["", "world."])("swaps %sa and b by way of a third name", (owner) => {
    const [a, b, spare] = ["a", "b", "spare"].map((name) => owner + name);
    const game = play(act("A"), { [a]: 0, [b]: 0 });
    game.runtime.write(0, a, 1);
    game.runtime.write(0, b, 2);
    game.runtime.reload(withKeys({ [a]: 0, [b]: 0 }), { renames: [rename(a, spare), rename(b, a), rename(spare, b)] });
    expect(read(game, a, b)).toEqual([2, 1]);
  });

  it.each(["", "world."])("leaves %shp alone when another game renames its own, or the graph is held back", (owner) => {
    const [from, to] = [`${owner}hp`, `${owner}life`];
    const game = play(act("A"), { [from]: 1 });
    game.runtime.write(0, from, 9);
    for (const graph of ["tree:other", "tree:main"]) {
      const documents = [...withKeys({ [from]: 1 }), tree("other", act("A"), { [to]: 1 })];
      game.runtime.reload(documents, { renames: [rename(from, to, graph)] });
      expect(read(game, from)).toEqual([9]);
    }
  });

  it.each(["main", "inner"])("keeps every agent's place when the tree %s gets a new id", (from) => {
    const game = new Game([main(over("sequence", act("A", "S"), call("inner"))), tree("inner", act("B"))]);
    game.tick();
    const { project } = game.runtime;
    const hash = game.runtime.hash();
    const documents = new Map([...project.documents, ...renameDocument(project, `tree:${from}`, "fresh")]);
    const report = game.runtime.reload(documents.values(), {
      renames: [{ what: "document", kind: "tree", from, to: "fresh" }],
    });
    expect([report.applied, game.runtime.hash(), game.tick()]).toEqual([true, hash, "R B:R"]);
  });
});
