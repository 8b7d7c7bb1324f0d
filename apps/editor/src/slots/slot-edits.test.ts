import { FORMAT, Project } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import { previewPattern } from "@rehearse/steering";
import { expect, test } from "vitest";
import { addSlot, clearSlots, declareRole, giveRole, moveSlots, oneOfEach, turnSlots } from "./slot-edits.ts";

const formation = (nodes) => ({ format: FORMAT, kind: "formation", id: "f", root: Object.keys(nodes)[0], nodes });
const slotsOf = (document, count: number) =>
  previewPattern(new Project([document], gameManifest), "formation:f", count).slots;
const shown = (document, count: number) =>
  slotsOf(document, count).map(({ ahead, right, turn }) =>
    [ahead, right, turn].map((each) => Math.round(each * 100) / 100 + 0).join(" "),
  );

const column = formation({ file: { type: "columnShape", params: { spacing: 1 } } });
const wings = formation({
  mirror: { type: "mirrorSlots", children: ["turn"] },
  turn: { type: "rotateSlots", params: { angle: 90 }, children: ["hand"] },
  hand: { type: "placedSlots", params: { slots: [{ ahead: 2 }] } },
});

test("a slot has one adjustment, which goes once it says nothing", () => {
  const slots = [slotsOf(column, 3)[1]];
  const edited = giveRole(turnSlots(moveSlots(column, slots, { ahead: 0, right: 2 }), slots, -30), slots, "a");
  expect(edited.nodes.file.params.adjustments).toEqual([{ slot: 2, right: 2, turn: -30, role: "a" }]);
  expect(giveRole(turnSlots(moveSlots(edited, slots, { ahead: 0, right: -2 }), slots, 30), slots, "")).toEqual(column);
  expect(clearSlots(edited, slots)).toEqual(column);
});

test("a mirror image that is dragged and turned goes where it is put, and its original follows", () => {
  const slots = slotsOf(wings, 2);
  expect(shown(wings, 2)).toEqual(["0 2 90", "0 -2 -90"]);
  const held = oneOfEach(slots, slots[1]);
  expect(shown(turnSlots(moveSlots(wings, held, { ahead: 1, right: -1 }), held, 30), 2)).toEqual([
    "1 3 60",
    "1 -3 -60",
  ]);
});

test("a slot that had stepped back off another is dragged from where it shows", () => {
  const both = formation({
    merge: { type: "mergeSlots", children: ["a", "b"] },
    a: { type: "vShape" },
    b: { type: "vShape" },
  });
  expect(shown(both, 2)).toEqual(["0 0 0", "-1.5 0 0"]);
  expect(shown(moveSlots(both, [slotsOf(both, 2)[1]], { ahead: 0, right: 1 }), 2)).toEqual(["0 0 0", "-1.5 1 0"]);
});

test("a hand-placed slot is added where it is asked for, whatever lies above its node, and can be deleted", () => {
  const added = addSlot(wings, "hand", { ahead: -3, right: 1 }, slotsOf(wings, 2));
  expect(shown(added, 4).slice(2)).toEqual(["-3 1 90", "-3 -1 -90"]);
  expect(clearSlots(added, [slotsOf(added, 4)[2]])).toEqual(wings);
});

test("a new role gets a colour of its own, and any name will do", () => {
  const { roles } = declareRole(declareRole(column, "constructor"), "__proto__");
  expect(Object.keys(roles)).toEqual(["constructor", "__proto__"]);
  expect(new Set(Object.values(roles).map(({ color }) => color)).size).toBe(2);
});
