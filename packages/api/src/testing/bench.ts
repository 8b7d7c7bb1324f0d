import {
  applyStubs,
  type Document,
  defineStubs,
  didYouMean,
  FORMAT,
  type JsonObject,
  type Note,
  type Project,
  quote,
  readNodes,
  type Status,
  type StubEvent,
  toTicks,
  type Value,
} from "@rehearse/bt-core";
import type { Definition } from "../defining/definers.ts";
import { Company } from "../directing/company.ts";
import type { Director, DirectorOptions, Place, Role } from "../directing/director.ts";
import { steering } from "../directing/steering.ts";

/** Each tick of a stub takes its next status, and the last repeats. */
type Script = Status | readonly Status[];

interface BenchOptions<T> extends Omit<DirectorOptions<T>, "documents" | "onNote">, Pick<Role, "values"> {
  /** What `objectOf` gives for `self`. Defaults to a point at the origin. */
  readonly object?: T;
}

export interface GraphBenchOptions<T> extends BenchOptions<T> {
  readonly documents: Iterable<Document>;
  /** An id, or `kind:id`. */
  readonly graph: string;
  /** By the id or the name of the node that each replaces, in subtrees too. */
  readonly stubs?: Readonly<Record<string, Script>>;
}

export interface NodeBenchOptions<T> extends BenchOptions<T> {
  /** As a document writes them: a literal, or `{ expr }`. */
  readonly params?: JsonObject;
  /** Stubs, which events call "0", "1" and so on. */
  readonly children?: readonly Script[];
  /** As a document declares it. */
  readonly blackboard?: JsonObject;
}

/** One agent on a clock that moves only when it is told to. A node that throws fails the test. */
export interface Bench<T> {
  /** For adding other objects, which do not think. */
  readonly director: Director<T>;
  /** What the stubs did during the latest call of `tick`, `advance` or `halt`. */
  readonly events: readonly StubEvent[];
  /** Gives the root's status on the last of these ticks. A finished root starts again on the next. */
  tick(times?: number): Status;
  advance(seconds: number): Status;
  /** Interrupts whatever runs. */
  halt(): void;
  read(key: string): Value;
  write(key: string, value: Value | Place): void;
  send(event: string): void;
  /** The ids of the running nodes. */
  running(): string[];
}

/** Without `uses`, an object is its own body: steering reads these fields from it, and writes its velocity and heading. */
const STANDING = { velocityX: 0, velocityY: 0, topSpeed: 1 };

function requireMatches(project: Project, graph: string, stubs: Iterable<string>): void {
  const nodes = [...project.joinedBy(graph)].flatMap((key) => [
    ...readNodes(project.documents.get(key) as Document).values(),
  ]);
  const names = nodes.flatMap(({ id, name }) => (name ? [id, name] : id));
  for (const stub of stubs) {
    if (!names.includes(stub))
      throw new Error(`The stub ${quote(stub)} is no node's id or name.${didYouMean(stub, names)}`);
  }
}

export function testGraph<T extends object = Place>(options: GraphBenchOptions<T>): Bench<T> {
  const { graph, values, stubs = {}, nodes = [], object = { x: 0, y: 0 } as T } = options;
  const scripts = new Map(Object.entries(stubs).map(([name, script]) => [name, [script].flat()]));
  const events: StubEvent[] = [];
  const faults: Note[] = [];
  const company = new Company<T>({
    ...options,
    locate: options.locate ?? ((each) => ({ x: 0, y: 0, ...each })),
    uses: options.uses ?? [steering({ read: (each) => ({ ...STANDING, ...each }), move: Object.assign })],
    nodes: [...nodes, ...defineStubs(scripts, events)],
    onNote: (note) => note.kind === "fault" && faults.push(note),
  });
  const { runtime } = company;
  const key = runtime.project.resolve("graph", graph);
  if (key !== undefined) {
    requireMatches(runtime.project, key, scripts.keys());
    company.reload(applyStubs(runtime.project, key, scripts));
  }
  const agent = company.add(object, { graph, values });
  const unlessThrown = <Result>(result: Result): Result => {
    const [fault] = faults.splice(0);
    if (fault) throw new Error(`The node ${quote(fault.node)} threw on tick ${fault.tick}: ${fault.text}`);
    return result;
  };
  const tick = (times = 1): Status => {
    if (!(times >= 1)) throw new Error("The clock moves by one tick at least, which is 1/60 s.");
    let status: Status = "running";
    events.length = 0;
    for (let round = 0; round < times; round++) status = unlessThrown(company.tickWith(() => runtime.tickAgent(agent)));
    return status;
  };
  return {
    director: company,
    get events() {
      return [...events];
    },
    tick,
    advance: (seconds) => tick(toTicks(seconds)),
    halt() {
      events.length = 0;
      unlessThrown(runtime.halt(agent));
    },
    read: (name) => company.read(object, name),
    write: (name, value) => company.write(object, name, value),
    send: (event) => company.send(object, event),
    running: () => company.running(object),
  };
}

/** Runs one node, given by its definition or a built-in type. A steering behaviour runs under a Drive. */
export function testNode<T extends object = Place>(
  node: Definition | string,
  options: NodeBenchOptions<T> = {},
): Bench<T> {
  const { params = {}, children = [], blackboard = {}, nodes = [] } = options;
  const { type, usedIn } =
    typeof node === "string" ? { type: node, usedIn: "tree" } : { type: "", usedIn: "", ...node.manifest };
  if (usedIn !== "tree" && usedIn !== "steering" && usedIn !== "graph")
    throw new Error(
      "Only a node of trees or of steering graphs can run alone. Put this in a graph, and use testGraph.",
    );
  const stubs = Object.fromEntries(children.entries());
  const names = Object.keys(stubs);
  const tested = {
    node: { type, params, children: names },
    ...Object.fromEntries(names.map((name) => [name, { type: "wait" }])),
  };
  const graph =
    usedIn === "steering"
      ? { kind: usedIn, root: "drive", nodes: { ...tested, drive: { type: "drive", children: ["node"] } } }
      : { kind: "tree", root: "node", nodes: tested };
  return testGraph({
    ...options,
    documents: [{ format: FORMAT, id: "bench", blackboard, ...graph }],
    graph: "bench",
    stubs,
    nodes: typeof node === "string" ? nodes : [...nodes, node],
  });
}
