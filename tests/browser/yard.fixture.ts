// A tiny game for tests of the editor: two guards that wait through a shared subtree.

export const REST = `{
  "format": 1,
  "kind": "tree",
  "id": "rest",
  "root": "pause",
  "nodes": {
    "pause": { "type": "wait", "params": { "seconds": 600 } }
  }
}
`;

export const PATROL = {
  format: 1,
  kind: "tree",
  id: "patrol",
  blackboard: { alarm: { type: "boolean", default: false } },
  root: "choose",
  nodes: {
    choose: { type: "reactiveSelector", children: ["alarmed", "call"] },
    alarmed: { type: "condition", params: { when: { expr: 'alarm and count("guard") > 1' } } },
    call: { type: "subtree", params: { tree: "rest" } },
  },
};

export const YARD = {
  format: 1,
  kind: "scenario",
  id: "yard",
  level: "yard",
  spawns: [
    { actor: "guard", position: [6, 6] },
    { actor: "captain", position: [12, 6] },
  ],
};

export const yard = {
  examples: false,
  files: {
    "rest.tree.json": REST,
    "patrol.tree.json": PATROL,
    "guard.actor.json": { format: 1, kind: "actor", id: "guard", graph: "patrol", speed: 3 },
    "captain.actor.json": { format: 1, kind: "actor", id: "captain", extends: "guard", health: 5 },
    "yard.level.json": { format: 1, kind: "level", id: "yard" },
    "yard.scenario.json": YARD,
  },
};
