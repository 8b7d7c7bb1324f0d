import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  type Document,
  documentKey,
  isError,
  isStateType,
  type NodePlace,
  type Observer,
  traceAgent,
} from "../index.ts";
import { act, Game, main, problemsOf } from "../testing/plain-game.fixture.ts";
import { edits, PROJECTS, RUNS, Workbench } from "../testing/random-trees.fixture.ts";

const AGENTS = [0, 1, 2];

/** A project, then rounds of some ticks and an edit. */
const stories = (projects) =>
  fc.record({
    roots: projects.filter((roots) => !problemsOf(...new Workbench(roots).documents()).some(isError)),
    rounds: fc.array(fc.record({ ticks: fc.nat(6), edit: edits }), { minLength: 4, maxLength: 10 }),
  });

interface Round {
  readonly ticks: number;
  readonly documents: Document[];
  readonly valid: boolean;
}

/** An edit that is invalid is reloaded all the same, and then undone. */
function unfold({ roots, rounds }, prune = false): { first: Document[]; rounds: Round[] } {
  const bench = new Workbench(roots);
  const first = bench.documents(prune);
  return {
    first,
    rounds: rounds.map(({ ticks, edit }) => {
      const undo = bench.edit(edit);
      const valid = !problemsOf(...bench.documents()).some(isError);
      const documents = bench.documents(prune && valid);
      if (!valid) undo();
      return { ticks, documents, valid };
    }),
  };
}

function start(documents: Document[]): Game {
  const game = new Game(documents, { team: "red", overrides: { target: "foe" } });
  game.runtime.assign(1, { graph: "t0", team: "blue", overrides: { n: 1 } });
  game.runtime.assign(2, { graph: "t1", team: "red" });
  return game;
}

/** Inputs, events and orders from outside, which follow from the tick alone. */
function meddle({ host, runtime }: Game): void {
  const { now } = runtime;
  const button = (phase: number) => ["pressed", "held", "released"][phase];
  host.inputs = { jump: button(now % 4), fire: button(now % 5), move: button((now + 2) % 7) };
  if (now % 3 === 0) runtime.send(now % 2, now % 4 < 2 ? "ping" : "pong");
  if (now % 4 === 1) runtime.order(0, { sequence: "t3", args: { delay: 0.1 }, mode: now % 3 ? "append" : "replace" });
}

/** All that can be seen of each round. `between` runs after every tick and every reload. */
function run(game: Game, rounds: readonly Round[], between = (_: Document[]) => {}) {
  return rounds.map(({ ticks, documents, valid }) => {
    const hashes = [];
    const look = () => {
      between([...game.runtime.project.documents.values()]);
      hashes.push(game.runtime.hash());
    };
    expect(game.runtime.reload(documents, { needs: documents.map(documentKey) }).applied).toBe(valid);
    look();
    for (let tick = 0; tick < ticks; tick++) {
      meddle(game);
      game.steps(1);
      look();
    }
    return { hashes, events: game.events(), log: game.notes.splice(0).filter(({ kind }) => kind === "log") };
  });
}

/** Fails at any start or end that is out of turn. */
function auditor(game: Game): Observer & { readonly open: Set<string> } {
  const open = new Set<string>();
  const nameOf = ({ calls, node }: NodePlace, agent: number) => [agent, ...calls, node].join(" ");
  const end = (place: NodePlace, agent: number) => {
    if (!open.delete(nameOf(place, agent))) open.add(`ended twice: ${nameOf(place, agent)}`);
    const children = game.runtime.project.shapeOf(place.document).nodes.get(place.node).children;
    const below = (name: string) =>
      name.startsWith(`${nameOf(place, agent)} `) ||
      children.some((node) => name === nameOf({ ...place, node }, agent));
    if ([...open].some(below)) open.add(`ended before its children: ${nameOf(place, agent)}`);
  };
  return {
    open,
    started: (place, agent) =>
      open.add(`${open.has(nameOf(place, agent)) ? "started twice: " : ""}${nameOf(place, agent)}`),
    ticked: (place, agent, status) => status !== "running" && end(place, agent),
    halted: end,
  };
}

/** Of the usual number of runs. These projects have several times as many nodes as those of trees. */
const SHARES = { trees: 1, sequences: 0.4, machines: 0.2 };

