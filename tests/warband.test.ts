import { valueAt, withValueAt } from "@rehearse/bt-core";
import { runScenario, testScenario, World } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { readExample } from "./example.fixture.ts";

const { project, documents, diagnostics, untidyFiles, testScenarios } = readExample("warband");

function edited(graph, node, path, value) {
  const original = project.documents.get(graph);
  expect(valueAt(original, ["nodes", node])).toBeDefined();
  return documents.map((each) => (each === original ? withValueAt(each, ["nodes", node, ...path], value) : each));
}

/** Each test scenario, a node that it is about, and the words with which it must fail when that node is disabled. */
const SUBJECTS = [
  ["warden-wins-the-arena", "machine:warden", "slash", "should be won, but it is lost"],
  ["idle-warden-loses", "tree:blow", "hurt", "should be lost, but it is undecided"],
  ["warden-dodges-the-blows", "machine:warden", "dash", "No blow lands"],
  ["raiders-close-in", "steering:raider-rush", "arrive", "It comes at full speed"],
  ["raiders-close-in", "steering:raider-rush", "spread", "Separation parts the pair"],
  ["raiders-close-in", "steering:raider-rush", "face", "It faces the warden"],
  ["raiders-close-in", "steering:raider-rush", "avoid", "the soldier"],
  ["wedge-shields-its-mages", "tree:defender-spear", "blow", "A defender strikes"],
  ["wedge-shields-its-mages", "tree:mage-staff", "aim", "A mage shoots"],
  ["wedge-shields-its-mages", "tree:wedge-tactics", "as-circle", "it makes a circle"],
  ["ring-leaves-the-gap", "steering:sentinel-rank", "align", "aligns with its slot"],
  ["ring-leaves-the-gap", "steering:sentinel-rank", "fighting", "faces her"],
  ["warlord-has-three-phases", "tree:warlord-hammer", "blow", "he strikes with the hammer"],
  ["warlord-has-three-phases", "tree:warlord-sorcery", "orbit", "he backs away"],
  ["warlord-has-three-phases", "tree:warlord-rage", "charge", "he charges"],
];
const TESTS = [...new Set(SUBJECTS.map(([id]) => id))];

test("the example has no problems, and its files are canonical", () => {
  expect([diagnostics, untidyFiles]).toEqual([[], []]);
});

test("every test scenario is shown to be able to fail", () => {
  expect(testScenarios).toEqual(TESTS.toSorted());
});

test.each(TESTS)("%s passes", (id) => {
  expect(testScenario(documents, id)).toEqual({ id, passed: true });
});

test.each(SUBJECTS)("%s fails once %s loses its node %s", (id, graph, node, words) => {
  expect(testScenario(edited(graph, node, ["disabled"], true), id).message).toContain(words);
});

test.each([
  ["wedge-shields-its-mages", "tree:wedge-tactics", "hold-wedge", "leave the gap", "Another takes the tip"],
  ["ring-leaves-the-gap", "tree:ring-squad", "hold-ring", "close ranks", "The rest keep their slots"],
])("%s fails once %s tells %s to %s", (id, graph, node, onDeath, words) => {
  expect(testScenario(edited(graph, node, ["params", "onDeath"], onDeath), id).message).toContain(words);
});

test.each([
  ["warband", { Stage: "1 / 3", Foes: "0" }],
  ["warband-squads", { Stage: "2 / 3", Foes: "10" }],
  ["warband-boss", { Stage: "3 / 3", Warlord: "90 / 90", Phase: "1 / 3" }],
])("a second into %s the HUD reads %j", (scenario, gauges) => {
  const world = new World({ documents, scenario });
  while (world.tick < 60) world.step();
  expect(Object.fromEntries(world.hud().map(({ label, text }) => [label, text]))).toEqual(gauges);
});

test.each(["wedge-shields-its-mages", "warlord-has-three-phases"])(
  "%s gives the same hashes when it is restored into fresh worlds along the way",
  (id) => {
    expect(runScenario(documents, id, { verify: true }).divergence).toBeUndefined();
  },
);
