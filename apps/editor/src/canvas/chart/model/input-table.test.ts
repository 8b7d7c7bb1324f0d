import { Project } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import { describe, expect, it } from "vitest";
import { readGraph } from "../../model/graph.ts";
import { machineOf } from "../machines.fixture.ts";
import { inputTableOf } from "./input-table.ts";

const ability = (id, input) => ({
  format: 1,
  kind: "commands",
  id,
  root: "a",
  nodes: { a: { type: "ability", params: { input } } },
});
const actor = (id, fields) => ({ format: 1, kind: "actor", id, ...fields });

function tableOf(patches = {}) {
  const machine = machineOf("Ground(all:allowAbilities walk:allowInput Idle Carrying) Air", {
    walk: { params: { action: "walk" } },
    Carrying: { params: { forbids: ["fire"] } },
    ...patches,
  });
  const documents = [
    machine,
    ability("zap", "fire"),
    ability("bite", "walk"),
    actor("base", { abilities: ["zap"] }),
    actor("hero", { extends: "base", graph: "main" }),
    actor("stranger", { abilities: ["bite"] }),
  ];
  const { actions, rows } = inputTableOf(readGraph(new Project(documents, gameManifest), machine, []));
  const column = (action) =>
    rows.map(({ id, cells }) => {
      const { rule, effect } = cells[actions.indexOf(action)];
      return `${id} ${rule} ${effect}`.trim();
    });
  return { actions, column };
}

describe("Allow abilities in the table of inputs", () => {
  it("allows the inputs of the abilities of those who run the machine, unless a state forbids them", () => {
    const { column } = tableOf();
    expect(column("fire")).toEqual([
      "top closed",
      "Ground allowed Use zap",
      "Idle inherited Use zap",
      "Carrying forbidden",
      "Air closed",
    ]);
    expect(column("walk")).toContain("Ground allowed");
  });

  it("allows nothing while it is disabled", () => {
    expect(tableOf({ all: { disabled: true } }).column("fire")).toContain("Ground closed");
  });

  it("puts the abilities' inputs after the others", () => {
    expect(tableOf().actions).toEqual(["walk", "fire"]);
  });
});
