// Made-up projects for the benchmarks that run the built product.

import { type Document, FORMAT, fileNameOf, type JsonObject } from "@rehearse/bt-core";
// It finds the built command two folders up, which holds for the bundle as for its own place.
import { TemporaryProject } from "../../tests/project.fixture.ts";

export const DOCUMENTS_A_GAME = 10;
const STEPS_A_BRANCH = 9;

export function documentOf(kind: string, id: string, fields: JsonObject): Document {
  return { format: FORMAT, kind, id, ...fields };
}

/** Branches that all run at once, each a loop of short waits, so that every node has a status and it keeps changing. */
export function busyTree(id: string, size: number): Document {
  const branches: string[] = [];
  const nodes: Record<string, JsonObject> = { root: { type: "parallel", children: branches } };
  const layout: Record<string, number[]> = { root: [0, 0] };
  for (let left = size - 1, row = 0; left > 2; ) {
    const [loop, sequence] = [`loop-${branches.length}`, `steps-${branches.length}`];
    const steps = Array.from({ length: Math.min(STEPS_A_BRANCH, left - 2) }, (_, step) => `wait-${row + step}`);
    branches.push(loop);
    nodes[loop] = { type: "repeat", params: { times: "forever" }, children: [sequence] };
    nodes[sequence] = { type: "sequence", children: steps };
    layout[loop] = [180, row * 44];
    layout[sequence] = [340, row * 44];
    for (const step of steps) {
      nodes[step] = { type: "wait", params: { seconds: 0.1 } };
      layout[step] = [500, 44 * row++];
    }
    left -= 2 + steps.length;
  }
  return documentOf("tree", id, { root: "root", nodes, layout });
}

/** Ten documents that refer to one another, two of them tests. All games share one subtree and one base actor. */
function gameOf(id: string): Document[] {
  const [hunter, prey] = [`${id}-hunter`, `${id}-prey`];
  return [
    busyTree(`${id}-idle`, 34),
    documentOf("tree", hunter, {
      blackboard: { range: { type: "number", default: 3 } },
      root: "choose",
      nodes: {
        choose: { type: "reactiveSelector", children: ["near", "rest"] },
        near: { type: "guard", params: { when: { expr: "range > 5" } }, children: ["idle"] },
        idle: { type: "subtree", params: { tree: `${id}-idle` } },
        rest: { type: "subtree", params: { tree: "rest" } },
      },
    }),
    documentOf("tree", prey, { root: "idle", nodes: { idle: { type: "subtree", params: { tree: `${id}-idle` } } } }),
    documentOf("actor", hunter, { extends: "creature", graph: hunter, blackboard: { range: 8 } }),
    documentOf("actor", prey, { extends: "creature", graph: prey }),
    documentOf("controls", id, { moves: { move: { right: ["KeyD"] } } }),
    documentOf("level", id, { width: 12, height: 12 }),
    documentOf("scenario", id, {
      level: id,
      spawns: [hunter, prey].map((actor, index) => ({ name: actor, actor, position: [3 + 4 * index, 6] })),
    }),
    documentOf("scenario", `${id}-is-won`, {
      extends: id,
      duration: 1,
      win: { when: { expr: "time() > 0.5" } },
      expectedOutcome: "won",
    }),
    documentOf("test", `${id}-rests`, { graph: hunter, steps: [{ status: "running" }] }),
  ];
}

const SHARED = [
  documentOf("tree", "rest", { root: "wait", nodes: { wait: { type: "wait" } } }),
  documentOf("actor", "creature", { speed: 2 }),
];

/** The games are `game-0` and so on. */
export function gamesOf(count: number): Document[] {
  return [...SHARED, ...Array.from({ length: count }, (_, index) => gameOf(`game-${index}`)).flat()];
}

/** One agent that runs a busy tree. All four documents are called `busy`. */
export function busyGame(size: number): Document[] {
  return [
    busyTree("busy", size),
    documentOf("actor", "busy", { graph: "busy" }),
    documentOf("level", "busy", { width: 12, height: 12 }),
    documentOf("scenario", "busy", { level: "busy", spawns: [{ actor: "busy", position: [6, 6] }] }),
  ];
}

export function writeProject(documents: readonly Document[]): TemporaryProject {
  return new TemporaryProject({ files: Object.fromEntries(documents.map((each) => [fileNameOf(each), each])) });
}
