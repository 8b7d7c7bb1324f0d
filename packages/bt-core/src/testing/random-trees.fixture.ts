// Random projects of three trees, and random edits of them.
import fc from "fast-check";
import type { Document } from "../index.ts";
import { expr, type Outline, registry, tree } from "./plain-game.fixture.ts";

/** Set REHEARSE_RUNS to search for longer, and REHEARSE_SEED to search elsewhere. */
export const RUNS = { numRuns: Number(process.env.REHEARSE_RUNS ?? 150), seed: Number(process.env.REHEARSE_SEED ?? 1) };

const KEYS = { n: 0, word: "", home: [0, 0], target: null, "team.n": 0, "world.n": 0 };

const oneOf = fc.constantFrom;
const seconds = oneOf(0, 0.02, 0.05, 0.2, expr("delay"));
const test = oneOf("n % 3 < 2", "team.n > n", "target.health > 6", "time() % 0.1 < 0.05", "delay > 0.03").map(expr);
const event = oneOf("ping", "pong");
const times = oneOf(0, 1, 2, 3, "forever");
const score = oneOf(0, 1, 2, expr("n % 3"), expr("distance(self, target)"));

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

/** Every registered type, so that a new one is covered as soon as it is defined. */
function drafts(depth: number): fc.Arbitrary<Draft> {
  const child = depth > 0 ? drafts(depth - 1) : fc.constant(undefined);
  const types = registry.manifest.nodes.filter(({ minChildren }) => depth > 0 || minChildren === 0);
  return fc.oneof(
    ...types.map(({ type, minChildren, maxChildren = 4 }) => ({
      weight: { scripted: 20, subtree: 6, sequence: 12, selector: 12 }[type] ?? (minChildren > 0 ? 2 * depth : 1),
      arbitrary: fc.record({
        type: fc.constant(type),
        params: PARAMS[type] ?? fc.constant({}),
        children: fc.array(child, { minLength: minChildren, maxLength: maxChildren }),
        disabled: fc.nat(11).map((roll) => roll === 11),
      }),
    })),
  );
}

export const projects = fc.tuple(drafts(3), drafts(2), drafts(2));

export const edits = fc.record({
  kind: oneOf("add", "remove", "move", "reorder", "retype", "disable", "tune", "wrap"),
  picks: fc.tuple(fc.noBias(fc.nat(999)), fc.noBias(fc.nat(999))),
  fresh: drafts(1),
});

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
    const hosts = nodes.filter((each) => typeOf(each).family === "composite" && !all(target).includes(each));
    const host = hosts[second % hosts.length]?.children ?? siblings;
    const alike = registry.manifest.nodes.filter(({ family }) => family === typeOf(target).family);
    const { type } = kind === "retype" ? alike[second % alike.length] : target;
    const [params] = fc.sample(PARAMS[type] ?? fc.constant({}), { seed: second, numRuns: 1 });

    if (kind === "add") host.splice(first % (host.length + 1), 0, this.adopt(fresh));
    if (kind === "remove" || kind === "move" || kind === "reorder") siblings.splice(index, 1);
    if (kind === "move") host.splice(first % (host.length + 1), 0, target);
    if (kind === "reorder") siblings.splice(second % (siblings.length + 1), 0, target);
    if (kind === "retype" || kind === "tune") Object.assign(target, { type, params });
    if (kind === "disable") target.disabled = !target.disabled;
    if (kind === "wrap")
      siblings[index] = { id: `n${this.minted++}`, type: "sequence", params: {}, children: [target], disabled: false };
    return () => {
      this.roots = before;
    };
  }

  /** The trees t0, t1 and t2. Each calls only later ones. `prune` deletes what is disabled, and what that leaves childless. */
  documents(prune = false): Document[] {
    const gone = (draft: Draft): boolean => draft.disabled || (draft.children.length > 0 && draft.children.every(gone));
    return this.roots.map((root, level) => {
      const outline = (draft: Draft): Outline => {
        const { id, type, disabled } = draft;
        const params = { ...draft.params, ...(type === "scripted" && { name: id }) };
        for (const name of ["scores", "weights"].filter((each) => each in params)) {
          params[name] = Object.fromEntries(
            draft.children.map((child, place) => [child.id, draft.params[name][place]]),
          );
        }
        if (type === "subtree" && level === 2) return { id, type: "succeed", disabled };
        if (type === "subtree") params.tree = `t${Math.max(level + 1, params.tree)}`;
        return {
          id,
          type,
          params,
          disabled,
          children: draft.children.filter((child) => !prune || !gone(child)).map(outline),
        };
      };
      const document = tree(`t${level}`, outline(root), KEYS, { delay: 0.05 });
      return prune && gone(root) ? { ...document, root: undefined, nodes: {} } : document;
    });
  }
}
