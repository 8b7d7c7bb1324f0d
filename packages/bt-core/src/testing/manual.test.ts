// Runs the examples of docs/trees.md as they are printed there.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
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

it("the manual's game of plain objects barks four times in two seconds", async () => {
  const folder = mkdtempSync(join(tmpdir(), "rehearse-manual-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const core = JSON.stringify(fileURLToPath(new URL("../index.ts", import.meta.url)));
  writeFileSync(join(folder, "yard.ts"), example("ts", "new Runtime").replace('"@rehearse/bt-core"', core));
  const { yard } = await import(join(folder, "yard.ts"));
  expect(yard.dogs).toEqual([{ barks: 4 }]);
});
