// Imports real files of other tools, from the folder that REHEARSE_CORPUS names.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Project, runGraphTest } from "@rehearse/bt-core";
import { cellsOf, gameRegistry, navMeshOf, readLevel, readMesh, readObjFile, TILE_NUMBER } from "@rehearse/gameplay";
import { describe, expect, test } from "vitest";
import { importOf } from "./import.fixture.ts";
import { importFile } from "./index.ts";
import { Reading } from "./maps/reading.ts";
import { readTiledMap } from "./maps/tiled-map.ts";

const corpus = process.env.REHEARSE_CORPUS;
const textOf = (path: string): string => readFileSync(join(corpus, path), "utf8");
const factsOf = (folder: string) =>
  corpus
    ? Object.entries(JSON.parse(textOf(`${folder}/FACTS.json`)).files).map(([name, facts]) => [
        `${folder}/${name}`,
        facts,
      ])
    : [];
const sizeOf = ({ nodes }): number => Object.keys(nodes).length;

function treesIn(path: string, followsIncludes: boolean) {
  const read = (each: string) =>
    (followsIncludes || each === path) && existsSync(join(corpus, each)) ? readFileSync(join(corpus, each)) : undefined;
  const { documents, diagnostics } = importFile({ path, read });
  return {
    trees: documents.filter(({ kind }) => kind === "tree"),
    faults: diagnostics.filter(({ message }) => message.includes("needs mending")),
  };
}

function levelIn(path: string) {
  const source = { path, read: (each: string) => (each === path ? readFileSync(join(corpus, path)) : undefined) };
  const { documents, diagnostics, files } = importFile(source);
  const meshes = files.map((file) => readObjFile(file.path, file.bytes).document);
  const project = new Project([...documents, ...meshes], gameRegistry.manifest);
  const key = `level:${documents[0].id}`;
  expect(diagnostics.filter(({ message }) => message.includes("needs mending"))).toEqual([]);
  return {
    source,
    project,
    key,
    level: readLevel(project, key),
    said: diagnostics.map(({ message }) => message).join(),
  };
}

