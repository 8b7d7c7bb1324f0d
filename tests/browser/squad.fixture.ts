// A keep with one door. A banner leads its squad there and back on the king's word, and the king can strike them down.
import { document, expr, node, sequence, tree } from "../../packages/gameplay/src/world/world.fixture.ts";

const march = (x: number) => [node("waitForEvent", { event: "march" }), node("moveTo", { target: [x, 7], stopAt: 0 })];
const muster = (actor: string, count: number) => node("muster", { actor, count });
const on = (action: string, then) => sequence(node("onInput", { action }), then);
const smite = (actor: string) => node("damage", { target: expr(`nearest("${actor}")`), amount: 9 });
const soldier = (role: string, color: string) =>
  document("actor", role, { graph: "soldier", role, speed: 5, look: { color } });

const banner = sequence(
  muster("leader", 1),
  muster("defender", 4),
  muster("mage", 2),
  node(
    "parallel",
    {},
    node("reactiveSelector", {}, node("holdFormation", { formation: "ring" })),
    sequence(...march(20), ...march(17), node("keepRunning")),
  ),
);

const orders = node(
  "selector",
  {},
  on("march", node("sendEvent", { event: "march", to: "everyone" })),
  on("smiteDefender", smite("defender")),
  on("smiteLeader", smite("leader")),
);

const documents = [
  { ...tree("ring", node("circleShape")), kind: "formation" },
  tree("banner", banner),
  tree("soldier", node("keepSlot")),
  tree(
    "king",
    node("parallel", {}, node("moveByInput"), node("repeat", { times: "forever" }, node("forceSuccess", {}, orders))),
  ),
  document("actor", "banner", {
    graph: "banner",
    speed: 4,
    solid: false,
    hittable: false,
    look: { scale: 0.6, hover: 1 },
  }),
  soldier("leader", "#e8c130"),
  soldier("defender", "#5aaeff"),
  soldier("mage", "#b690ff"),
  document("actor", "king", { graph: "king", team: "players", controls: "orders", speed: 3 }),
  document("controls", "orders", {
    moves: { move: { up: ["KeyW"], left: ["KeyA"], down: ["KeyS"], right: ["KeyD"] } },
    buttons: { march: { keys: ["KeyM"] }, smiteDefender: { keys: ["KeyK"] }, smiteLeader: { keys: ["KeyL"] } },
  }),
  document("level", "keep", {
    width: 26,
    height: 15,
    walls: [
      { x: 11, y: 0, width: 1, height: 6.2 },
      { x: 11, y: 7.8, width: 1, height: 7.2 },
    ],
    regions: [{ name: "gate", x: 11, y: 6.2, width: 1, height: 1.6, door: true }],
  }),
  document("scenario", "keep", {
    level: "keep",
    player: "king",
    spawns: [
      { actor: "banner", position: [6, 7] },
      { name: "king", actor: "king", position: [14, 14] },
    ],
  }),
];

export const keep = {
  examples: false,
  files: Object.fromEntries(documents.map((each) => [`${each.id}.${each.kind}.json`, each])),
};
