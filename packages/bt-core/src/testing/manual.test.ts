// Runs the examples of docs/trees.md as they are printed there.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { checkFiles, createRegistry, printDocument, readDocument, runGraphTest } from "../index.ts";

const manual = readFileSync(new URL("../../../../docs/trees.md", import.meta.url), "utf8");

function example(language: string, holding: string): string {
  const blocks = [...manual.matchAll(/^```(\w+)\n(.*?)^```/gms)];
  return blocks.find(([, kind, text]) => kind === language && text.includes(holding))[2];
}

it("the manual's tree is sound and canonical, and passes the manual's test", () => {
  const registry = createRegistry();
  const tree = readDocument("sentry.tree.json", example("json", '"kind": "tree"'));
  const test = readDocument("alarm-ends-rest.test.json", example("json", '"kind": "test"'));
  const { project, diagnostics } = checkFiles([tree, test], registry.manifest);
  expect(diagnostics).toEqual([]);
  expect(printDocument(tree.document, registry.manifest)).toBe(tree.text);
  expect(runGraphTest(test.document, project, registry)).toEqual({ id: "alarm-ends-rest", passed: true });
});
