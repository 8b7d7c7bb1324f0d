// Random projects of three graphs and a sequence that is given as an order, and random edits of them.
import fc from "fast-check";
import { type Document, isStateType, partOf, STATE_TYPES } from "../index.ts";
import { expr, type Outline, registry, tree } from "./plain-game.fixture.ts";

/** Set REHEARSE_RUNS to search for longer, REHEARSE_SEED to search elsewhere, and REHEARSE_SHRINK for a small failure. */
export const RUNS = {
  numRuns: Number(process.env.REHEARSE_RUNS ?? 150),
  seed: Number(process.env.REHEARSE_SEED ?? 1),
  // Shrinking a project of machines can take many minutes.
  endOnFailure: process.env.REHEARSE_SHRINK === undefined,
};

const KEYS = { n: 0, word: "", home: [0, 0], target: null, "team.n": 0, "world.n": 0 };

const oneOf = fc.constantFrom;
const seconds = oneOf(0, 0.02, 0.05, 0.2, expr("delay"));
const test = oneOf("n % 3 < 2", "team.n > n", "target.health > 6", "time() % 0.1 < 0.05", "delay > 0.03").map(expr);
const event = oneOf("ping", "pong");
const times = oneOf(0, 1, 2, 3, "forever");
const score = oneOf(0, 1, 2, expr("n % 3"), expr("distance(self, target)"));
const action = oneOf("jump", "fire", "move");
/** Picks one of the machine's states. */
const to = fc.noBias(fc.nat(99));
const when = fc.oneof(fc.constant(true), test);
const forbids = fc.array(action, { maxLength: 1 });

/** The parameters of each type that has any. A list stands for a number for each child. */
const PARAMS = {
  scripted: fc.record({
    script: fc.string({ unit: oneOf(..."SSFFRRRRX"), minLength: 1, maxLength: 5 }),
    loops: fc.boolean(),
  }),
  condition: fc.record({ when: test }),
  guard: fc.record({ when: test }),
  wait: fc.record({ seconds }),
  cooldown: fc.record({ seconds }),
  timeout: fc.record({ seconds }),
  randomWait: fc.record({ min: seconds, max: seconds }),
  repeat: fc.record({ times }),
  retry: fc.record({ times }),
  runLimit: fc.record({ times: fc.nat(3) }),
  parallel: fc.record({ successes: oneOf(1, "all"), failures: oneOf(1, "all") }),
  utilitySelector: fc.record({ scores: fc.array(score, { maxLength: 3 }), inertia: oneOf(0, 1.5) }),
  weightedSelector: fc.record({ weights: fc.array(score, { maxLength: 3 }) }),
  setValue: oneOf(
    ...["n", "team.n", "world.n"].map((key) => ({ key, value: expr(`${key} + 1`) })),
    { key: "word", value: expr('"w" + world.n') },
    { key: "home", value: expr("home + self") },
  ),
  log: oneOf({ message: expr("word + home + delay") }),
  sendEvent: fc.record({ event, to: oneOf("target", "team", "everyone") }),
  waitForEvent: fc.record({ event, sender: oneOf("target") }),
  onEvent: fc.record({ event }),
  subtree: fc.record({ tree: oneOf(1, 2), args: fc.record({ delay: seconds }) }),
  branch: fc.record({ when: test }),
  onFailure: fc.record({ goOn: fc.boolean() }),
  commandSequence: fc.record({ requires: when, interruptible: fc.boolean(), timeLimit: oneOf(0.05, 60) }),
  queueCommands: fc.record({
    commands: oneOf("t3"),
    args: fc.record({ delay: seconds }),
    actor: oneOf(expr("self"), expr("target")),
    mode: oneOf("replace", "append"),
  }),
  cancelCommands: fc.record({ actor: oneOf(expr("self"), expr("target")) }),
  state: fc.record({ history: oneOf("none", "shallow", "deep"), once: fc.boolean(), forbids }),
  parallelState: fc.record({ once: fc.boolean(), forbids }),
  finalState: fc.record({ result: oneOf("success", "failure") }),
  allowInput: fc.record({ action, on: oneOf("pressed", "held", "released"), restarts: fc.boolean() }),
  eventTransition: fc.record({ event: oneOf("ping", "pong", "orderDone"), when, to }),
  inputTransition: fc.record({ action, on: oneOf("pressed", "released", "held", "up"), when, to }),
  conditionTransition: fc.record({ when: test, to }),
  timedTransition: fc.record({ seconds, when, to }),
  resultTransition: fc.record({ result: oneOf("success", "failure", "either"), when, to }),
};

