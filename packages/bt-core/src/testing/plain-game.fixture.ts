// A game of plain objects, and a short way to write trees for it.
import {
  type AgentOptions,
  checkProject,
  createRegistry,
  type Document,
  definersFor,
  type Entity,
  extendRegistry,
  type Feature,
  field,
  type Host,
  type InputState,
  type Json,
  type JsonObject,
  NONE,
  type Note,
  type Point,
  type Problem,
  Project,
  Runtime,
  remember,
  type Status,
  setPoint,
} from "../index.ts";

export class PlainHost implements Host {
  readonly things = [
    { name: "hero", x: 0, y: 0, health: 10 },
    { name: "friend", x: 3, y: 4, health: 7 },
    { name: "foe", x: 6, y: 8, health: 5 },
  ];
  /** What the scripted leaves did: "A:R" for a tick that gave running, and "A:halt". */
  events: string[] = [];
  /** The scripted leaves that have started, and those that have not ended yet. */
  readonly starts: string[] = [];
  readonly active: string[] = [];

  /** The input actions that are not up. "move" carries a value. */
  inputs: Record<string, "pressed" | "held" | "released"> = {};

  input(_: Entity, action: string): InputState {
    const state = this.inputs[action];
    const held = state === "pressed" || state === "held";
    return { pressed: state === "pressed", held, released: state === "released", carriesValue: action === "move" };
  }

  isAlive(entity: Entity): boolean {
    return (this.things[entity]?.health ?? 1) > 0;
  }

  locate(entity: Entity, out: Point): void {
    setPoint(out, this.things[entity]?.x ?? 0, this.things[entity]?.y ?? 0, 0);
  }

  named(name: string): Entity {
    const entity = this.things.findIndex((thing) => thing.name === name && thing.health > 0);
    return entity < 0 ? NONE : entity;
  }
}

export const STATUS_OF_LETTER: Record<string, Status> = { S: "success", F: "failure", R: "running" };

export const definers = definersFor<PlainHost>();

const scripted = definers.defineAction({
  type: "scripted",
  help: "Each tick takes the next letter of its script, and the last repeats. X throws.",
  label: "Act {name}",
  params: { name: field.text(), script: field.text({ default: "R" }), loops: field.boolean() },
  memory: { position: remember.number({ lifetime: "agent" }) },
  start({ host, params }) {
    host.starts.push(params.name);
    host.active.push(params.name);
  },
  tick({ host, params: { name, script, loops }, memory }) {
    const letter = script[loops ? memory.position % script.length : Math.min(memory.position, script.length - 1)];
    memory.position++;
    host.events.push(`${name}:${letter}`);
    if (letter === "X") throw new Error("the script broke");
    return STATUS_OF_LETTER[letter];
  },
  end({ host, params }, halted) {
    host.active.splice(host.active.indexOf(params.name), 1);
    if (halted) host.events.push(`${params.name}:halt`);
  },
});

const health = definers.defineFunction({
  name: "health",
  help: "What is left of an entity.",
  params: [{ name: "entity", type: "entity" }],
  returns: "number",
  call: ({ host }, entity) => host.things[entity].health,
});

export const registry = createRegistry<PlainHost>({ nodes: [scripted], functions: [health] });

export interface Outline {
  readonly id?: string;
  readonly type: string;
  readonly params?: JsonObject;
  readonly children?: readonly Outline[];
  readonly name?: string;
  readonly note?: string;
  readonly disabled?: boolean;
}

/** `what` is a type, or `type#id`. Without an id, the node is named after its type. */
export function node(what: string, params?: JsonObject, ...children: Outline[]): Outline {
  const [type, id] = what.split("#");
  return { type, id, params, children: children.length > 0 ? children : undefined };
}

