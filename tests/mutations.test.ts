// Valid files with seeded damage: each gives a result or a refusal in words, and never another error.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  checkFiles,
  checkProject,
  encodeText,
  isError,
  Project,
  readDocument,
  valueAt,
  withValueAt,
} from "@rehearse/bt-core";
import { ImportRefusal, importFile } from "@rehearse/formats";
import { BundleRefusal, checkWorldDocuments, gameManifest, readBundle, readObjFile, World } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { dice } from "./mashing.fixture.ts";
import { gardenMap, TILESET } from "./tiled.fixture.ts";

const PACKED = readFileSync(join(import.meta.dirname, "frozen/format-1/packed.rehearse.json"), "utf8");
const ODD = [null, true, -1, 0, 0.5, 1e9, -1e308, "", "x", "constructor", [], [[]], [null], {}, { expr: "1 / 0" }];

const pathsIn = (value, path = []) =>
  value && typeof value === "object"
    ? Object.entries(value).flatMap(([key, item]) => {
        const below = [...path, Array.isArray(value) ? Number(key) : key];
        return [below, ...pathsIn(item, below)];
      })
    : [];

/** One value is made odd, taken out, or swapped for another of the file. */
function withValueDamaged(text: string, { below, pick }): string {
  const value = JSON.parse(text);
  const paths = pathsIn(value);
  const other = [() => pick(ODD), () => undefined, () => valueAt(value, pick(paths))][below(3)]();
  return JSON.stringify(withValueAt(value, pick(paths), other));
}

/** A stretch is cut out, doubled, or swapped for a sign. */
function withTextDamaged(text: string, { below, pick }): string {
  const from = below(text.length);
  const to = from + below(12);
  const middle = pick(["", text.slice(from, to).repeat(2), pick([...'<>"{}[]&-/\n'])]);
  return text.slice(0, from) + middle + text.slice(to);
}

