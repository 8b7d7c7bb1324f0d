import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  checkExpression,
  checkFiles,
  type Document,
  isError,
  isObject,
  type Json,
  type JsonPath,
  nodeLabel,
  printDocument,
  readDocument,
  readNodes,
  renameKey,
  runGraphTest,
  runnableDocuments,
  withValueAt,
} from "../index.ts";
import { act, expr, Game, main, problemsOf, projectOf, registry } from "../testing/plain-game.fixture.ts";
import { projects, RUNS, Workbench } from "../testing/random-trees.fixture.ts";

const print = (document: Document) => printDocument(document, registry.manifest);
const documentSets = projects.map((roots) => new Workbench(roots).documents());

/** Any JSON that a file can hold: -0 reads as 0, and one key is refused. */
const anyJson = fc
  .jsonValue({ maxDepth: 3, stringUnit: "binary" })
  .map((value) => JSON.stringify(value))
  .filter((text) => !text.includes("__proto__"))
  .map((text) => JSON.parse(text));

function reversed(value: Json): Json {
  if (Array.isArray(value)) return value.map(reversed);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, item]) => [key, reversed(item)]),
  );
}

function pathsOf(value: Json): JsonPath[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => [[key], ...pathsOf(item).map((path) => [key, ...path])]);
}

const plausible = fc.constantFrom(
  ...[undefined, null, true, -1, 0.5, 1e308, "", "n0", "n1", "t0", "constructor", "sequence", "subtree", "text", "all"],
  ...[
    [],
    {},
    ["n0"],
    ["n2", "n2"],
    [1, 2],
    [null],
    { type: "wait" },
    { expr: 1 },
    expr(""),
    expr("word"),
    expr("delay"),
  ],
);

const mutations = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.oneof(plausible, plausible, anyJson)), {
  minLength: 1,
  maxLength: 3,
});

function mutate<T extends Json>(value: T, changes: [number, Json][]): T {
  return changes.reduce((current, [pick, replacement]) => {
    const paths = pathsOf(current);
    return JSON.parse(JSON.stringify(withValueAt(current, paths[pick % paths.length], replacement)));
  }, value);
}

const trial = {
  format: 1,
  kind: "test",
  id: "trial",
  graph: "t0",
  stubs: { n1: ["running"] },
  steps: [
    { status: "running", set: { n: 1 }, send: ["ping"], expect: expr("n > 0"), events: [["tick", "n1", "running"]] },
  ],
};

/** Does all that an editor and a game do with files. Whatever has no error must run. */
function useFiles(texts: string[], lastGood: Document[]): void {
  const files = texts.map((text, index) => readDocument(`t${index}.tree.json`, text));
  const { project, diagnostics } = checkFiles(files, registry.manifest);
  for (const { file, line, message } of diagnostics) {
    expect({ file, line, message }).toEqual({
      file: expect.any(String),
      line: expect.any(Number),
      message: expect.stringMatching(/[.?]$/),
    });
  }
  for (const [key, document] of project.documents) {
    expect(readDocument(key, print(document)).document).toEqual(document);
    for (const node of readNodes(document).values()) nodeLabel(node, project.nodeTypes.get(node.type));
    renameKey(project, key, "n", "count");
    // A step may report that a node threw for want of a game. The runner itself may not.
    if (document.kind === "test")
      expect(runGraphTest(document, project, registry).message ?? "").not.toMatch(
        /^(?!Step).*(Cannot read|is not a function|is not iterable)/,
      );
  }
  const { documents, heldBack } = runnableDocuments(project, projectOf(...lastGood).documents);
  expect(problemsOf(...documents.values()).filter(isError)).toEqual([]);
  if (!diagnostics.some(isError)) expect(heldBack.size).toBe(0);
  const graphs = [...documents].filter(([key]) => project.isGraph(key));
  const game = new Game([main(act("A")), ...graphs.map(([, graph]) => graph)]);
  for (const [entity, [graph]] of graphs.entries()) game.runtime.assign(entity, { graph });
  game.steps(5);
}

describe("for random documents", () => {
  it("printing and then parsing is the identity, and the order of keys does not matter", () => {
    fc.assert(
      fc.property(documentSets, anyJson, anyJson, ([plain], extra, param) => {
        const document = withValueAt({ ...plain, extra }, ["nodes", "n0", "params", "odd"], param) as Document;
        const text = print(document);
        expect(readDocument("t0.tree.json", text).document).toEqual(document);
        expect(print(reversed(document) as Document)).toBe(text);
      }),
      RUNS,
    );
  });

  it("a wrong value anywhere gives a result or a diagnostic, never a crash", () => {
    fc.assert(
      fc.property(documentSets, mutations, (documents, changes) => {
        useFiles(
          mutate([...documents, trial], changes).map((value) => JSON.stringify(value)),
          documents,
        );
      }),
      RUNS,
    );
  });

  it("damaged text gives a result or a diagnostic, never a crash", () => {
    const patch = fc.string({ unit: fc.constantFrom(...'{}[]",:\\/*-0e \n\0é'), maxLength: 3 });
    fc.assert(
      fc.property(documentSets, fc.noBias(fc.nat()), fc.nat(8), patch, (documents, place, cut, inserted) => {
        const [text, ...others] = documents.map(print);
        const at = place % text.length;
        useFiles([text.slice(0, at) + inserted + text.slice(at + cut), ...others], documents);
      }),
      RUNS,
    );
  });
});

it("a random expression has a fault with a place, or gives a value of the type that was worked out for it", () => {
  const game = new Game([main(act("A"), { n: 2, on: true, word: "w", home: [1, 2], target: null })]);
  const atom = fc.constantFrom("n", "on", "word", "home", "target", "self", "1", "'a'", "", "(", ".", "]", "min");
  const operator = fc.constantFrom(..."+ - * / % < == != and or , . ? :".split(" "));
  const { source: sources } = fc.letrec((tie) => ({
    source: fc.oneof(
      atom,
      fc.tuple(tie("source"), operator, tie("source")).map((parts) => parts.join(" ")),
      fc
        .tuple(
          fc.constantFrom("", "-", "not ", "abs", "exists", "on ? self : "),
          tie("source"),
          fc.constantFrom("", ".x"),
        )
        .map(([before, inner, after]) => `${before}(${inner})${after}`),
    ),
  }));
  const KINDS = { number: "number", entity: "number", boolean: "boolean", text: "string", point: "object" };
  fc.assert(
    fc.property(sources, (source: string) => {
      const { term, fault } = checkExpression(source, "any", game.runtime.project.scopeOf("tree:main"));
      if (fault) {
        expect(fault.message).not.toContain("too deeply");
        expect(0 <= fault.start && fault.start <= fault.end && fault.end <= source.length).toBe(true);
      } else {
        const value = game.runtime.evaluator("tree:main", expr(source), term.type)(0);
        expect(typeof value).toBeOneOf([KINDS[term.type], ...(source.includes("target") ? ["undefined"] : [])]);
      }
    }),
    { ...RUNS, numRuns: RUNS.numRuns * 20 },
  );
});
