import { FORMAT, type Note, type Status, traceAgent } from "@rehearse/bt-core";
import { World } from "./world.ts";

export const expr = (source: string) => ({ expr: source });

export const document = (kind: string, id: string, fields = {}) => ({ format: FORMAT, kind, id, ...fields });

export const node = (type: string, params = {}, ...children) => ({ type, params, children });

export const sequence = (...children) => node("sequence", {}, ...children);

/** Runs its steps once and then stands, so that a test sees what a single run does. */
export const once = (...steps) => sequence(node("forceSuccess", {}, sequence(...steps)), node("keepRunning"));

/** A node's id is its type, with a number from the second of that type on. */
export function tree(id: string, root, blackboard = {}) {
  const nodes = {};
  const add = ({ type, params, children }) => {
    let name = type;
    for (let count = 2; name in nodes; count++) name = `${type}${count}`;
    nodes[name] = {};
    nodes[name] = { type, params, children: children.map(add) };
    return name;
  };
  return document("tree", id, { blackboard, root: add(root), nodes });
}

/** An actor, and a tree of the same id if it is given a root. At speed 6 it makes 0.1 m a tick. */
export function actor(id: string, { root, keys, ...fields }: Record<string, unknown> = {}) {
  const own = fields.extends ? fields : { speed: 6, solid: false, ...fields };
  return root ? [document("actor", id, { graph: id, ...own }), tree(id, root, keys)] : [document("actor", id, own)];
}

/** A spawn that is named after its actor, unless it is given a name. */
export const at = (id: string, x: number, y: number, more = {}) => ({ name: id, actor: id, position: [x, y], ...more });

export const pad = document("controls", "pad", {
  moves: { move: { up: ["KeyW"], left: ["KeyA"], down: ["KeyS"], right: ["KeyD"] } },
  aims: { aim: {} },
  buttons: { fire: { label: "Shoot", keys: ["Space", "MouseLeft"] } },
});

/** The documents of a scenario "play" in a level "room" of 100 by 100 m. */
export function game(documents, scenario = {}, level = {}) {
  return [
    ...documents.flat(),
    pad,
    document("level", "room", { width: 100, height: 100, ...level }),
    document("scenario", "play", { level: "room", ...scenario }),
  ];
}

export class TestWorld extends World {
  readonly notes: Note[];

  constructor(documents, seed?: number) {
    const notes = [];
    super({ documents, scenario: "play", seed, onNote: (note) => notes.push(note) });
    this.notes = notes;
  }

  run(ticks: number) {
    for (let tick = 0; tick < ticks; tick++) this.step();
    return this;
  }

  of(name: string) {
    return this.view(this.named(name));
  }

  /** Where a spawn stands, to the micrometre. */
  place(name: string) {
    const { x, y } = this.of(name);
    return [x, y].map((metres) => Math.round(metres * 1e6) / 1e6);
  }

  /** The value of an expression, with a spawn as self. Undefined if it reads through none. */
  value(source: string, self = "") {
    const subject = this.of(self)?.actor.key;
    return this.runtime.evaluator(this.scenario.key, expr(source), "any", subject)(this.named(self));
  }

  /** Starts to watch a spawn, and gives a way to ask what one of its nodes last did. */
  watch(name: string): (id: string) => { status: Status | "halted"; tick: number; reason?: string } | undefined {
    const read = traceAgent(this.runtime, this.named(name));
    return (id) => read()?.nodes.findLast((each) => each.node === id);
  }

  /** Edits fields of the running documents, by key. Null deletes one, and a whole document adds or replaces one. */
  edit(changes, renames = []) {
    const documents = new Map(this.runtime.project.documents);
    for (const [key, fields] of Object.entries(changes)) {
      if (fields === null) documents.delete(key);
      else documents.set(key, { ...documents.get(key), ...fields });
    }
    return this.reload(documents.values(), renames);
  }
}

export const play = (documents, scenario = {}, level = {}) => new TestWorld(game(documents, scenario, level));
