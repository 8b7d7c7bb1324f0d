import { checkProject, Project } from "@rehearse/bt-core";
import { checkWorldDocuments, gameManifest } from "@rehearse/gameplay";
import { expect, it } from "vitest";
import { problemInWords } from "./problem-words.ts";

function shown(kind, fields) {
  const project = new Project([{ format: 1, kind, id: "it", ...fields }], gameManifest);
  return [...checkProject(project, []), ...checkWorldDocuments(project)]
    .map((each) => problemInWords(project, each))
    .join("\n");
}

it.each([
  ["scenario", { spawners: [{}] }, '"Spawners 1 › Actor" is required'],
  ["scenario", { expectations: [{ that: true }, {}] }, '"Expectations 2 › That" is required'],
  ["scenario", { player: "player" }, '"Player" names the spawn "player"'],
  [
    "scenario",
    { waves: [{ spawners: [{ total: "unlimited" }] }] },
    '"Waves 1 › Spawners 1" has no "Total" and no "End"',
  ],
  ["actor", { look: { image: "gone.png" } }, '"Look › Image" names the missing asset "gone.png"'],
  ["actor", { look: { clips: { idle: { fps: 0 } } } }, '"Look › Clips › idle › Rate"'],
  ["actor", { look: { colour: "#ffffff" } }, 'Unknown field "look.colour"'],
])("names a field of a %s as its form does: %j", (kind, fields, words) => {
  expect(shown(kind, fields)).toContain(words);
});

it("names nodes by their labels, and leaves alone a key that is spelt like a node's id", () => {
  const nodes = {
    alarm: { type: "condition", params: { when: { expr: "alarm" } } },
    "wait-1": { type: "wait", params: { seconds: 2 } },
    "wait-2": { type: "wait", name: "Rest" },
  };
  const text = shown("tree", { root: "alarm", nodes });
  for (const words of ['"Wait 2 s" is detached', '"Rest" is detached', 'Unknown key "alarm"'])
    expect(text).toContain(words);
});
