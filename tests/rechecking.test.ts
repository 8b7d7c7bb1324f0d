import { readdirSync } from "node:fs";
import { join } from "node:path";
import { affectedBy, checkProject, nextRandom, Project, soundnessOf, stopsRunning } from "@rehearse/bt-core";
import { checkWorldDocuments } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { readExample } from "./example.fixture.ts";

const [name, ...others] = readdirSync(join(import.meta.dirname, "../examples"));
const { project: sound } = readExample(name, ...others);

const problemsOf = (project, keys?) => [
  ...checkProject(project, undefined, keys),
  ...checkWorldDocuments(project, keys),
];
const listed = (problems) => problems.map((problem) => JSON.stringify(problem)).sort();

test("checking only what an edit affects finds what checking everything does", () => {
  const state = Uint32Array.of(1);
  const pick = (items) => items[Math.floor(nextRandom(state, 0) * items.length)];
  let before = sound;
  let problems = problemsOf(before);
  let soundness = soundnessOf(before);
  let elsewhere = 0;
  for (let edit = 0; edit < 60; edit++) {
    // A document loses a whole field, or takes it from another of its kind. Either way it often breaks others.
    const [key, document] = pick([...before.documents].filter(([, { kind }]) => kind !== "cue" && kind !== "mesh"));
    const field = pick(
      Object.keys(document).filter((each) => !["format", "kind", "id", "name", "note"].includes(each)),
    );
    const edited = { ...document, [field]: pick(sound.documentsOf(document.kind))[field] };
    const after = new Project(new Map(before.documents).set(key, edited).values(), before.manifest);
    const keys = affectedBy(before, after, [key]);
    const found = problemsOf(after, keys);
    elsewhere += Number(
      found.some(({ document }) => document !== key && !problems.some((old) => old.document === document)),
    );
    problems = [...problems.filter(({ document }) => !keys.has(document)), ...found];
    const whole = checkProject(after);
    const which = `after "${field}" of ${key}`;
    expect(listed(problems), which).toEqual(listed([...whole, ...checkWorldDocuments(after)]));
    soundness = soundnessOf(after, soundness);
    expect(listed(soundness.errors), which).toEqual(listed(whole.filter(stopsRunning)));
    before = after;
  }
  expect(elsewhere).toBeGreaterThan(2);
});

test("an edit in one game leaves the others unchecked", () => {
  const keys = affectedBy(sound, sound, ["tree:zigzag-ghost"]);
  expect([keys.has("scenario:night-watch"), keys.has("scenario:warband")]).toEqual([true, false]);
});