describe.skipIf(!corpus)("real levels", () => {
  test.each(factsOf("tiled"))("%s has its counts, and no errors", (path, facts) => {
    const { source, level, said } = levelIn(path);
    const ofType = (wanted: string) => facts.layers.filter(({ type }) => type === wanted);
    if (!facts.infinite) expect([level.width, level.height]).toEqual([facts.width, facts.height]);
    for (const { name, nonEmpty, flipped, gidSum } of ofType("tilelayer")) {
      const codes = cellsOf(level.tileLayers.find((layer) => layer.name === name)).flatMap((row) =>
        [...row].filter(Boolean),
      );
      const sum = codes.reduce((total, code) => total + (code & TILE_NUMBER), 0);
      expect([name, codes.length, codes.filter((code) => code > TILE_NUMBER).length, sum]).toEqual([
        name,
        nonEmpty,
        flipped,
        gidSum,
      ]);
    }
    const { layers } = readTiledMap(new Reading(source), JSON.parse(textOf(path)));
    expect(layers.map(({ name, objects, grid }) => [name, objects?.length, Boolean(grid)])).toEqual(
      facts.layers
        .filter(({ type }) => type !== "group")
        .map(({ name, objects, type }) => [name, objects, type === "tilelayer"]),
    );
    const shaped = (...shapes: string[]): number =>
      ofType("objectgroup")
        .flatMap((layer) => shapes.map((shape) => layer.shapes[shape] ?? 0))
        .reduce((a, b) => a + b, 0);
    const { rails, decorations, tileLayers, regions, floors, markers } = level;
    expect([rails.length, decorations.length, tileLayers.flatMap(({ loose }) => loose).length]).toEqual([
      shaped("polyline"),
      shaped("text"),
      shaped("gid"),
    ]);
    // A tile object may have a marker too.
    const ofTiles = layers.flatMap(({ objects = [] }) => objects.filter(({ code }) => code));
    const named = markers.filter((marker) =>
      ofTiles.some(({ id, name, type }) => marker.name === (name || `${type}-${id}`)),
    );
    expect(regions.length + floors.length + markers.length - named.length).toBe(
      shaped("rectangle", "ellipse", "polygon", "point", "template"),
    );
    for (const { external } of facts.tilesets) if (external) expect(said).toContain(`"${external}"`);
  });

  const areaOfWalls = (path: string): number =>
    levelIn(path).level.walls.reduce((sum, { width, height }) => sum + width * height, 0);

  test("the walls of a collision layer cover a square metre for each of its 55 tiles", () => {
    expect(areaOfWalls("tiled/monster-tamer-building_1.json")).toBeCloseTo(55, 3);
  });

  test("of 120 wall tiles, those with a shape of 10 pixels in 25 cover only that", () => {
    const posts = JSON.parse(textOf("tiled/phaser-navmesh-demo.json")).layers[1].data.filter((gid) => gid === 8).length;
    expect(areaOfWalls("tiled/phaser-navmesh-demo.json")).toBeCloseTo(120 - posts + posts * 0.4 ** 2, 3);
  });

  test("the walkable rectangles of a map are all that can be walked on, and hang together", () => {
    const { project, key, level } = levelIn("tiled/phaser-navmesh-demo.json");
    const { objects } = JSON.parse(textOf("tiled/phaser-navmesh-demo.json")).layers[2];
    const area = objects.reduce((sum, { width, height }) => sum + (width * height) / 25 ** 2, 0);
    expect([level.floors.length, navMeshOf(project, key).islands]).toEqual([27, 1]);
    expect(navMeshOf(project, key).area).toBeLessThanOrEqual(area + 0.01);
    expect(navMeshOf(project, key).area).toBeGreaterThan(0.95 * area);
  });

  test.each(factsOf("navmesh"))("%s has its triangles, area and islands", (path, facts) => {
    const { project, key, level } = levelIn(path);
    const { area, islands } = navMeshOf(project, key);
    expect([readMesh(project, `mesh:${level.mesh}`).triangles.length / 3, islands]).toEqual([
      facts.triangles,
      facts.componentsAfterSeams,
    ]);
    expect(area).toBeCloseTo(facts.areaXZ, 1);
  });
});

describe.skipIf(!corpus)("real files", () => {
  test.each(["btcpp", "behavior3", "mdsl"].flatMap(factsOf))("%s has its counts, and no errors", (path, facts) => {
    const { trees } = treesIn(path, false);
    expect([trees.length, trees.reduce((sum, tree) => sum + sizeOf(tree), 0)]).toEqual([facts.trees, facts.nodes]);
    if (facts.nodesPerTree) expect(trees.map(sizeOf)).toEqual(facts.nodesPerTree);
    if (facts.treeIds?.every(Boolean)) expect(trees.map(({ id }) => id)).toEqual(facts.treeIds);
    expect(treesIn(path, true).faults).toEqual([]);
  });

  test("the 400 traces agree when their trees are imported from XML", () => {
    const statuses = { S: "success", F: "failure", R: "running" };
    const cases = textOf("traces/traces.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const failures = cases.flatMap(({ id, xml, leaves, steps }) => {
      const test = {
        format: 1,
        kind: "test",
        id,
        graph: "Main",
        stubs: Object.fromEntries(
          Object.entries(leaves).map(([name, letters]) => [name, letters.map((letter) => statuses[letter])]),
        ),
        steps: steps.map(({ status, events }) => ({
          status: statuses[status],
          events: events.map(([what, name, letter]) => (letter ? [what, name, statuses[letter]] : [what, name])),
        })),
      };
      const { documents, warnings } = importOf({ "case.xml": xml });
      const { passed, message } = runGraphTest(
        test,
        new Project([...documents, test], gameRegistry.manifest),
        gameRegistry,
      );
      return passed && warnings.length === 0 ? [] : `${id}: ${message ?? warnings}`;
    });
    expect([cases.length, failures]).toEqual([400, []]);
  });
});
