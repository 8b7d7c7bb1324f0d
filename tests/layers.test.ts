// Within an app or a package, no two folders import each other, directly or by way of others.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/steps/processes.js";
import { filesBelow } from "../scripts/steps/stamps.js";

/** For each folder, those that it imports from, with one import as evidence. Files at the top join the folders up. */
function importsIn(root: string) {
  const folderOf = (file) => /^([^/.]+)\//.exec(posix.relative(root, file))?.[1];
  const imports = new Map<string, Map<string, string>>();
  for (const file of filesBelow(root).filter((each) => /(?<!\.test|\.fixture)\.tsx?$/.test(each))) {
    for (const [, source] of readFileSync(join(ROOT, file), "utf8").matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)) {
      const [from, to] = [file, posix.join(file, "..", source)].map(folderOf);
      if (from && to && from !== to) imports.set(from, new Map(imports.get(from)).set(to, `${file} imports ${source}`));
    }
  }
  return imports;
}

/** Takes away folders that import from no other that is left, and gives the imports among those that remain. */
function tangleOf(imports: Map<string, Map<string, string>>): string[] {
  const among = (targets) => [...targets].filter(([to]) => imports.has(to)).map(([, evidence]) => evidence);
  const lowest = [...imports].find(([, targets]) => among(targets).length === 0);
  if (!lowest) return [...imports.values()].flatMap(among);
  return tangleOf(new Map([...imports].filter(([folder]) => folder !== lowest[0])));
}

test.each(["apps/editor", "apps/game", "apps/cli", "packages/api", "packages/gameplay", "packages/steering"])(
  "imports run one way among the folders of %s",
  (part) => {
    const imports = importsIn(`${part}/src`);
    expect(imports.size).toBeGreaterThan(0);
    expect(tangleOf(imports)).toEqual([]);
  },
);

test("a round of three folders is found", () => {
  const round = ["ab", "bc", "ca"].map((step) => [step[0], new Map([[step[1], step]])] as const);
  expect(tangleOf(new Map(round))).toEqual(["ab", "bc", "ca"]);
});
