import type { Status } from "../basics/status.ts";
import type { Entity } from "../basics/values.ts";
import { messageOf, quote } from "../basics/words.ts";
import { nameAt } from "../debugging/wording.ts";
import { type Document, documentKey, splitKey } from "../documents/document.ts";
import { type Json, type JsonObject, own, sameJson, valueAt } from "../documents/json.ts";
import { TEST_FIELDS } from "../documents/kinds.ts";
import { FORMAT } from "../documents/migrations.ts";
import { type FilledFields, fillFields } from "../fields/defaults.ts";
import { ENDLESS_CHAIN } from "../machines/driver.ts";
import type { NodeDefinition } from "../nodes/define.ts";
import type { Host, InputState } from "../nodes/host.ts";
import { callFieldsOf, type Manifest } from "../nodes/manifest.ts";
import { extendRegistry, type Registry } from "../nodes/registry.ts";
import { hasNoSteps, NO_STEPS, unmatchedStubs } from "../project/check-stubs.ts";
import type { Project } from "../project/project.ts";
import { overrideValue } from "../runtime/carry-keys.ts";
import { describeProblem } from "../runtime/library.ts";
import type { Note } from "../runtime/reports.ts";
import { Runtime } from "../runtime/runtime.ts";
import { noteReached, type Reached } from "./coverage.ts";
import { applyStubs, defineStubs, type StubEvent } from "./stubs.ts";

export interface TestResult {
  readonly id: string;
  readonly passed: boolean;
  readonly message?: string;
}

/** What one step of a graph test came to, on its last round. */
export interface StepOutcome {
  readonly status: Status;
  readonly events: readonly StubEvent[];
  /** The names of the innermost active states. */
  readonly states: readonly string[];
  /** How it first differed from what the step expects, as a sentence with its place. */
  readonly misfit?: string;
}

type Step = FilledFields<typeof TEST_FIELDS>["steps"][number];

const AGENT = 0;

/** A test has no world: its one agent stands at the origin. */
const EMPTY_HOST: Host = {
  locate(_, out) {
    Object.assign(out, { x: 0, y: 0, z: 0 });
  },
};

function prepare(runtime: Runtime, { set, send }: Step): void {
  for (const key of runtime.keysOf(AGENT)) {
    if (Object.hasOwn(set, key.name)) runtime.write(AGENT, key.name, overrideValue(key, set[key.name], EMPTY_HOST));
  }
  for (const name of send) runtime.send(AGENT, name);
}

/** A tree that does nothing but call the graph with these values, if there are any. */
function callerOf(project: Project, graph: string, args: JsonObject): Document | undefined {
  const { kind, id } = splitKey(project.resolve("graph", graph) ?? "");
  for (const type of Object.keys(args).length > 0 ? project.manifest.nodes : []) {
    const call = type.usedIn === "tree" ? callFieldsOf(type) : undefined;
    if (call?.kind !== kind || call.args === undefined) continue;
    const nodes = { call: { type: type.type, params: { [call.target]: id, [call.args]: args } } };
    return { format: FORMAT, kind: "tree", id: `test caller of ${id}`, root: "call", nodes };
  }
  return undefined;
}

function statesFault(runtime: Runtime, expected: readonly string[]): string | undefined {
  const active = runtime.statesOf(AGENT);
  const fits =
    active.length === expected.length &&
    active.every(({ id, name }) => expected.includes(name) || expected.includes(id));
  const names = JSON.stringify(active.map(({ name }) => name));
  return fits ? undefined : `expected the states ${JSON.stringify(expected)}, but got ${names}.`;
}

const stubbedManifests = new WeakMap<Registry, Manifest>();

/** All tests share one manifest, since what has been read from the documents is cached by it. */
function withStubs(registry: Registry, nodes: readonly NodeDefinition[]): Registry {
  const extended = extendRegistry(registry, { nodes });
  const manifest = stubbedManifests.get(registry) ?? extended.manifest;
  stubbedManifests.set(registry, manifest);
  return { ...extended, manifest };
}

