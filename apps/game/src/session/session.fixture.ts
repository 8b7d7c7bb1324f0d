import type { Document, EditorMessage, GameMessage } from "@rehearse/bt-core";
import { Session } from "./session.ts";

export const FRAME = 1 / 60;

export function document(kind: string, id: string, fields: object = {}): Document {
  return { format: 1, kind, id, ...fields };
}

export function tree(id: string, type: string, params: object = {}): Document {
  return document("tree", id, { root: "only", nodes: { only: { type, params } } });
}

export function walker(fields: object = {}): Document {
  return document("actor", "walker", { graph: "walk", speed: 6, ...fields });
}

export function yard(fields: object = {}): Document {
  return document("scenario", "yard", { spawns: [{ name: "first", actor: "walker", position: [1, 5] }], ...fields });
}

/** One walker, which goes from x = 1 towards +x at 0.1 m a tick. */
export const DOCUMENTS = [tree("walk", "moveTo", { target: [19, 5] }), walker(), yard()];

/** A session with an editor of plain functions. Its pane shows ten pixels to a metre. */
export function linkedSession({ isAlone = false } = {}) {
  const sent: GameMessage[] = [];
  const session = new Session({
    send: (message) => sent.push(structuredClone(message)),
    groundAt: ({ x, y }) => ({ x: x / 10, y: y / 10, z: 0 }),
    changeView: () => {},
    reveal: () => {},
    useAssets: () => {},
    isAlone,
  });
  let version = 0;
  const all = <Type extends GameMessage["type"]>(type: Type) =>
    sent.filter((message): message is Extract<GameMessage, { type: Type }> => message.type === type);
  return {
    session,
    sent,
    all,
    last: <Type extends GameMessage["type"]>(type: Type) => all(type).at(-1),
    edit(changed: Document[], rest: Partial<Extract<EditorMessage, { type: "documents" }>> = {}) {
      version++;
      session.receive({ type: "documents", version, whole: false, changed, removed: [], renames: [], ...rest });
    },
    frames(count: number) {
      for (let frame = 0; frame < count; frame++) session.advance(FRAME);
    },
    first: () => session.world?.view(session.world.named("first")),
  };
}

export function playing(changed: Document[] = []) {
  const link = linkedSession();
  link.edit([...DOCUMENTS, ...changed], { whole: true });
  link.session.receive({ type: "start", scenario: "yard", paused: false });
  link.sent.length = 0;
  return link;
}