export const over = (what: string, ...children: Outline[]): Outline => node(what, undefined, ...children);
export const act = (name: string, script = "R"): Outline => node(`scripted#${name}`, { name, script });
export const expr = (source: string): JsonObject => ({ expr: source });
export const when = (source: string): Outline => node("condition", { when: expr(source) });
export const set = (key: string, value: Json): Outline => node("setValue", { key, value });
export const call = (id: string, args?: JsonObject): Outline => node("subtree", { tree: id, ...(args && { args }) });
export const state = (id: string, ...children: Outline[]): Outline => over(`state#${id}`, ...children);
export const on = (event: string, to?: string, ...children: Outline[]): Outline =>
  node("eventTransition", { event, to }, ...children);
export const raise = (event: string): Outline => node("sendEvent", { event });
export const off = (outline: Outline): Outline => ({ ...outline, disabled: true });

/** A `blackboard` or `parameters` section, with each type taken from its default. Null is an entity. */
function declare(defaults: JsonObject): JsonObject {
  const typeOf = (value: unknown): string =>
    value === null ? "entity" : ({ string: "text", object: "point" }[typeof value as string] ?? typeof value);
  return Object.fromEntries(
    Object.entries(defaults).map(([name, value]) => [name, { type: typeOf(value), default: value }]),
  );
}

const KIND_OF_ROOT = { machine: "machine", commandSequence: "commands" };

/** The type of the root decides the kind of graph. */
export function tree(id: string, root: Outline, keys?: JsonObject, parameters?: JsonObject): Document {
  const nodes = new Map<string, unknown>();
  const add = ({ id: given, children, ...rest }: Outline): string => {
    let name = given ?? rest.type;
    for (let count = 2; nodes.has(name); count++) name = `${given ?? rest.type}-${count}`;
    nodes.set(name, rest);
    nodes.set(name, { ...rest, children: children?.map(add) });
    return name;
  };
  const sections = { blackboard: keys && declare(keys), parameters: parameters && declare(parameters) };
  const top = add(root);
  return JSON.parse(
    JSON.stringify({
      format: 1,
      kind: KIND_OF_ROOT[root.type] ?? "tree",
      id,
      ...sections,
      root: top,
      nodes: Object.fromEntries(nodes),
    }),
  );
}

export const main = (root: Outline, keys?: JsonObject): Document => tree("main", root, keys);

export const projectOf = (...documents: Document[]): Project => new Project(documents, registry.manifest);
export const problemsOf = (...documents: Document[]): Problem[] => checkProject(projectOf(...documents));

interface GameOptions extends Partial<AgentOptions> {
  readonly seed?: number;
  readonly feature?: Feature<PlainHost>;
}

export class Game {
  readonly host = new PlainHost();
  readonly notes: Note[] = [];
  readonly runtime: Runtime<PlainHost>;

  /** Entity 0 runs the first document. */
  constructor(documents: readonly Document[], { seed, feature = {}, ...agent }: GameOptions = {}) {
    this.runtime = new Runtime({
      registry: extendRegistry(registry, feature),
      host: this.host,
      documents,
      seed,
      onNote: (note) => this.notes.push(note),
    });
    this.runtime.assign(0, { graph: documents[0].id, ...agent });
  }

  /** The events since the last call. */
  events(): string {
    return this.host.events.splice(0).join(" ");
  }

  /** One tick of entity 0 alone, as the root's letter and then the events: "R A:F B:R". */
  tick(): string {
    const status = this.runtime.tickAgent(0);
    this.runtime.endTick();
    return `${status[0].toUpperCase()} ${this.events()}`.trim();
  }

  ticks(count: number): string[] {
    return Array.from({ length: count }, () => this.tick());
  }

  /** The root's letters alone: "RRS". */
  letters(count: number): string {
    return this.ticks(count)
      .map((line) => line[0])
      .join("");
  }

  /** Whole ticks of every agent. */
  steps(count: number): void {
    for (let step = 0; step < count; step++) this.runtime.step();
  }

  /** The innermost active states of entity 0. */
  states(): string {
    return this.runtime
      .statesOf(0)
      .map(({ name }) => name)
      .join(" ");
  }

  running(entity = 0): string[] {
    return this.runtime.running(entity).map((place) => place.node);
  }
}

export const play = (root: Outline, keys?: JsonObject, options?: GameOptions): Game =>
  new Game([main(root, keys)], options);
