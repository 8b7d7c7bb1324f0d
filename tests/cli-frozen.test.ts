// Files as a release stored them. If one of these tests fails, mend the code or add a migration, and leave the files alone.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FORMAT } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import { describe, expect, test } from "vitest";
import { projectOf, rehearse } from "./command.fixture.ts";

const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1);
const pathOf = (format, ...path) => join(import.meta.dirname, "frozen", `format-${format}`, ...path);

test("the project in the present format has every kind of document", () => {
  const files = readdirSync(pathOf(FORMAT, "project")).filter((name) => name.endsWith(".json"));
  const stored = files.map((name) => JSON.parse(readFileSync(pathOf(FORMAT, "project", name), "utf8")));
  const kinds = gameManifest.kinds.map(({ kind }) => kind).filter((kind) => kind !== "mesh");
  expect([...new Set(stored.map(({ kind }) => kind))].sort()).toEqual(kinds.sort());
  expect(stored.filter(({ format }) => format !== FORMAT)).toEqual([]);
});

describe.each(FORMATS)("format %i", (format) => {
  test("its project opens without a warning, and passes its graph test and its scenario", () => {
    const run = (command) => rehearse(projectOf(), command, pathOf(format, "project"), "--json").json;
    expect(run("check").diagnostics).toEqual([]);
    expect(run("test").results).toMatchObject([{ passed: true }, { passed: true }]);
  });

  test("its packed scenario unpacks, with its picture and its mesh, and passes", () => {
    const project = projectOf();
    expect(rehearse(project, "unpack", pathOf(format, "packed.rehearse.json"), "--out", "ai").status).toBe(0);
    expect(rehearse(project, "check", "ai", "--json").json.diagnostics).toEqual([]);
    expect(rehearse(project, "test", "ai", "--json").json.results).toMatchObject([{ passed: true }]);
    for (const name of ["bell.svg", "meadow.obj"])
      expect(project.read(`ai/${name}`)).toBe(readFileSync(pathOf(format, "project", name), "utf8"));
  });
});
