import { Project } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { freeId, idFault } from "./naming.ts";

const project = new Project(
  ["guard", "café"].map((id) => ({ format: 1, kind: "tree", id })),
  gameManifest,
);

test("a new graph may not take the id of a graph of another kind, though an actor may", () => {
  expect(idFault(project, "machine", "Guard")).toBe('The tree "guard" already exists.');
  expect(idFault(project, "actor", "guard")).toBeUndefined();
  expect(freeId(project, "steering", "guard")).toBe("guard-2");
});

test("an id that the server would refuse as a file's name is refused at once", () => {
  expect(idFault(project, "tree", "com¹")).toContain("reserved on Windows");
  expect(idFault(project, "tree", "café".normalize("NFD"))).toContain("already exists");
  expect(idFault(project, "tree", "x".repeat(250))).toContain("255 bytes");
});
