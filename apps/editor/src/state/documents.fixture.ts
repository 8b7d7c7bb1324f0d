import { createRegistry, documentKey, Project } from "@rehearse/bt-core";

export function waitTree(id, seconds = 1, more = {}) {
  return { format: 1, kind: "tree", id, root: "w", nodes: { w: { type: "wait", params: { seconds } } }, ...more };
}

export function callTree(id, tree) {
  return { format: 1, kind: "tree", id, root: "c", nodes: { c: { type: "subtree", params: { tree } } } };
}

export function byKey(...documents) {
  return new Map(documents.map((document) => [documentKey(document), document]));
}

export function projectOf(...documents) {
  return new Project(documents, createRegistry().manifest);
}
