// Imports real files of other tools, from the folder that REHEARSE_CORPUS names.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Project, runGraphTest } from "@rehearse/bt-core";
import { gameRegistry } from "@rehearse/gameplay";
import { describe, expect, test } from "vitest";
import { importOf } from "./import.fixture.ts";
import { importFile } from "./index.ts";

const corpus = process.env.REHEARSE_CORPUS;
const textOf = (path: string): string => readFileSync(join(corpus, path), "utf8");
const factsOf = (folder: string) =>
  corpus
    ? Object.entries(JSON.parse(textOf(`${folder}/FACTS.json`)).files).map(([name, facts]) => [
        `${folder}/${name}`,
        facts,
      ])
    : [];
const sizeOf = ({ nodes }): number => Object.keys(nodes).length;

function treesIn(path: string, followsIncludes: boolean) {
  const read = (each: string) =>
    (followsIncludes || each === path) && existsSync(join(corpus, each)) ? readFileSync(join(corpus, each)) : undefined;
  const { documents, diagnostics } = importFile({ path, read });
  return {
    trees: documents.filter(({ kind }) => kind === "tree"),
    faults: diagnostics.filter(({ message }) => message.includes("needs mending")),
  };
}

describe.skipIf(!corpus)("real files", () => {
  test.each(["btcpp", "behavior3", "mdsl"].flatMap(factsOf))("%s has its counts, and no errors", (path, facts) => {
    const { trees } = treesIn(path, false);
    expect([trees.length, trees.reduce((sum, tree) => sum + sizeOf(tree), 0)]).toEqual([facts.trees, facts.nodes]);
    if (facts.nodesPerTree) expect(trees.map(sizeOf)).toEqual(facts.nodesPerTree);
    if (facts.treeIds?.every(Boolean)) expect(trees.map(({ id }) => id)).toEqual(facts.treeIds);
    expect(treesIn(path, true).faults).toEqual([]);
  });

  test("the 400 traces agree when their trees are imported from XML", () => {
    const statuses = { S: "success", F: "failure", R: "running" };
    const cases = textOf("traces/traces.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const failures = cases.flatMap(({ id, xml, leaves, steps }) => {
      const test = {
        format: 1,
        kind: "test",
        id,
        graph: "Main",
        stubs: Object.fromEntries(
          Object.entries(leaves).map(([name, letters]) => [name, letters.map((letter) => statuses[letter])]),
        ),
        steps: steps.map(({ status, events }) => ({
          status: statuses[status],
          events: events.map(([what, name, letter]) => (letter ? [what, name, statuses[letter]] : [what, name])),
        })),
      };
      const { documents, warnings } = importOf({ "case.xml": xml });
      const { passed, message } = runGraphTest(
        test,
        new Project([...documents, test], gameRegistry.manifest),
        gameRegistry,
      );
      return passed && warnings.length === 0 ? [] : `${id}: ${message ?? warnings}`;
    });
    expect([cases.length, failures]).toEqual([400, []]);
  });
});
