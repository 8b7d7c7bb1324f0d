import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  affectedBy,
  checkProject,
  confinedReach,
  nextRandom,
  Project,
  soundnessOf,
  stopsRunning,
  withValueAt,
} from "@rehearse/bt-core";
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
  // The draws change with the examples, so it goes on until enough edits have broken another document.
  for (let edit = 0; edit < 60 || (elsewhere <= 2 && edit < 300); edit++) {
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

test("an edit inside a graph changes no problem beyond its callers and tests, unless it says so", () => {
  const state = Uint32Array.of(2);
  const pick = (items) => items[Math.floor(nextRandom(state, 0) * items.length)];
  const graphs = [...sound.documents].filter(([key]) => sound.isGraph(key));
  const problems = checkProject(sound);
  const reaches = Array.from({ length: 30 }, () => {
    const [key, document] = pick(graphs);
    const path = ["nodes", pick(Object.keys(document.nodes)), pick(["params", "type", "name", "children"])];
    const edited = withValueAt(document, path, pick(Object.values(document.nodes))[path[2]]);
    const after = new Project(new Map(sound.documents).set(key, edited).values(), sound.manifest);
    const keys = confinedReach(sound, after, [key]);
    const beyond = (all) => listed(all.filter(({ document }) => !keys.has(document)));
    if (keys) expect(beyond(checkProject(after)), `after ${path} of ${key}`).toEqual(beyond(problems));
    return keys && [...keys].some((each) => each.startsWith("scenario:"));
  });
  expect(new Set(reaches)).toEqual(new Set([undefined, false]));
});

test("an edit in one game leaves the others unchecked", () => {
  const keys = affectedBy(sound, sound, ["tree:zigzag-ghost"]);
  expect([keys.has("scenario:night-watch"), keys.has("scenario:warband")]).toEqual([true, false]);
});
