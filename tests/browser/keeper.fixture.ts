// A small project for a designer's sixth job: a player with three states, a key, a door, a crate and a guide on a rail.
const onInput = (action: string, to: string) => ({ type: "inputTransition", params: { action, to } });
const when = (expr: string, to: string) => ({ type: "conditionTransition", params: { when: { expr }, to } });
const allow = (action: string, ...children: string[]) => ({ type: "allowInput", params: { action }, children });
const state = (name: string, ...children: string[]) => ({ type: "state", name, children });
const thing = { kind: "actor", team: "", speed: 0, hittable: false, solid: false };

const DOCUMENTS = [
  {
    kind: "controls",
    id: "keys",
    buttons: {
      leap: { keys: ["KeyL"] },
      slash: { keys: ["KeyJ"] },
      photo: { keys: ["KeyP"] },
      grab: { keys: ["KeyG"] },
      order: {},
    },
    gestures: [
      { on: "pickup", action: "order" },
      { action: "order", commands: "go" },
    ],
  },
  {
    kind: "commands",
    id: "go",
    parameters: { point: { type: "point" } },
    root: "start",
    nodes: {
      start: { type: "commandSequence", children: ["walk"] },
      walk: { type: "moveTo", params: { target: { expr: "point" }, stopAt: 0 } },
    },
  },
  {
    kind: "machine",
    id: "moves",
    root: "top",
    nodes: {
      top: { type: "machine", children: ["slashing", "photos", "orders", "ground", "air"] },
      slashing: allow("slash", "hurt"),
      hurt: { type: "damage" },
      photos: allow("photo", "shoot"),
      shoot: { type: "takePhoto" },
      orders: allow("order"),
      ground: state("Ground", "leaps", "free", "carry"),
      leaps: onInput("leap", "air"),
      free: state("Free", "grabbing", "takes"),
      grabbing: allow("grab", "grab"),
      grab: { type: "grab" },
      takes: when("self.isCarrying", "carry"),
      carry: state("Carry", "dropping", "puts"),
      dropping: allow("grab", "drop"),
      drop: { type: "dropProp" },
      puts: when("not self.isCarrying", "free"),
      air: state("Leap", "spring", "lands"),
      spring: { type: "onEntry", children: ["jump"] },
      jump: { type: "jump", params: { height: 0.1 } },
      lands: when("not self.inAir", "ground"),
    },
  },
  {
    kind: "tree",
    id: "hit-back",
    root: "all",
    nodes: { all: { type: "sequence", children: ["hit", "back"] }, hit: { type: "whenHit" }, back: { type: "damage" } },
  },
  {
    kind: "actor",
    id: "hero",
    team: "good",
    health: 9,
    speed: 6,
    controls: "keys",
    graph: "moves",
    camera: { film: 9 },
  },
  { kind: "actor", id: "brute", health: 9, graph: "hit-back" },
  { ...thing, id: "crate", prop: { shape: "box" } },
  { ...thing, id: "key", item: { type: "pickup" } },
  { ...thing, id: "door", item: { type: "interactable", uses: [{ item: "key", says: "It opens." }] } },
  { ...thing, id: "guide" },
  {
    kind: "level",
    id: "yard",
    walls: [
      { x: 15, y: 0, width: 0.3, height: 5 },
      { x: 15, y: 5, width: 5, height: 0.3 },
    ],
    rails: [
      {
        name: "way",
        speed: 12,
        points: [
          [3, 11],
          [10, 10],
          [17, 11],
        ],
      },
    ],
  },
  {
    kind: "scenario",
    id: "yard",
    level: "yard",
    player: "hero",
    spawns: [
      { name: "hero", actor: "hero", position: [3, 6] },
      { actor: "crate", position: [4.7, 6] },
      { actor: "brute", position: [18, 8] },
      { name: "key", actor: "key", position: [3, 3] },
      { name: "door", actor: "door", position: [12, 3] },
      { name: "guide", actor: "guide", position: [3, 11], ride: { rail: "way", moving: false } },
    ],
  },
];

export const keeper = {
  examples: false,
  files: Object.fromEntries(DOCUMENTS.map((each) => [`${each.id}.${each.kind}.json`, { format: 1, ...each }])),
};
