import { execFileSync } from "node:child_process";
import { printDocument } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import { nodeById, pickType, selectedNodes, selectNode } from "./canvas-actions.ts";
import { press, treeOf } from "./canvas-fixture.ts";
import { filesOf, giveName, openTitle, problems, untilLive, untilSaved } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { keepPicture } from "./game-actions.ts";
import { addKey, button, inspector, setField, showBlackboard } from "./inspector-actions.ts";
import { FIRST_DAY } from "./screens.ts";

const range = (count) => Array.from({ length: count }, (_, index) => index);
const NEAR = "exists(target) and distance(self, target) < 6";

/** The root, 37 branches of four nodes, and a last leaf. */
const BIG = treeOf(
  `top:selector(${range(37)
    .map((at) => `b${at}(near${at}:condition face${at}:face wait${at})`)
    .join(" ")} idle)`,
  Object.fromEntries(
    range(37).flatMap((at) => [
      [`b${at}`, { name: `Plan ${String(at).padStart(2, "0")}` }],
      [`near${at}`, { params: { when: { expr: NEAR } } }],
      [`face${at}`, { params: { target: { expr: "target" } } }],
    ]),
  ),
  { id: "big", blackboard: { target: { type: "entity" } } },
);

const filed = (document) => [
  `${document.id}.${document.kind}.json`,
  printDocument({ format: 1, ...document }, gameManifest),
];

test.use({
  examples: false,
  files: Object.fromEntries(
    [
      BIG,
      { kind: "actor", id: "thinker", graph: "big", blackboard: { target: "bait" } },
      { kind: "actor", id: "bait" },
      {
        kind: "scenario",
        id: "yard",
        spawns: [
          { actor: "thinker", position: [5, 5] },
          { name: "bait", actor: "bait", position: [8, 5] },
        ],
      },
    ].map(filed),
  ),
});

test("a designer refactors a large tree, and the diff shows only that", FIRST_DAY, async ({ page, project }) => {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  const git = (...args) =>
    execFileSync("git", [...identity, ...args], { cwd: project.folder, encoding: "utf8", stdio: "pipe" });
  const commit = () => [git("add", "-A"), git("commit", "-qm", "Work")];
  const big = () => project.readJson("big.tree.json");
  const documents = () =>
    Object.fromEntries(Object.entries(filesOf(project)).filter(([path]) => !path.startsWith(".git/")));
  const goTo = async (name) => {
    await press(page, "Mod+F");
    await page.keyboard.type(name);
    await expect(page.getByRole("option", { selected: true })).toContainText(name);
    await press(page, "Enter");
    await expect(selectedNodes(page)).toContainText(name);
    await selectNode(selectedNodes(page));
  };
  git("init", "-q");
  commit();
  const original = documents();
  expect(Object.keys(big().nodes)).toHaveLength(150);
  await page.goto("/");
  await untilLive(page);

  await test.step("a key is renamed everywhere", async () => {
    await showBlackboard(page);
    await setField(inspector(page), "Name of target", "prey");
    await expect.poll(() => project.readJson("thinker.actor.json").blackboard).toEqual({ prey: "bait" });
    await expect.poll(() => big().nodes.near36.params.when.expr).toBe(NEAR.replaceAll("target", "prey"));
    expect(big().nodes.face0.params).toEqual({ target: { expr: "prey" } });
  });

  await test.step("a branch becomes a subtree with a parameter, and is used twice", async () => {
    await goTo("Plan 00");
    await press(page, "Mod+E");
    await giveName(page, "engage");
    await expect.poll(() => project.exists("engage.tree.json")).toBe(true);
    await press(page, "Enter");
    await expect(openTitle(page)).toHaveText("engage");
    await addKey(page, "range", "number", "parameter");
    await selectNode(nodeById(page, "near0"));
    await setField(inspector(page), "When", "exists(prey) and distance(self, prey) < range");
    await button(page, "Step out to the caller").click();
    await setField(inspector(page), "range", 2);
    await selectNode(selectedNodes(page));
    await press(page, "Mod+D");
    await setField(inspector(page), "range", 4);
    const calls = () =>
      big()
        .nodes.top.children.slice(0, 2)
        .map((id) => big().nodes[id].params);
    await expect.poll(calls).toEqual([2, 4].map((range) => ({ tree: "engage", args: { range } })));
    await keepPicture(page, "calls");
  });

  await test.step("a branch is pasted elsewhere, retyped, partly disabled, annotated and laid out", async () => {
    await goTo("Plan 05");
    await press(page, "Mod+C");
    await goTo("Plan 30");
    await press(page, "Mod+V");
    await expect(selectedNodes(page).first()).toContainText("Plan 05");
    await expect.poll(() => big().nodes.b30.children).toHaveLength(4);
    const copy = big().nodes.b30.children[3];
    await selectNode(nodeById(page, copy));
    await press(page, "F4");
    await pickType(page, "reactive sequence");
    await press(page, "Shift+F2");
    await page.keyboard.type("A second try");
    await press(page, "Enter", "ArrowRight", "Mod+/", "Mod+Shift+L");
    await expect.poll(() => big().nodes[big().nodes[copy].children[0]].disabled).toBe(true);
    expect(big().nodes[copy]).toMatchObject({ type: "reactiveSequence", note: "A second try" });
    await expect(selectedNodes(page)).toBeInViewport();
    await keepPicture(page, "pasted");
  });

  await test.step("thirty steps and more are undone and redone", async () => {
    await goTo("Plan 06");
    for (let place = 0; place < 22; place++) await press(page, "Alt+ArrowDown");
    await expect.poll(() => big().nodes.top.children.indexOf("b6")).toBe(7 + 22);
    await expect(problems(page)).toHaveText("No problems");
    await untilSaved(page);
    const refactored = documents();
    let steps = 0;
    for (; await page.getByRole("button", { name: /^Undo/ }).isEnabled(); steps++) await press(page, "Mod+Z");
    expect(steps).toBeGreaterThanOrEqual(30);
    await expect.poll(documents).toEqual(original);
    for (; steps > 0; steps--) await press(page, "Mod+Shift+Z");
    await expect.poll(documents).toEqual(refactored);
    await untilLive(page);
  });

  await test.step("a colleague's edit is pulled under the open file, and stays out of the diff", async () => {
    commit();
    git("branch", "-M", "mine");
    git("worktree", "add", "-qb", "theirs", "../colleague");
    project.write("../colleague/big.tree.json", project.read("big.tree.json").replace("Plan 12", "Their plan"));
    git("-C", "../colleague", "commit", "-qam", "Rename a plan");
    await goTo("Plan 12");
    git("pull", "-q", "--ff-only", ".", "theirs");
    await expect(selectedNodes(page)).toContainText("Their plan");
    await selectNode(nodeById(page, "wait12"));
    await setField(inspector(page), "Seconds", 3);
    await expect
      .poll(() =>
        git("diff", "-U0")
          .split("\n")
          .filter((line) => /^[-+] /.test(line)),
      )
      .toEqual([
        '-    "wait12": { "type": "wait" },',
        '+    "wait12": { "type": "wait", "params": { "seconds": 3 } },',
      ]);
  });
});
