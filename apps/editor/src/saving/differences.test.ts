import { Project } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { differences } from "./differences.ts";

const project = new Project([], gameManifest);

function tree(seconds, more = {}, layout = [0, 0]) {
  const nodes = {
    "top-a1": { type: "sequence", name: "Day", children: ["rest-k7", ...Object.keys(more)] },
    "rest-k7": { type: "wait", name: "Rest", ...(seconds && { params: { seconds } }) },
    ...more,
  };
  return { format: 1, kind: "tree", id: "t", root: "top-a1", nodes, layout: { "top-a1": layout } };
}

const level = (...walls) => ({ format: 1, kind: "level", id: "l", walls });

test("changes that do not clash are each told of the side that made them, without ids", () => {
  const disk = tree(2, { "nap-z9": { type: "wait", params: { seconds: 5 } } }, [9, 9]);
  expect(differences(project, tree(2), tree(3), disk)).toEqual([
    'Yours: "Rest" › Seconds from 2 s to 3 s.',
    'On disk: "Wait 5 s" added under "Day", after "Rest"; nodes moved.',
  ]);
});

test("only what both changed is called a clash, and an absent value reads as its default", () => {
  expect(differences(project, tree(), tree(3, {}, [9, 9]), tree(4))).toEqual([
    'Yours: "Rest" › Seconds from 1 s to 3 s; nodes moved.',
    'On disk: "Rest" › Seconds from 1 s to 4 s.',
    'These clash at "Rest" › Seconds.',
  ]);
});

test("a form's fields have its labels, and an item that is edited does not clash with one that is added", () => {
  expect(differences(project, level({ z: 1 }), level({ z: 2 }), level({ z: 1 }, {}))).toEqual([
    "Yours: Walls 1 › Elevation from 1 m to 2 m.",
    "On disk: walls 2 added: {}.",
  ]);
});

test("a side that deleted the document is said to have", () => {
  expect(differences(project, tree(2), tree(3), undefined).at(-1)).toBe("On disk: deleted.");
});
