// The preview of a cue is the game itself, given a scenario of one actor that plays it.
import {
  compareText,
  type Document,
  type DocumentKey,
  documentKey,
  FORMAT,
  type JsonObject,
  objectOr,
  own,
  type Project,
  splitKey,
} from "@rehearse/bt-core";
import { readLook } from "../assets/looks.ts";

export const SCENARIO = "preview";

/** The actor is seen at rest for this long first. */
const LEAD_SECONDS = 0.2;
export const HELD_SECONDS = 3;

const LEAST_VIEW_METRES = 3.2;

function graphOf(cue: string, held: boolean): Document {
  const graph = { format: FORMAT, id: SCENARIO, root: "root" };
  if (!held) {
    const nodes = {
      root: { type: "sequence", children: ["lead", "play", "rest"] },
      lead: { type: "wait", params: { seconds: LEAD_SECONDS } },
      play: { type: "playCue", params: { cue } },
      rest: { type: "keepRunning" },
    };
    return { ...graph, kind: "tree", nodes };
  }
  const nodes = {
    root: { type: "machine", children: ["before", "holding", "after"] },
    before: { type: "state", children: ["lead"] },
    lead: { type: "timedTransition", params: { seconds: LEAD_SECONDS, to: "holding" } },
    holding: { type: "state", children: ["play", "leave"] },
    play: { type: "stateCue", params: { cue } },
    leave: { type: "timedTransition", params: { seconds: HELD_SECONDS, to: "after" } },
    after: { type: "state" },
  };
  return { ...graph, kind: "machine", nodes };
}

/** All the documents of a preview. `actor` has what it inherits filled in, and lends only its looks. */
export function rehearsalOf(cue: Document, actor: Document | undefined, held: boolean): Document[] {
  const graph = graphOf(cue.id, held);
  const { id = SCENARIO, look, hittable, flat }: JsonObject = actor ?? {};
  const { scale } = readLook(look);
  const view = Math.max(LEAST_VIEW_METRES, 2 * scale);
  const side = Math.ceil(8 * view);
  const spawns = [{ actor: id, position: [side / 2, side / 2 + 0.35 * scale] }];
  return [
    cue,
    graph,
    { format: FORMAT, kind: "actor", id: String(id), graph: documentKey(graph), look, hittable, flat },
    { format: FORMAT, kind: "level", id: SCENARIO, width: side, height: side },
    { format: FORMAT, kind: "scenario", id: SCENARIO, level: SCENARIO, spawns, camera: { view: [view, view] } },
  ];
}

/** The actor to show a cue on: one that plays it, or else one that has its clip, and if possible a player with a picture. */
export function likeliestActor(project: Project, cue: DocumentKey, among: readonly string[]): string | undefined {
  const users = new Set(project.referencesTo(cue).map(({ from }) => from));
  const clip = String(project.documents.get(cue)?.clip ?? "");
  const rank = (id: string): number => {
    const key = `actor:${id}`;
    const actor = project.inherited(key);
    const { image, clips, visible } = readLook(actor?.look);
    const names = Object.values(objectOr(actor?.cues)).some((name) => project.resolve("cue", name) === cue);
    const plays = names || [...project.runningWith(key)].some((graph) => graph !== key && users.has(graph));
    const merits = [visible, plays, own(clips, clip) !== undefined, image !== "", Boolean(actor?.controls)];
    return merits.reduce((sum, merit) => 2 * sum + Number(merit), 0);
  };
  const ranked = among.map((id) => ({ id, rank: rank(id) }));
  return ranked.sort((a, b) => b.rank - a.rank || compareText(a.id, b.id))[0]?.id;
}

export function isHeldByAState(project: Project, cue: DocumentKey): boolean {
  return project
    .referencesTo(cue)
    .filter(({ from }) => splitKey(from).kind === "machine")
    .some(({ from, path }) => project.shapeOf(from).nodes.get(String(path[1]))?.type === "stateCue");
}
