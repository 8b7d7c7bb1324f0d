import { type Document, Project } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import { readScene, type Scene, thingsWith } from "./scene.ts";

export function projectOf(documents: Record<string, object>): Project {
  const all = Object.entries(documents).map(([key, fields]) => {
    const [kind, id] = key.split(":");
    return { format: 1, kind, id, ...fields } as Document;
  });
  return new Project(all, gameManifest);
}

export function levelScene(level: object): Scene {
  return readScene(projectOf({ "level:hall": level }), "level:hall");
}

export function scenarioScene(scenario: object, level: object = {}): Scene {
  const documents = { "level:hall": level, "actor:rat": {}, "scenario:raid": { level: "hall", ...scenario } };
  return readScene(projectOf(documents), "scenario:raid");
}

export const pick = (scene: Scene, ...ids: string[]) => thingsWith(scene, ids);
