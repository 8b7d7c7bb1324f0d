import { dropFile, onDesktop } from "./drop-actions.ts";
import { documentRow, giveName, messages, openTitle, runCommand, untilLive, untilSaved } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button, choose, documentForm, setField, unfold } from "./inspector-actions.ts";

/** Two seconds of a tone, at 8 bits and 8 kHz. */
function wav(): Buffer {
  const samples = Buffer.from(Array.from({ length: 16_000 }, (_, index) => 128 + 60 * Math.sin(index / 3)));
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  for (const [at, value] of Object.entries({ 4: 16_036, 16: 16, 20: 0x1_0001, 24: 8000, 28: 8000, 32: 0x8_0001 }))
    header.writeUInt32LE(value, Number(at));
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

const file = (kind, id, fields) => ({ [`${id}.${kind}.json`]: JSON.stringify({ format: 1, kind, id, ...fields }) });

test.use({
  examples: false,
  files: {
    ...file("cue", "ring", { sound: { preset: "pickup" } }),
    ...file("cue", "cough", { sound: { file: "torn.wav" } }),
    ...file("tree", "toll", {
      root: "both",
      nodes: {
        both: { type: "sequence", children: ["play", "rest"] },
        play: { type: "playCue", params: { cue: "ring" } },
        rest: { type: "wait", params: { seconds: 0.5 } },
      },
    }),
    ...file("actor", "bell", { graph: "toll", cues: { hit: "cough" } }),
    ...file("scenario", "tower", { spawns: [{ actor: "bell" }] }),
    "torn.wav": "not a sound",
  },
});

test("a designer builds a cue under its preview, and the game shows it, sounds it and can be muted", async ({
  page,
  project,
}) => {
  const [game, preview] = ["Game", "Cue preview"].map((title) => page.frameLocator(`iframe[title="${title}"]`));
  const cuesIn = (frame) => frame.locator("body").evaluate(() => window.rehearse?.cues());
  const heardIn = async (frame) => (await cuesIn(frame))?.heard.ring ?? 0;
  /** The most that is seen on any frame over 45 ticks, which is longer than the bell's round. */
  const mostIn = (frame, what) =>
    frame.locator("body").evaluate(async (_, name) => {
      let most = 0;
      for (const end = window.rehearse.tick() + 45; window.rehearse.tick() < end; ) {
        await new Promise(requestAnimationFrame);
        most = Math.max(most, window.rehearse.cues()[name]);
      }
      return most;
    }, what);

  await page.goto("/");
  await untilLive(page);
  await documentRow(page, "cue:ring").click();
  await expect(page.getByRole("combobox", { name: "Preview on" })).toHaveValue("bell");
  await expect.poll(() => heardIn(preview)).toBeGreaterThan(0);
  await expect.poll(() => heardIn(game)).toBeGreaterThan(0);

  await test.step("an edit plays in the preview again, and reaches the running game", async () => {
    const before = await heardIn(preview);
    const particles = await unfold(documentForm(page), "Particles");
    await setField(particles, "Life", 3);
    await setField(particles, "Speed", 0.6);
    await setField(particles, "Count", 24);
    await expect.poll(async () => (await cuesIn(preview)).particles, { intervals: [50] }).toBe(24);
    expect(await heardIn(preview)).toBeGreaterThan(before);
    expect(await mostIn(game, "particles")).toBeGreaterThanOrEqual(24);
  });

  await test.step("the camera shakes, unless the system asks for reduced motion", async () => {
    await setField(await unfold(documentForm(page), "Shake"), "Strength", 0.3);
    await expect.poll(() => mostIn(game, "shake")).toBeGreaterThan(0);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect.poll(() => mostIn(game, "shake")).toBe(0);
  });

  await test.step("a dropped sound makes a cue, and one that cannot be decoded is named", async () => {
    await dropFile(openTitle(page), onDesktop(project, "noise.mp3", "not a sound"));
    await expect(messages(page)).toContainText('"noise.mp3" was not added: it cannot be read as a sound');
    await dropFile(openTitle(page), onDesktop(project, "gong.wav", wav()));
    await button(page, "Make a cue").click();
    await giveName(page, "gong");
    await expect.poll(async () => (await cuesIn(preview))?.heard.gong).toBeGreaterThan(0);
    await untilSaved(page);
    expect(JSON.parse(project.read("gong.cue.json")).sound).toEqual({ file: "gong.wav" });
    const sound = await unfold(documentForm(page), "Sound");
    await button(sound, "Play gong.wav").click();
    await expect(button(sound, "Stop gong.wav")).toBeVisible();
    await choose(sound, "File", "torn.wav");
    await expect(page.getByRole("region", { name: "Preview of the cue" })).toContainText(
      '"torn.wav" cannot be decoded',
    );
    await page.getByRole("tab", { name: /^Log/ }).click();
    await expect(page.getByRole("tabpanel", { name: /^Log/ }).getByText('"torn.wav" cannot be decoded')).toHaveCount(1);
  });

  await test.step("muting reaches both frames and outlasts a refresh", async () => {
    await runCommand(page, "Mute the sound");
    for (const frame of [game, preview]) await expect(button(frame, "Mute")).toHaveAttribute("aria-pressed", "true");
    await untilSaved(page);
    await page.reload();
    await untilLive(page);
    await documentRow(page, "cue:ring").click();
    expect([await mostIn(game, "voices"), await heardIn(game)]).toEqual([0, 0]);
    await button(game, "Mute").click();
    await expect.poll(() => heardIn(game)).toBeGreaterThan(0);
  });
});
