import { problems } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button, documentForm, inspector, setField, typeOver, unfold } from "./inspector-actions.ts";
import { documentOf, fileOf, open, saved, start, YARD } from "./inspector-project.ts";
import { showForms } from "./map-actions.ts";

const trial = { extends: "patrol", duration: 1, expectations: [{ name: "It comes true", that: false }] };
const nodes = { "wait-x7k2": { type: "wait", params: { seconds: 2 } } };

test.use({
  ...YARD,
  files: {
    ...YARD.files,
    [fileOf("scenario:trial")]: documentOf("scenario:trial", trial),
    [fileOf("tree:doze")]: documentOf("tree:doze", { root: "wait-x7k2", nodes }),
    [fileOf("test:naps")]: documentOf("test:naps", { graph: "doze" }),
  },
});

test("a test runs from its form, and its verdict lasts until a document changes", async ({ page, project }) => {
  await start(page, "test:naps");
  const form = documentForm(page);
  const verdict = form.getByRole("status", { name: "Verdict" });
  await button(form, "Run test").click();
  await expect(verdict).toHaveText("Passed");

  await unfold(form, "Stubs");
  await typeOver(form, "Add to Stubs", "2 s");
  await page.getByRole("option", { name: /^Wait 2 s/ }).click();
  await saved(project, "test:naps", "stubs.wait-x7k2").toHaveLength(1);
  await expect(form).toContainText("Wait 2 s");
  await expect(verdict).toHaveText(/^Not run/);
  await setField(form, "Add to Stubs", "Nap");
  await expect(problems(page)).toContainText('The stub "Nap" matches no node');
  await button(form, "Run test").click();
  await expect(verdict).toHaveText(/^Failed.*The stub "Nap"/);

  await open(page, "scenario:patrol");
  await expect(button(page, "Run test")).toHaveCount(0);
  await open(page, "scenario:trial");
  await expect(button(page, "Run test")).toBeVisible();
  await showForms(page);
  await button(form, "Run test").click();
  await expect(verdict).toHaveText(/^Failed.*It comes true/);
});

test("an actor without art is previewed as the game draws it", async ({ page }) => {
  await start(page, "actor:hero");
  const form = documentForm(page);
  const shape = inspector(page).getByRole("img", { name: "Preview of the look" }).locator("svg");
  await expect(shape).toHaveAttribute("data-shape", "creature");
  await form.getByRole("checkbox", { name: "Hittable" }).click();
  await expect(shape).toHaveAttribute("data-shape", "orb");
});