/** A tree before it has ids. Edits change it in place. */
interface Draft {
  id?: string;
  type: string;
  params: Record<string, unknown>;
  children: Draft[];
  disabled: boolean;
}

const typeOf = (draft: Draft) => registry.nodes.get(draft.type).manifest;

/** A call is drafted as a subtree, and takes the type that the kind of its graph needs. */
const CALLS = { machine: "runMachine", commandSequence: "runCommands" };
const TREE_TYPES = registry.manifest.nodes.filter(
  ({ type, usedIn }) => usedIn === "tree" && !Object.values(CALLS).includes(type),
);
const PART_TYPES = registry.manifest.nodes.filter(({ type, usedIn }) => usedIn === "machine" && type !== "machine");

function draft(type: string, children: fc.Arbitrary<Draft[]>): fc.Arbitrary<Draft> {
  const disabled = fc.nat(11).map((roll) => roll === 11);
  return fc.record({ type: fc.constant(type), params: PARAMS[type] ?? fc.constant({}), children, disabled });
}

/** Every registered type, so that a new one is covered as soon as it is defined. */
function drafts(depth: number): fc.Arbitrary<Draft> {
  const child = depth > 0 ? drafts(depth - 1) : fc.constant(undefined);
  const types = TREE_TYPES.filter(({ minChildren }) => depth > 0 || minChildren === 0);
  return fc.oneof(
    ...types.map(({ type, minChildren, maxChildren = 4 }) => ({
      weight:
        { scripted: 20, subtree: 6, sequence: 12, selector: 12, queueCommands: 3, sendEvent: 3 }[type] ??
        (minChildren > 0 ? 2 * depth : 1),
      arbitrary: draft(type, fc.array(child, { minLength: minChildren, maxLength: maxChildren })),
    })),
  );
}

/** What can stand in a state. */
function parts(depth: number): fc.Arbitrary<Draft> {
  const actions = fc.array(drafts(0), { maxLength: 2 });
  const inside = depth > 0 && fc.array(parts(depth - 1), { minLength: 2, maxLength: 4 });
  return fc.oneof(
    { weight: 3, arbitrary: drafts(1) },
    ...PART_TYPES.map(({ type }) => ({
      weight: { state: inside ? 12 : 3, parallelState: inside ? 4 : 0 }[type] ?? 1,
      arbitrary: draft(type, isStateType(type) && type !== "finalState" && inside ? inside : actions),
    })),
  );
}

const machines = draft("machine", fc.array(parts(2), { minLength: 3, maxLength: 5 }));
const sequences = draft("commandSequence", fc.array(drafts(2), { minLength: 1, maxLength: 4 }));
const orders = draft("commandSequence", fc.array(drafts(1), { minLength: 1, maxLength: 2 }));

export const PROJECTS = {
  trees: fc.tuple(drafts(3), drafts(2), drafts(2), orders),
  machines: fc.tuple(machines, fc.oneof(drafts(2), machines), sequences, orders),
  sequences: fc.tuple(sequences, orders, fc.oneof(drafts(2), machines), sequences),
};

export const projects = fc.oneof(...Object.values(PROJECTS));

export const edits = fc.record({
  kind: oneOf("add", "remove", "move", "reorder", "retype", "disable", "tune", "wrap"),
  picks: fc.tuple(fc.noBias(fc.nat(999)), fc.noBias(fc.nat(999))),
  fresh: fc.oneof(drafts(1), parts(1)),
});

const isPart = (each: Draft): boolean => typeOf(each).usedIn === "machine";

const all = (draft: Draft): Draft[] => [draft, ...draft.children.flatMap(all)];

/** A project that can be edited. An edit may leave it invalid, as a designer's would. */
export class Workbench {
  private roots: Draft[];
  private minted = 0;

