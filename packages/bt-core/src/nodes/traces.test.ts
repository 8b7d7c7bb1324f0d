// Compares the tick rules with traces recorded from BehaviorTree.CPP 4.10, in the folder that REHEARSE_CORPUS names.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { type Document, runGraphTest } from "../index.ts";
import {
  act,
  call,
  Game,
  node,
  type Outline,
  projectOf,
  registry,
  STATUS_OF_LETTER,
  tree,
} from "../testing/plain-game.fixture.ts";

const corpus = process.env.REHEARSE_CORPUS;
const lines = corpus
  ? readFileSync(join(corpus, "traces", "traces.jsonl"), "utf8")
      .trim()
      .split("\n")
  : [];
const cases = lines.map((line) => JSON.parse(line));

const RENAMED = {
  Fallback: "selector",
  ReactiveFallback: "reactiveSelector",
  SequenceWithMemory: "resumingSequence",
  Inverter: "invert",
  RetryUntilSuccessful: "retry",
};

function paramsOf({ type, count, successCount, failureCount, children }) {
  const threshold = (given: number) => (given === -1 ? "all" : given < 0 ? children.length + given + 1 : given);
  if (type === "Parallel") return { successes: threshold(successCount), failures: threshold(failureCount) };
  return count === undefined ? undefined : { times: count === -1 ? "forever" : count };
}

/** The main tree, then its subtrees. */
function documentsOf(root, leaf: (name: string) => Outline): Document[] {
  const subtrees: Document[] = [];
  const convert = (source): Outline => {
    if (source.type === "Leaf") return leaf(source.name);
    const children = source.children.map(convert);
    if (source.type !== "SubTree") {
      const type = RENAMED[source.type] ?? source.type[0].toLowerCase() + source.type.slice(1);
      return node(type, paramsOf(source), ...children);
    }
    subtrees.push(tree(source.id, children[0]));
    return call(source.id);
  };
  return [tree("main", convert(root)), ...subtrees];
}

const spell = (events: string[][]) => events.map(([, name, letter = "halt"]) => `${name}:${letter}`).join(" ");

describe.skipIf(!corpus)("the traces of BehaviorTree.CPP", () => {
  it("are 400", () => {
    expect(cases).toHaveLength(400);
  });

  it.each(cases)(
    "agree in case $id, watched or not, and as a graph test",
    ({ tree: root, leaves, steps, finalHalt }) => {
      for (const observer of [undefined, {}]) {
        const game = new Game(documentsOf(root, (name) => act(name, leaves[name].join(""))));
        game.runtime.observe(observer);
        expect(game.ticks(steps.length)).toEqual(
          steps.map(({ status, events }) => `${status} ${spell(events)}`.trim()),
        );
        game.runtime.halt(0);
        expect(game.events()).toBe(spell(finalHalt));
      }

      const inWords = (part: string) => STATUS_OF_LETTER[part] ?? part;
      const test = {
        format: 1,
        kind: "test",
        id: "trace",
        graph: "main",
        stubs: Object.fromEntries(Object.keys(leaves).map((name) => [name, leaves[name].map(inWords)])),
        steps: steps.map(({ status, events }) => ({
          status: inWords(status),
          events: events.map((event) => event.map(inWords)),
        })),
      };
      const project = projectOf(test, ...documentsOf(root, (name) => ({ type: "undeclared", name })));
      expect(runGraphTest(test, project, registry)).toEqual({ id: "trace", passed: true });
    },
  );
});