const damaged = (text: string, random) =>
  (/^\s*\{/.test(text) && random.below(4) > 0 ? withValueDamaged : withTextDamaged)(text, random);

/** `read` says whether it took the text. Both answers must occur, or the damage is too light or too heavy to show much. */
function tryDamaged(runs: number, make: (random) => string, read: (text: string) => boolean, Refusal?) {
  const random = dice(13);
  const answers = new Set();
  for (let run = 0; run < runs; run++) {
    const text = make(random);
    try {
      answers.add(read(text));
    } catch (error) {
      if (!Refusal || !(error instanceof Refusal)) throw new Error(`On this text:\n${text}`, { cause: error });
      answers.add(false);
    }
  }
  expect(answers).toEqual(new Set([true, false]));
}

test("a damaged document is reported, or else its game runs", () => {
  const { files } = readBundle(PACKED, gameManifest);
  const texts = files.filter(({ path }) => path.endsWith(".json")).map(({ bytes }) => Buffer.from(bytes).toString());
  let victim = "";
  const make = (random) => {
    victim = random.pick(texts);
    return damaged(victim, random);
  };
  tryDamaged(600, make, (text) => {
    const read = files.flatMap(({ path, bytes }) => {
      if (path.endsWith(".obj")) return readObjFile(path, bytes);
      if (!path.endsWith(".json")) return [];
      return readDocument(path, Buffer.from(bytes).toString() === victim ? encodeText(text) : bytes);
    });
    const { project, diagnostics } = checkFiles(read, gameManifest, ["bell.svg"], checkWorldDocuments);
    const [scenario] = project.documentsOf("scenario");
    if (diagnostics.some(isError) || !scenario) return false;
    const world = new World({ documents: [...project.documents.values()], scenario: scenario.id });
    for (let tick = 0; tick < 40; tick++) world.step();
    return true;
  });
});

test("a damaged packed scenario is read or refused", () => {
  const read = (text) => readBundle(text, gameManifest).files.length > 0;
  tryDamaged(1000, (random) => damaged(PACKED, random), read, BundleRefusal);
});

const SOURCES = {
  "round.xml": `<root BTCPP_format="4" main_tree_to_execute="A"><BehaviorTree ID="A"><Sequence name="s">
    <Repeat num_cycles="3"><Drive goal="{gate}" _skipIf="tired"/></Repeat><SubTree ID="B" pace="2"/></Sequence></BehaviorTree>
    <BehaviorTree ID="B"><Parallel success_count="1"><Sleep msec="20"/><AlwaysFailure/></Parallel></BehaviorTree>
    <TreeNodesModel><Action ID="Drive"><input_port name="goal" default="1"/></Action></TreeNodesModel></root>`,
  "round.mdsl": `root { sequence { wait [100, 200] repeat [2] { action [Walk, "a", $b] while(Fit) } branch [Leg] } }
    root [Leg] { lotto [1, 2] { condition [Sees] flip { action [Run] } } }`,
  "round.json": JSON.stringify({
    id: "t",
    title: "Round",
    root: "a",
    nodes: {
      a: { id: "a", name: "MemSequence", children: ["b", "c"], display: { x: 0, y: 0 } },
      b: { id: "b", name: "Repeater", properties: { maxLoop: 2 }, child: "d" },
      c: { id: "c", name: "Wait", properties: { milliseconds: 50 } },
      d: { id: "d", name: "Walk", title: "Walk", properties: { pace: 1 } },
    },
    custom_nodes: [{ name: "Walk", category: "action", properties: { pace: 1 } }],
  }),
  "garden.tmj": JSON.stringify(gardenMap()),
  "ramp.obj": "v 0 0 0\nv 0 0 4\nv 4 1 4\nv 4 1 0\nv 8 1 0\nf 1 2 3\nf 1/1 3/2 4/3\nf -1 -2 -3\n",
};

test.each(Object.entries(SOURCES))("a damaged %s is imported or refused", (path, source) => {
  const read = (text) => {
    const files = { [path]: text, "garden.tsj": JSON.stringify(TILESET) };
    return importFile({ path, read: (name) => files[name] && encodeText(files[name]) }).documents.length > 0;
  };
  expect(read(source)).toBe(true);
  tryDamaged(400, (random) => damaged(source, random), read, ImportRefusal);
});

const EXPRESSIONS = [
  'distance(self, player()) < range and not (count("a") >= 2 or alarm)',
  "self.home + polar(self.heading + 90, -range / 2) * 1.5e0 == point(1, 2)",
  'alarm ? word != "it\\"s" : clamp(time() % 3, 0, max(1, range)) > nearestEnemy().health',
];
const PIECES = [..."()\"'.,?:-+*/%<>=![]\\ é", "none", "self", "1e999", "constructor", "__proto__", " and ", "()"];

test("a damaged expression is reported, or else it runs", () => {
  const make = ({ below, pick }) => {
    const text = pick(EXPRESSIONS);
    const from = below(text.length);
    return text.slice(0, from) + pick(["", pick(PIECES), text.slice(below(text.length))]) + text.slice(from + below(5));
  };
  const blackboard = { range: { type: "number", default: 4 }, alarm: { type: "boolean" }, word: { type: "text" } };
  const read = (expr) => {
    const documents = [
      { kind: "tree", blackboard, root: "n", nodes: { n: { type: "condition", params: { when: { expr } } } } },
      { kind: "actor", graph: "a" },
      { kind: "scenario", player: "a", spawns: [{ name: "a", actor: "a" }] },
    ].map((fields) => ({ format: 1, id: "a", ...fields }));
    if (checkProject(new Project(documents, gameManifest)).some(isError)) return false;
    const faults = [];
    new World({ documents, scenario: "a", onNote: (note) => note.kind === "fault" && faults.push(note) }).step();
    expect(faults).toEqual([]);
    return true;
  };
  expect(EXPRESSIONS.map(read)).toEqual([true, true, true]);
  tryDamaged(2000, make, read);
});