  constructor(roots: readonly Draft[]) {
    this.roots = roots.map((root) => this.adopt(root));
  }

  private adopt(draft: Draft): Draft {
    return { ...draft, id: `n${this.minted++}`, children: draft.children.map((child) => this.adopt(child)) };
  }

  /** Gives what undoes the edit. */
  edit({ kind, picks: [first, second], fresh }): () => void {
    const before = structuredClone(this.roots);
    const nodes = this.roots.flatMap(all);
    const target = nodes[first % nodes.length];
    const siblings = nodes.find(({ children }) => children.includes(target))?.children ?? [target];
    const index = siblings.indexOf(target);
    const holds = (each: Draft) =>
      isPart(kind === "add" ? fresh : target) ? isStateType(each.type) : typeOf(each).family === "composite";
    const hosts = nodes.filter((each) => holds(each) && !all(target).includes(each));
    const host = hosts[second % hosts.length]?.children ?? siblings;
    const alike = [...TREE_TYPES, ...PART_TYPES].filter(
      (type) => type.family === typeOf(target).family && partOf(type) === partOf(typeOf(target)),
    );
    const { type } = kind === "retype" && !(target.type in CALLS) ? alike[second % alike.length] : target;
    const [params] = fc.sample(PARAMS[type] ?? fc.constant({}), { seed: second, numRuns: 1 });

    if (kind === "add") host.splice(first % (host.length + 1), 0, this.adopt(fresh));
    if (kind === "remove" || kind === "move" || kind === "reorder") siblings.splice(index, 1);
    // A root stays where it is, so what moves is a copy.
    if (kind === "move")
      host.splice(first % (host.length + 1), 0, this.roots.includes(target) ? this.adopt(target) : target);
    if (kind === "reorder") siblings.splice(second % (siblings.length + 1), 0, target);
    if (kind === "retype" || kind === "tune") Object.assign(target, { type, params });
    if (kind === "disable") target.disabled = !target.disabled;
    const wrapper = isStateType(target.type) ? "state" : "sequence";
    if (kind === "wrap")
      siblings[index] = { id: `n${this.minted++}`, type: wrapper, params: {}, children: [target], disabled: false };
    return () => {
      this.roots = before;
    };
  }

  /** The graphs t0 to t3. Each calls only later ones. `prune` deletes what is disabled, and what that leaves childless. */
  documents(prune = false): Document[] {
    const gone = (each: Draft): boolean =>
      each.disabled || (typeOf(each).minChildren > 0 && each.children.length > 0 && each.children.every(gone));
    const live = (each: Draft): Draft[] => (gone(each) ? [] : [each, ...each.children.flatMap(live)]);
    return this.roots.map((root, level) => {
      const states = live(root).filter(({ type }) => STATE_TYPES.includes(type));
      const outline = (each: Draft): Outline => {
        const { id, type, disabled } = each;
        const params = { ...each.params, ...(type === "scripted" && { name: id }) };
        for (const name of ["scores", "weights"].filter((list) => list in params)) {
          params[name] = Object.fromEntries(each.children.map((child, place) => [child.id, each.params[name][place]]));
        }
        if ((type === "subtree" && level === 3) || ("to" in params && isPart(each) && states.length === 0))
          return { id, type: "succeed", disabled };
        if (type === "subtree") {
          const callee = Math.max(level + 1, params.tree);
          const call = CALLS[this.roots[callee].type] ?? type;
          const field = { runMachine: "machine", runCommands: "commands" }[call] ?? "tree";
          return { id, type: call, disabled, params: { [field]: `t${callee}`, args: params.args } };
        }
        if (partOf(typeOf(each)) === "transition") params.to = states[params.to % states.length].id;
        // In these two a disabled child keeps its role, so deleting it would mean something else.
        const prunes = prune && !gone(each) && type !== "branch" && type !== "onFailure";
        const children = each.children.filter((child) => !prunes || !gone(child)).map(outline);
        return { id, type, params, disabled, children };
      };
      const document = tree(`t${level}`, outline(root), KEYS, { delay: 0.05 });
      return prune && gone(root) ? { ...document, root: undefined, nodes: {} } : document;
    });
  }
}
