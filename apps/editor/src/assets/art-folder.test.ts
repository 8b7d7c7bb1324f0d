import { expect, it } from "vitest";
import { artFolder } from "./art-folder.ts";

it("puts new art where its own game keeps its images, and beside the document in a game that has none", () => {
  const documents = ["a/actors/x.actor.json", "a/a.scenario.json", "b/actors/y.actor.json"];
  const assets = ["a/art/1.svg", "a/art/2.svg", "a/cover.png"];
  const folders = ["a/actors/", "a/", "b/actors/", ""].map((folder) => artFolder(folder, assets, documents));
  expect(folders).toEqual(["a/art/", "a/art/", "b/actors/", ""]);
  expect(artFolder("actors/", ["art/1.svg"], ["actors/x.actor.json"])).toBe("art/");
});
