import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT, toolScript } from "../scripts/steps/processes.js";
import { TemporaryProject } from "./project.fixture.ts";

const CORE = "packages/bt-core/src";
const GAMEPLAY = "packages/gameplay/src";
const IMPORTS = "lint/style/noRestrictedImports";
const GLOBALS = "lint/style/noRestrictedGlobals";
const importing = (source) => `import { a } from "${source}"; export const b = a;`;
const using = (expression) => `export const f = (x: number) => [x, ${expression}];`;
const NATIVE = ["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "tanh", "pow", "exp", "log", "log2", "hypot"];

const REFUSED = [
  [CORE, importing("@rehearse/gameplay"), IMPORTS],
  [CORE, importing("../../gameplay/src/index.ts"), IMPORTS],
  [GAMEPLAY, importing("@rehearse/formats"), IMPORTS],
  [GAMEPLAY, importing("@rehearse/editor"), IMPORTS],
  [GAMEPLAY, importing("../../../apps/game/src/main.ts"), IMPORTS],
  [GAMEPLAY, importing("@rehearse/bt-core/src/index.ts"), IMPORTS],
  ["apps/editor/src", importing("../../game/src/main.ts"), IMPORTS],
  ...[CORE, GAMEPLAY].flatMap((folder) => [
    ...["react", "react-dom/client", "phaser", "immer"].map((name) => [folder, importing(name), IMPORTS]),
    [folder, importing("node:fs"), "lint/correctness/noNodejsModules"],
    ...["Date.now()", "new Date()", "performance.now()", "document.title", "window", "process.env"].map((use) => [
      folder,
      using(use),
      GLOBALS,
    ]),
    [folder, using("Math.random()"), "plugin"],
  ]),
  ...NATIVE.map((name) => [GAMEPLAY, using(`Math.${name}(x)`), "plugin"]),
  [CORE, using("x ** 3"), "plugin"],
  [CORE, "export function f(x: number) { let y = x; y **= 3; return y; }", "plugin"],
  [CORE, "export const { sin } = Math;", "plugin"],
  [CORE, "export const a: any = 1;", "lint/suspicious/noExplicitAny"],
  ["apps/game/src", "export const a: any = 1;", "lint/suspicious/noExplicitAny"],
].map(([folder, code, rule], index) => ({ folder, code, rule, file: `${folder}/refused-${index}.ts` }));

const ALLOWED = {
  [`${GAMEPLAY}/lower.ts`]: importing("@rehearse/bt-core"),
  [`${CORE}/exact.ts`]: using("Math.sqrt(x * x), Math.abs(x), Math.sign(x), Math.imul(x, x), Math.PI"),
  [`${CORE}/shadowed.ts`]: "export const idOf = (document: { id: string }) => document.id;",
  [`${CORE}/native.test.ts`]: `${importing("node:fs")} ${using("Math.sin(x), x ** 2, Date.now()")}`,
  "apps/game/src/native.ts": `${importing("phaser")} ${using("Math.sin(x), performance.now()")}`,
};

const CYCLE = { [`${GAMEPLAY}/hen.ts`]: importing("./egg.ts"), [`${GAMEPLAY}/egg.ts`]: importing("./hen.ts") };

let project: TemporaryProject;
let diagnostics = [];
const rulesBrokenBy = (file) => diagnostics.filter(({ location }) => location.path === file).map((it) => it.category);

beforeAll(() => {
  const settings = ["biome.json", ".gitignore", "scripts/portable-math.grit"];
  project = new TemporaryProject({
    files: {
      ...Object.fromEntries(settings.map((file) => [file, readFileSync(join(ROOT, file))])),
      ...Object.fromEntries(REFUSED.map(({ file, code }) => [file, code])),
      ...ALLOWED,
      ...CYCLE,
    },
  });
  const args = [toolScript("@biomejs/biome", "biome"), "lint", "--reporter=json", "--max-diagnostics=none"];
  ({ diagnostics } = JSON.parse(spawnSync(process.execPath, args, { cwd: project.folder, encoding: "utf8" }).stdout));
});
afterAll(() => project.dispose());

test.each(REFUSED)("in $folder the linter refuses $code", ({ file, rule }) => {
  expect(rulesBrokenBy(file)).toContain(rule);
});

test.each(Object.keys(ALLOWED))("the linter allows %s", (file) => {
  expect(rulesBrokenBy(file)).toEqual([]);
});

test("the linter refuses a cycle of imports in a package", () => {
  expect(rulesBrokenBy(`${GAMEPLAY}/hen.ts`)).toContain("lint/suspicious/noImportCycles");
});
