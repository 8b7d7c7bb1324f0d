import { documentKey, Project } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { useProject } from "../state/project-store.ts";
import { folderBeside } from "./naming.ts";

const rooted = (type) => ({ root: "top", nodes: { top: { type } } });
const FILES = [
  ["cave/", "scenario", "cave"],
  ["cave/tests/", "scenario", "wins"],
  ["cave/tests/", "scenario", "loses"],
  ["cave/tests/", "actor", "dummy"],
  ["cave/monsters/", "actor", "bat"],
  ["cave/monsters/", "actor", "rat"],
  ["cave/orders/", "commands", "walk"],
  ["cave/abilities/", "commands", "bite", rooted("ability")],
  ["cave/effects/", "effect", "chill"],
  ["town/", "actor", "cat"],
];
const documents = FILES.map(([, kind, id, more]) => ({ format: 1, kind, id, ...more }));
useProject.setState({
  project: new Project(documents, gameManifest),
  paths: new Map(FILES.map(([folder, kind, id]) => [documentKey({ kind, id }), `${folder}${id}.${kind}.json`])),
});

test.each([
  ["where its game has most of its kind", "effect:chill", "actor", {}, "cave/monsters/"],
  ["at the top of its game, however many tests there are", "effect:chill", "scenario", {}, "cave/"],
  ["beside the open one, if its kind is kept there", "scenario:wins", "actor", {}, "cave/tests/"],
  ["beside its base", "effect:chill", "actor", { extends: "dummy" }, "cave/tests/"],
  ["in the open game, though its base is another's", "effect:chill", "actor", { extends: "cat" }, "cave/monsters/"],
  ["with the abilities, if it is one", "commands:walk", "commands", rooted("ability"), "cave/abilities/"],
  ["with the plain sequences, if it is one", "commands:bite", "commands", {}, "cave/orders/"],
  ["beside the open one, if it is the first of its kind", "effect:chill", "tree", {}, "cave/effects/"],
])("a new document goes %s", (_, open, kind, content, folder) => {
  expect(folderBeside(open, kind, content)).toBe(folder);
});
