import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, toolScript } from "../scripts/steps/processes.js";
import { projectOf } from "./command.fixture.ts";

const GAMEPLAY = "packages/gameplay";

test("the contributor's page adds a node with one file, one line and one test", () => {
  const page = readFileSync(join(ROOT, "docs/contributing.md"), "utf8");
  const [file, line, itsTest] = page.matchAll(/^\*\*The \w+\*\*[^`]*`(.*?)`:\n\n```ts\n(.*?)```/gms);
  const copy = projectOf();
  for (const path of [
    "tsconfig.base.json",
    ...["src", "package.json", "tsconfig.json"].map((each) => `${GAMEPLAY}/${each}`),
  ])
    cpSync(join(ROOT, path), copy.path(path), { recursive: true });
  for (const path of ["node_modules", `${GAMEPLAY}/node_modules`])
    symlinkSync(join(ROOT, path), copy.path(path), "junction");
  const run = (...args) => spawnSync(process.execPath, args, { cwd: copy.folder, encoding: "utf8" });
  const runItsTest = () => run(toolScript("vitest", "vitest"), "run", itsTest[1]);

  for (const [, path, code] of [file, itsTest]) copy.write(path, code);
  expect(runItsTest().stderr).toMatch(/node type.*isHurt/);
  const list = copy.read(line[1]).replace(/^ {2}nodes: .*\n/m, line[2]);
  copy.write(line[1], `import { isHurt } from "./is-hurt.ts";\n${list}`);
  expect(runItsTest()).toMatchObject({ status: 0 });
  expect(run(toolScript("typescript", "tsc"), "-p", GAMEPLAY)).toMatchObject({ status: 0, stdout: "" });
});
