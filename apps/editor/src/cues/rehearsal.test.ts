import { Project } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import { expect, it } from "vitest";
import { likeliestActor } from "./rehearsal.ts";

it("previews a cue on an actor that plays it, and one that nobody plays on the player", () => {
  const documents = [
    { kind: "cue", id: "fresh" },
    { kind: "cue", id: "clang" },
    { kind: "controls", id: "pad" },
    { kind: "actor", id: "anvil", cues: { hit: "clang" } },
    { kind: "actor", id: "smith", controls: "pad" },
  ];
  const project = new Project(
    documents.map((each) => ({ format: 1, ...each })),
    gameManifest,
  );
  const chosen = ["cue:clang", "cue:fresh"].map((cue) => likeliestActor(project, cue, ["anvil", "smith"]));
  expect(chosen).toEqual(["anvil", "smith"]);
});
