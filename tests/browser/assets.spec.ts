import { readFileSync } from "node:fs";
import { dropFile, onDesktop } from "./drop-actions.ts";
import { entitiesOf, gameView, giveName, messages, problems, step, untilDrawn } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import {
  button,
  choose,
  documentForm,
  dragSlider,
  group,
  inspector,
  setField,
  textBox,
  unfold,
} from "./inspector-actions.ts";
import { open, saved, start, strip, undo, YARD } from "./inspector-project.ts";

test.use(YARD);

/** How many pixels of the game's view are plainly magenta, which nothing but the tests' art is. */
async function magentaInGame(page): Promise<number> {
  await untilDrawn(page);
  const shot = await gameView(page).screenshot();
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return data.filter((red, at) => at % 4 === 0 && red > 170 && data[at + 1] < 50 && data[at + 2] > 170).length;
    },
    [...shot],
  );
}

const MAGENTA = "#ff00ff";

test("a sprite sheet dropped on the game becomes the open actor's look, or a new actor", async ({ page, project }) => {
  await start(page, "actor:guard");
  expect(await magentaInGame(page)).toBe(0);
  const sheet = onDesktop(project, "Héros #1 (50%).svg".normalize("NFD"), strip(MAGENTA, MAGENTA, MAGENTA));
  const name = "Héros #1 (50%).svg";
  const dialog = page.getByRole("dialog", { name: `Add ${name}` });
  await dropFile(gameView(page), sheet);
  await expect(textBox(dialog, "Columns")).toHaveValue("3");
  await button(dialog, "Cancel").click();
  expect(project.exists(`yard/art/${name}`)).toBe(false);

  await dropFile(gameView(page), sheet);
  await button(dialog, "Use as the look of guard").click();
  const look = { image: name, sheet: { columns: 3, rows: 1 }, clips: { idle: { from: 0, to: 2 } } };
  await saved(project, "actor:guard", "look").toEqual(look);
  expect(project.read(`yard/art/${name}`)).toBe(readFileSync(sheet, "utf8"));
  await expect.poll(() => magentaInGame(page)).toBeGreaterThan(500);
  await undo(page);
  await saved(project, "actor:guard", "look").toBeUndefined();

  await open(page, "tree:sentry");
  await dropFile(page.getByRole("main"), sheet);
  await button(dialog, "Make a new actor").click();
  await giveName(page, "héros");
  await saved(project, "actor:héros", "look").toEqual(look);
  await expect(button(documentForm(page), "Set the pivot")).toBeInViewport();
});

test("a PNG becomes a floor, and a file that is no image is refused", async ({ page, project }) => {
  await start(page, "tree:sentry");
  const before = project.list();
  await dropFile(page.getByRole("main"), onDesktop(project, "notes.txt", "Buy milk"));
  await expect(messages(page)).toContainText('"notes.txt" was not added. Art must be a PNG');
  await dropFile(page.getByRole("main"), onDesktop(project, "broken.png", "Buy milk"));
  await expect(messages(page)).toContainText("cannot be read as an image");
  expect(project.list()).toEqual(before);

  const png = await page.evaluate((colour) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
    Object.assign(canvas.getContext("2d"), { fillStyle: colour }).fillRect(0, 0, 16, 16);
    return canvas.toDataURL().split(",")[1];
  }, MAGENTA);
  await dropFile(page.getByRole("main"), onDesktop(project, "tiles.PNG", Buffer.from(png, "base64")));
  await button(page.getByRole("dialog"), "Use as a floor of yard").click();
  await saved(project, "level:yard", "floors").toEqual([{ width: 20, height: 12, image: "tiles.PNG", tile: 2 }]);
  await expect(inspector(page).getByRole("combobox", { name: "Image" })).toHaveText("tiles.PNG");
  await expect.poll(() => magentaInGame(page)).toBeGreaterThan(30_000);
});

test("an image field takes a dropped or chosen file, and overwrites nothing unasked", async ({
  page,
  project,
  errors,
}) => {
  errors.allow(/409/);
  await start(page, "actor:base");
  const image = documentForm(page).getByRole("combobox", { name: "Image" });
  const original = project.read("yard/art/dot.svg");
  const namesake = onDesktop(project, "dot.svg", strip(MAGENTA));
  const question = page.getByRole("dialog", { name: "There is already a dot.svg" });
  await dropFile(image, namesake);
  await button(question, "Keep both").click();
  await saved(project, "actor:base", "look.image").toBe("dot-2.svg");
  expect([project.read("yard/art/dot.svg"), project.read("yard/art/dot-2.svg")]).toEqual([original, strip(MAGENTA)]);
  await expect(problems(page)).toContainText("No problems");

  await choose(documentForm(page), "Image", "dot.svg");
  await expect.poll(() => magentaInGame(page)).toBe(0);
  const chooser = page.waitForEvent("filechooser");
  await choose(documentForm(page), "Image", "Add a file…");
  await (await chooser).setFiles(namesake);
  await button(question, "Replace").click();
  await expect.poll(() => project.read("yard/art/dot.svg")).toBe(strip(MAGENTA));
  await expect.poll(() => magentaInGame(page)).toBeGreaterThan(500);
});

test("the look editor sets the pivot by a click, cuts the sheet and plays its clips", async ({ page, project }) => {
  await start(page, "actor:base");
  const form = documentForm(page);
  await choose(form, "Image", "walk.svg");
  await setField(await unfold(form, "Sheet"), "Columns", 4);
  await expect(form.getByRole("button", { name: /^Frame \d/ })).toHaveCount(4);
  await dragSlider(form, "Scale", 1);
  await saved(project, "actor:base", "look.scale").toBe(5);

  const frame = button(form, "Set the pivot");
  const { width, height } = await frame.boundingBox();
  expect(width).toBeCloseTo(height, 0);
  await frame.click({ position: { x: width / 4, y: height * 0.75 } });
  await saved(project, "actor:base", "look.pivot").toEqual([expect.closeTo(0.25, 1), expect.closeTo(0.75, 1)]);

  await setField(await unfold(form, "Clips"), "Add to Clips", "move");
  await setField(group(form, "move"), "From", 2);
  await setField(group(form, "move"), "To", 3);
  await saved(project, "actor:base", "look.clips").toEqual({ move: { from: 2, to: 3 } });
  const shows = (index: number) => frame.locator(`[data-frame="${index}"]`).waitFor();
  await setField(group(form, "move"), "Rate", 1);
  await button(form, "Frame 1").click();
  await shows(1);
  await button(form, "Play move").click();
  for (const index of [2, 3, 2]) await shows(index);

  await step(page, 3);
  expect((await entitiesOf(page, "guard"))[0]).toMatchObject({ clip: "move", frame: 2 });
});
