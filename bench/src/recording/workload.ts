// A crowd that thinks, finds paths and steers: each agent roams, and closes in on the player when that is near.

import { type Document, FORMAT, type JsonObject } from "@rehearse/bt-core";
import { type Input, World } from "@rehearse/gameplay";

const SQUARE_METRES_AN_AGENT = 10;

function document(kind: string, id: string, fields: JsonObject): Document {
  return { format: FORMAT, kind, id, ...fields };
}

const CAST = [
  document("controls", "keys", { moves: { move: { right: ["KeyD"] } }, aims: { aim: {} } }),
  document("tree", "player", { root: "walk", nodes: { walk: { type: "moveByInput" } } }),
  document("actor", "player", { graph: "player", controls: "keys", team: "players", speed: 4 }),
  document("actor", "agent", { graph: "agent", speed: 2 }),
  document("tree", "agent", {
    blackboard: { chases: { type: "number", default: 0 } },
    root: "choose",
    nodes: {
      choose: { type: "reactiveSelector", children: ["near", "day"] },
      near: { type: "guard", params: { when: { expr: "distance(self, player()) < 8" } }, children: ["chase"] },
      chase: { type: "sequence", children: ["count", "close"] },
      count: { type: "setValue", params: { key: "chases", value: { expr: "chases + 1" } } },
      close: { type: "moveTo", params: { target: { expr: "player()" } } },
      day: { type: "sequence", children: ["rest", "limit"] },
      rest: { type: "randomWait", params: { min: 0.2, max: 1 } },
      limit: { type: "timeout", params: { seconds: 6 }, children: ["roam"] },
      roam: { type: "steer", params: { steering: "roam" } },
    },
  }),
  document("steering", "roam", {
    root: "drive",
    nodes: {
      drive: { type: "drive", children: ["mix"] },
      mix: { type: "blend", children: ["wander", "apart", "edges"] },
      wander: { type: "wander" },
      apart: { type: "separation" },
      edges: { type: "avoidEdges" },
    },
  }),
];

export function crowdDocuments(agents: number): Document[] {
  const abreast = Math.ceil(Math.sqrt(agents));
  const gap = Math.sqrt(SQUARE_METRES_AN_AGENT);
  const side = Math.ceil((abreast + 1) * gap);
  const spawns = Array.from({ length: agents }, (_, index) => ({
    actor: "agent",
    position: [gap * (1 + (index % abreast)), gap * (1 + Math.floor(index / abreast))],
  }));
  const walls = [0.3, 0.7].map((share) => ({ x: side * share, y: side * 0.3, width: 0.5, height: side * 0.4 }));
  const player = { name: "player", actor: "player", position: [side / 2, side / 2] };
  return [
    ...CAST,
    document("level", "field", { width: side, height: side, walls }),
    document("scenario", "crowd", { level: "field", player: "player", spawns: [player, ...spawns] }),
  ];
}

export function createCrowd(agents: number): World {
  return new World({ documents: crowdDocuments(agents), scenario: "crowd" });
}

/** The player walks in a circle with a stick and moves the mouse, so that every tick has two inputs to log. */
export function inputsAt(tick: number): Input[] {
  const [x, y] = [Math.cos(tick / 120), Math.sin(tick / 120)];
  return [
    { type: "move", action: "move", x, y },
    { type: "aim", action: "aim", x: 10 * x, y: 10 * y },
  ];
}