/** Takes the steps of a graph test one after another, also past one that fails. Throws if the test cannot go on. */
export function* playGraphTest<H>(
  test: Document,
  project: Project,
  ofGame: Registry<H>,
  reached?: Reached,
): Generator<StepOutcome> {
  const registry = ofGame as unknown as Registry;
  const key = documentKey(test);
  const { graph, args, seed, stubs, steps } = fillFields(TEST_FIELDS, test);
  const results = new Map(Object.entries(stubs));
  const events: StubEvent[] = [];
  const faults: Note[] = [];
  const documents = applyStubs(project, project.resolve("graph", graph) ?? key, results);
  const caller = callerOf(project, graph, args);
  let inputs: Step["inputs"] = {};
  const input = (_: Entity, action: string): InputState => {
    const state = own(inputs, action);
    return {
      pressed: state === "pressed",
      held: state === "pressed" || state === "held",
      released: state === "released",
      carriesValue: false,
    };
  };
  const runtime = new Runtime({
    registry: withStubs(registry, defineStubs(results, events)),
    host: { ...EMPTY_HOST, ...registry.testHost(), input },
    documents: [...documents, test, ...(caller ? [caller] : [])],
    seed,
    onNote: (note) => note.kind === "fault" && faults.push(note),
  });
  const [error] = runtime.errorsOf([key]);
  if (error) throw new Error(describeProblem(error));
  const [unmatched] = unmatchedStubs(project, test);
  if (unmatched) throw new Error(unmatched.message);
  if (hasNoSteps(test)) throw new Error(NO_STEPS);
  if (reached) runtime.observe(noteReached(reached));
  runtime.assign(AGENT, { graph: caller ? documentKey(caller) : graph });
  for (const [index, step] of steps.entries()) {
    const stored = valueAt(test, ["steps", index]) as JsonObject;
    const holds = runtime.evaluator(key, step.expect ?? true, "boolean");
    const misfitOf = (status: Status): string | undefined => {
      if (status !== step.status) return `expected ${step.status}, but got ${status}.`;
      if (stored.events !== undefined && !sameJson(stored.events, events as Json))
        return `expected the events ${JSON.stringify(stored.events)}, but got ${JSON.stringify(events)}.`;
      const ofStates = stored.states === undefined ? undefined : statesFault(runtime, step.states);
      if (ofStates || holds(AGENT)) return ofStates;
      const values = runtime.explain(key, step.expect, AGENT);
      return `${JSON.stringify(valueAt(step.expect, ["expr"]) ?? step.expect)} does not hold${values ? `: ${values}` : ""}.`;
    };
    let status: Status = "running";
    let misfit: string | undefined;
    prepare(runtime, step);
    for (let round = 0; round < step.times; round++) {
      const where = `Step ${index + 1} (tick ${runtime.now})`;
      events.length = 0;
      inputs = step.inputs;
      status = runtime.tickAgent(AGENT);
      const [fault] = faults;
      if (fault?.text.startsWith(ENDLESS_CHAIN)) throw new Error(misfit ?? `${where}: ${fault.text}`);
      if (fault) {
        const label = quote(nameAt(project, fault).name);
        throw new Error(misfit ?? `${where}: ${label} cannot run without a game, so stub it. It threw: ${fault.text}`);
      }
      const found = misfit === undefined ? misfitOf(status) : undefined;
      if (found !== undefined) misfit = `${where}: ${found}`;
      runtime.endTick();
    }
    yield { status, events: [...events], states: runtime.statesOf(AGENT).map(({ name }) => name), misfit };
  }
}

/** Runs a document of kind `test`. A fault in the test or in its graph is a failure, never an exception. */
export function runGraphTest<H>(
  test: Document,
  project: Project,
  registry: Registry<H>,
  reached?: Reached,
): TestResult {
  const { id } = test;
  try {
    for (const { misfit } of playGraphTest(test, project, registry, reached))
      if (misfit !== undefined) return { id, passed: false, message: misfit };
  } catch (error) {
    return { id, passed: false, message: messageOf(error) };
  }
  return { id, passed: true };
}