describe.each(Object.entries(PROJECTS))("for random %s under random edits", (kind, projects) => {
  const runs = { ...RUNS, numRuns: Math.ceil(RUNS.numRuns * SHARES[kind]) };
  /** Every property gets the same stories, which take longer to check and unfold than to run. */
  const unfolded = new Map<string, ReturnType<typeof unfold>>();

  function holds(property: (story: ReturnType<typeof unfold>, source) => void): void {
    const tell = (source) => {
      const text = JSON.stringify(source);
      if (!unfolded.has(text)) unfolded.set(text, unfold(source));
      property(unfolded.get(text), source);
    };
    fc.assert(fc.property(stories(projects), tell), runs);
  }

  it("every start has exactly one end, children first", () => {
    holds(({ first, rounds }) => {
      const game = start(first);
      const audit = auditor(game);
      game.runtime.observe(audit);
      run(game, rounds, () => {
        const running = AGENTS.flatMap((agent) =>
          game.runtime.running(agent).map(({ calls, node }) => [agent, ...calls, node].join(" ")),
        );
        expect(audit.open).toEqual(new Set(running));
      });
      for (const agent of AGENTS) game.runtime.remove(agent);
      expect([...audit.open, ...game.host.active]).toEqual([]);
    });
  });

  it("no node faults but one whose script says so, or an endless chain", () => {
    holds(({ first, rounds }) => {
      const game = start(first);
      run(game, rounds, () => {
        expect(
          game.notes.filter(({ kind, text }) => kind === "fault" && !/^(the script broke|An endless chain)/.test(text)),
        ).toEqual([]);
      });
    });
  });

  if (kind === "machines")
    it("a state is active only within an active one, and has one active state in it, or all if it is parallel", () => {
      holds(({ first, rounds }) => {
        const game = start(first);
        let tick = 0;
        run(game, rounds, () => {
          // A reload may leave a gap until the next tick.
          const ticked = tick !== game.runtime.now;
          tick = game.runtime.now;
          const running = game.runtime.running(1);
          for (const { document, node, calls } of running) {
            const { nodes, live, parents } = game.runtime.project.shapeOf(document);
            if (!isStateType(nodes.get(node).type)) continue;
            const isActive = (id) => running.some((other) => other.node === id && `${other.calls}` === `${calls}`);
            const inside = nodes.get(node).children.filter((id) => live.has(id) && isStateType(nodes.get(id).type));
            const full = nodes.get(node).type === "parallelState" ? inside.length : Math.min(inside.length, 1);
            const active = inside.filter(isActive).length;
            expect(ticked ? active : Math.max(active, full)).toBe(full);
            if (parents.has(node)) expect(isActive(parents.get(node))).toBe(true);
          }
        });
      });
    });

  it("a restored run equals an unbroken one, in the same runtime and in a fresh one", () => {
    holds(({ first, rounds }) => {
      const game = start(first);
      run(game, rounds.slice(0, 2));
      const snapshot = game.runtime.snapshot();
      const unbroken = run(game, rounds.slice(2));
      for (const other of [game, new Game([main(act("A"), { n: "other" })], { seed: 5 })]) {
        other.runtime.restore(snapshot);
        expect(run(other, rounds.slice(2))).toEqual(unbroken);
      }
    });
  });

  it("a reload of layout, names and notes changes nothing", () => {
    const dress = (document: Document): Document => {
      const nodes = Object.entries(document.nodes).map(([id, node]) => [id, { ...node, name: id, note: "Why" }]);
      const layout = Object.fromEntries(nodes.map(([id], place) => [id, [place, 0]]));
      return { ...document, name: "Dressed", nodes: Object.fromEntries(nodes.reverse()), layout };
    };
    holds(({ first, rounds }) => {
      const game = start(first);
      const dressed = run(game, rounds, (documents) => {
        expect(game.runtime.reload(documents.map(dress).reverse())).toMatchObject({ applied: true, restarted: [] });
      });
      expect(dressed).toEqual(run(start(first), rounds));
    });
  });

  it("a disabled node is the same as a deleted one", () => {
    holds(({ first, rounds }, source) => {
      const pruned = unfold(source, true);
      expect(run(start(pruned.first), pruned.rounds)).toEqual(run(start(first), rounds));
    });
  });

  it("watching changes nothing", () => {
    holds(({ first, rounds }) => {
      const game = start(first);
      expect(run(game, rounds, traceAgent(game.runtime, 0))).toEqual(run(start(first), rounds));
    });
  });
});
