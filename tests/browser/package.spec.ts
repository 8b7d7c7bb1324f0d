import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../../scripts/steps/processes.js";
import { tree } from "../command.fixture.ts";
import type { TemporaryProject } from "../project.fixture.ts";
import { nodeById, selectNode } from "./canvas-actions.ts";
import { why } from "./debugger.fixture.ts";
import {
  documentRow,
  entitiesOf,
  gamePanel,
  messages,
  openTitle,
  problems,
  syncSign,
  untilDrawn,
  untilSaved,
} from "./editor-actions.ts";
import { test as base, expect } from "./fixture.ts";
import { keepPicture } from "./game-actions.ts";
import { button, inspector, setField, textBox } from "./inspector-actions.ts";
import { codeOfGuides, installFromGit, installPacked, Programs, run, typeCheck } from "./package.fixture.ts";

const test = base.extend<{ programs: Programs }, { packed: TemporaryProject }>({
  baseURL: [undefined, { scope: "test" }],
  packed: [
    async ({ browserName: _ }, use) => {
      const project = await installPacked();
      await use(project);
      project.dispose();
    },
    { scope: "worker", timeout: 600_000 },
  ],
  // The pages close first, or they would log that their servers are gone.
  programs: async ({ context }, use) => {
    const programs = new Programs();
    await use(programs);
    for (const page of context.pages()) await page.close();
    await programs.stopAll();
  },
});

const ADDRESS = /(http:\/\/127\.0\.0\.1:\d+\/)/;
const command = (project) => project.path("node_modules/rehearse/dist/cli/rehearse.js");
const vite = (project) => project.path("node_modules/vite/bin/vite.js");
const vitest = (project, folder) =>
  run(project.path(folder), process.execPath, project.path("node_modules/vitest/vitest.mjs"), "run");

function textOfBuild(folder: string): string {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => /\.m?js$/.test(file));
  return files.map((file) => readFileSync(join(folder, file), "utf8")).join("");
}

/** By entry, from the tables and the lists of types in the manual. */
function promised(): [entry: string, values: string[], types: string[]][] {
  const names = (text = "") => Array.from(text.matchAll(/`(\w+)`/g), ([, name]) => name).sort();
  const sections = readFileSync(join(ROOT, "docs/api.md"), "utf8").split(/^## `/m).slice(1);
  return sections.map((text) => [
    text.split("`")[0],
    names(text.match(/^\| `[^|]*/gm).join()),
    names(/^Types: [^.]*/m.exec(text)[0]),
  ]);
}

async function expectStarterToOpen(project, page, programs) {
  await run(project.folder, "npm", "exec", "--no", "rehearse", "init", "ai");
  expect(await run(project.folder, process.execPath, command(project), "test", "ai")).toContain("2 passed, 0 failed");
  await page.goto(await programs.start(project.folder, [command(project), "dev", "ai", "--port", "0"], ADDRESS));
  await untilDrawn(page);
  await expect(openTitle(page)).toHaveText("guard");
  expect(await entitiesOf(page, "guard")).toHaveLength(1);
}

test("from a git URL, the starter opens, and a consumer has every type with no other package", async ({
  page,
  programs,
}) => {
  test.setTimeout(900_000);
  const project = await installFromGit();
  await expectStarterToOpen(project, page, programs);
  const entries = promised().filter(([entry]) => entry !== "rehearse/vite");
  const lines = entries.map(
    ([entry, values, types]) => `export { ${[...values, ...types.map((type) => `type ${type}`)]} } from "${entry}";`,
  );
  const misuse =
    'import { defineAction as d, field as f } from "rehearse/core";\nd({ type: "a", help: "", params: { n: f.number() }, tick: ({ params }) => params.n });';
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--types", "", "consumer.ts"];
  project.write("consumer.ts", lines.join("\n"));
  await typeCheck(project.folder, ...options);
  project.write("consumer.ts", misuse);
  await expect(typeCheck(project.folder, ...options)).rejects.toThrow("'number' is not assignable to type 'Status'");
  await page.close();
  await programs.stopAll();
  project.dispose();
});

test("from npm pack, the starter opens, and the entries export just what is promised", async ({
  packed,
  page,
  programs,
}) => {
  await expectStarterToOpen(packed, page, programs);
  await keepPicture(page, "starter");
  const expected = {
    "rehearse/core":
      "NONE Status createDirector defineAction defineComposite defineCondition defineDecorator defineFunction field objectOf parseDocument remember toTicks",
    "rehearse/steering": "defineBehaviour defineShape simpleBodies steering",
    "rehearse/gameplay": "createWorld worldOf",
    "rehearse/testing": "projectTests testGraph testNode",
    "rehearse/link": "connect",
    "rehearse/vite": "default",
  };
  expect(Object.fromEntries(promised().map(([entry, values]) => [entry, values.join(" ")]))).toEqual(expected);
  for (const [entry, names] of Object.entries(expected)) {
    const script = `console.log(Object.keys(await import("${entry}")).join(" "))`;
    expect((await run(packed.folder, process.execPath, "--input-type=module", "-e", script)).trim()).toBe(names);
  }
});

test("rehearse/core has the size that the manual gives, and none of the heavy libraries", async ({ packed }) => {
  packed.write(
    "size/index.html",
    '<script type="module">import * as core from "rehearse/core"; window.core = core;</script>',
  );
  await run(packed.path("size"), process.execPath, vite(packed), "build");
  const bundle = textOfBuild(packed.path("size/dist"));
  const stated = Number(/It is (\d+) kB minified/.exec(readFileSync(join(ROOT, "docs/api.md"), "utf8"))?.[1]);
  const size = gzipSync(bundle).length / 1000;
  expect(Math.abs(size / stated - 1), `It is ${size} kB.`).toBeLessThan(0.05);
  expect(bundle).not.toMatch(/phaser|\breact\b|rapier|navcat|navmesh/i);
});

test("the guides' code compiles and runs, and its game in Node is debugged from the editor", async ({
  packed,
  page,
  programs,
}) => {
  const folder = packed.path("guides");
  await run(packed.folder, process.execPath, command(packed), "init", "guides/ai");
  for (const [file, code] of Object.entries(codeOfGuides())) packed.write(`guides/${file}`, code);
  const { compilerOptions } = JSON.parse(readFileSync(join(ROOT, "samples/arcade/tsconfig.json"), "utf8"));
  const emitting = {
    noEmit: false,
    rewriteRelativeImportExtensions: true,
    outDir: "../built",
    rootDir: ".",
    types: ["rehearse/client", "node"],
  };
  packed.write("guides/tsconfig.json", { compilerOptions: { ...compilerOptions, ...emitting } });
  await typeCheck(folder);
  expect(await run(folder, process.execPath, command(packed), "check", "ai")).toContain("0 errors");
  expect(await vitest(packed, "guides")).toContain("4 passed (4)");
  // From x = 1.5, for half a second at 3.2 m/s.
  expect((await run(folder, process.execPath, "../built/headless.js")).trim()).toBe("3.1");

  const nodes = {
    choose: { type: "reactiveSelector", children: ["loud", "rest"] },
    loud: { type: "condition", params: { when: { expr: "noise > 3" } } },
    rest: { type: "keepRunning" },
  };
  packed.write(
    "guides/ai/sentry.tree.json",
    tree("sentry", nodes, { blackboard: { noise: { type: "number", default: 1 } } }),
  );
  const url = await programs.start(folder, [command(packed), "dev", "ai", "--port", "0"], ADDRESS);
  const startGame = () => programs.start(folder, ["../built/server.js"], undefined, { REHEARSE_URL: url });
  await page.goto(url);
  await untilDrawn(page);
  await documentRow(page, "tree:sentry").click();
  await startGame();
  await expect(page.getByText("Watching Sentry 1")).toBeVisible();
  await expect(gamePanel(page)).toContainText("Rewind, the timeline and trails need Rehearse's own world");
  await selectNode(nodeById(page, "loud"));
  await expect(why(page)).toContainText("noise was 1, needs > 3");
  await keepPicture(page, "node-game");
  await programs.stopLast();
  await expect(gamePanel(page)).toContainText("Waiting for Match server to connect again");
  await startGame();
  await expect(syncSign(page)).toContainText("Live: a linked game");
  await gamePanel(page).getByRole("combobox", { name: "Scenario" }).selectOption("yard");
  await untilDrawn(page);
  expect(await entitiesOf(page, "guard")).toHaveLength(1);
  await expect(problems(page)).toHaveText("No problems");
});

test("an edit of the sample game's tree changes its sprites, and its production build has no link", async ({
  packed,
  page,
  programs,
}) => {
  const folder = packed.path("arcade");
  cpSync(join(ROOT, "samples/arcade"), folder, {
    recursive: true,
    filter: (file) => !/node_modules$|dist$/.test(file),
  });
  await typeCheck(folder);
  expect(await vitest(packed, "arcade")).toContain("2 passed (2)");
  await run(folder, process.execPath, vite(packed), "build");
  expect(textOfBuild(join(folder, "dist"))).toContain("The shark is near");
  expect(textOfBuild(join(folder, "dist"))).not.toMatch(/WebSocket|api\/link|127\.0\.0\.1/);

  const sound = packed.read("arcade/ai/fish.tree.json");
  packed.write("arcade/ai/fish.tree.json", sound.replace('"tinted"', '"tainted"'));
  await expect(run(folder, process.execPath, vite(packed), "build")).rejects.toThrow('Unknown node type "tainted"');

  const game = await programs.start(folder, [vite(packed), "--host", "127.0.0.1", "--port", "0"], ADDRESS);
  await page.goto(`${game}__rehearse`);
  await expect(syncSign(page)).toContainText("Not running");
  packed.write("arcade/ai/fish.tree.json", sound);
  await expect(syncSign(page)).toContainText("Live: a linked game");
  await expect(problems(page)).toHaveText("No problems");
  await documentRow(page, "tree:fish").click();
  await expect(page.getByText(/Watching Fish/)).toBeVisible();
  // A page that is loading again has none.
  const fishIn = (frame) =>
    frame
      .evaluate(async () => {
        const { game } = await import("/main.ts");
        const sprites = game.scene.scenes[0]?.children.getAll("name", "fish") ?? [];
        return sprites.map(({ x, tint, body }) => ({ x, tint, speed: body.velocity.length() }));
      })
      .catch(() => []);
  const fish = () => fishIn(page.frames()[1]);
  const tints = async (all = fish()) => [...new Set((await all).map(({ tint }) => tint))];
  await expect.poll(tints).toContain(0xffd75e);
  await selectNode(nodeById(page, "near-b5nb"));
  await expect(why(page)).toContainText("needs <");
  await keepPicture(page, "sample");

  await button(inspector(page), "Success").click();
  await setField(inspector(page), "When", "distance(self, shark) < 100");
  await expect(messages(page)).toContainText("Paused at");
  await expect.poll(tints).toEqual([0xff6b57]);
  await button(inspector(page), "Success").click();
  await button(gamePanel(page), "Play").click();
  // Cruising, a fish makes 0.4 of 4 m/s at most, which is 64 pixels a second.
  await expect.poll(async () => Math.max(...(await fish()).map(({ speed }) => speed))).toBeGreaterThan(100);
  await inspector(page).getByRole("tab", { name: "Values" }).click();
  await expect(textBox(inspector(page), "wary")).toHaveValue("3");
  await page.getByRole("tab", { name: "Timeline" }).click();
  await expect(page.getByText("need Rehearse's own world")).toBeVisible();
  await untilSaved(page);

  await page.goto(game);
  await expect.poll(() => tints(fishIn(page))).toEqual([0xff6b57]);
  const saved = packed.read("arcade/ai/fish.tree.json");
  packed.write("arcade/ai/fish.tree.json", saved.replace("#ff6b57", "#00ff00"));
  await expect.poll(() => tints(fishIn(page))).toEqual([0x00ff00]);
  packed.write("arcade/ai/fish.tree.json", saved.slice(0, 200));
  await page.reload();
  await expect.poll(() => tints(fishIn(page))).toEqual([0x00ff00]);
});
