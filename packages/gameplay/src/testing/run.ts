import { type Document, type Note, Project, quote, splitKey, type TestResult, toTicks } from "@rehearse/bt-core";
import { awaitsPhysics, loadPhysics } from "../props/index.ts";
import { type Carried, faultOfAfter, type Outcome, readScenario, testsLeadingTo } from "../scenario/index.ts";
import { gameRegistry, type ListedEntity, World, type WorldOptions, type WorldSnapshot } from "../world/index.ts";
import { Judge, moment } from "./judge.ts";

export interface RunOptions extends Pick<WorldOptions, "seed" | "onNote" | "registry"> {
  /** Runs exactly this many, whatever the outcome. Otherwise it runs until it is won or lost, or its duration is up. */
  readonly ticks?: number;
  /** Also runs each stretch again, from a snapshot restored into a fresh world, and compares every tick. */
  readonly verify?: boolean;
}

export interface RunResult {
  readonly seed: number;
  readonly tick: number;
  readonly hash: string;
  readonly outcome: Outcome | null;
  readonly entities: readonly ListedEntity[];
  /** Only if `verify` found a difference. The run stops there. */
  readonly divergence?: { readonly tick: number; readonly message: string };
}

function isOver(world: World): boolean {
  return world.outcome !== null || world.tick >= toTicks(world.scenario.duration);
}

/** A prime, so that snapshots fall on every phase of whatever repeats. */
const TICKS_A_SNAPSHOT = 127;

/** Loads the physics engine, if a scenario or a test that it comes after has props. */
export async function prepareScenario(project: Project, scenario: string): Promise<void> {
  const key = project.resolve("scenario", scenario);
  if (key !== undefined && awaitsPhysics(project, testsLeadingTo(project, key))) await loadPhysics();
}

/** Runs a scenario with nobody at the keys. It does not judge expectations. Throws a ScenarioError if it cannot run. */
export function runScenario(documents: Iterable<Document>, scenario: string, options: RunOptions = {}): RunResult {
  const { ticks, verify, seed, onNote, registry } = options;
  const quiet = { documents: [...documents], scenario, seed, registry };
  const world = new World({ ...quiet, onNote });
  const restored = (snapshot: WorldSnapshot): World => {
    const fresh = new World(quiet);
    fresh.restore(snapshot);
    return fresh;
  };
  let copy: World | undefined;
  let divergence: RunResult["divergence"];
  while (!divergence && (ticks === undefined ? !isOver(world) : world.tick < ticks)) {
    const since = world.tick - (world.tick % TICKS_A_SNAPSHOT);
    if (verify && since === world.tick) copy = restored(world.snapshot());
    world.step();
    copy?.step();
    if (copy && copy.hash() !== world.hash()) {
      const message = `${moment(world.tick)}: the run restored from tick ${since} differs from the unbroken one. Some state is not in the snapshot.`;
      divergence = { tick: world.tick, message };
    }
  }
  const { tick, outcome } = world;
  return {
    seed: world.seed,
    tick,
    hash: world.hash(),
    outcome,
    entities: world.listEntities(),
    ...(divergence && { divergence }),
  };
}

/** Whether a scenario, by id or key, is a test: it expects something or follows a test, or extends one that does. */
export function hasExpectations(project: Project, scenario: string): boolean {
  const key = project.resolve("scenario", scenario);
  if (key === undefined) return false;
  const { expectations, expectedOutcome, after } = readScenario(project, key);
  return expectations.length > 0 || after !== "" || expectedOutcome !== "any";
}

/** Gives the first failure, or else what the level hands on. */
function playLevel(options: WorldOptions, mustWin: boolean): string | Carried {
  const faults: Note[] = [];
  const world = new World({
    ...options,
    onNote(note) {
      if (note.kind === "fault") faults.push(note);
      options.onNote?.(note);
    },
  });
  const { expectations } = world.scenario;
  const expectedOutcome = mustWin ? "won" : world.scenario.expectedOutcome;
  const judges = expectations.map((expectation) => new Judge(world, expectation));
  do {
    world.step();
    const [fault] = faults;
    if (fault) {
      const thrower =
        fault.node &&
        `the node ${quote(fault.node)} of ${fault.document} threw for ${world.view(fault.agent)?.label ?? "an agent"}: `;
      return `${moment(world.tick)}: ${thrower}${fault.text}`;
    }
    const outcome = world.outcome ?? "undecided";
    if (world.outcome && expectedOutcome !== "any" && outcome !== expectedOutcome) break;
    for (const judge of judges) {
      const failure = judge.observe(isOver(world));
      if (failure) return failure;
    }
  } while (!isOver(world));
  const outcome = world.outcome ?? "undecided";
  if (expectedOutcome === "any" || expectedOutcome === outcome) return world.carryOut();
  return `${moment(world.tick)}: the game should be ${expectedOutcome}, but it is ${outcome}.`;
}

function tryLevel(options: WorldOptions, mustWin: boolean): string | Carried {
  try {
    return playLevel(options, mustWin);
  } catch (error) {
    return (error as Error).message;
  }
}

function firstFailure(options: WorldOptions): string | undefined {
  const project = new Project(options.documents, (options.registry ?? gameRegistry).manifest);
  const levels = testsLeadingTo(project, project.resolve("scenario", options.scenario) ?? options.scenario);
  const inLevel = (index: number, failure: string): string =>
    levels.length > 1
      ? `In level ${index + 1} of ${levels.length}, ${quote(splitKey(levels[index] ?? "").id)}: ${failure}`
      : failure;
  let carried: Carried = {};
  for (const [index, scenario] of levels.entries()) {
    const fault = faultOfAfter(project, scenario);
    const level = { ...options, documents: project.documents.values(), scenario, carried };
    const result: string | Carried = fault ? `"after" ${fault}` : tryLevel(level, index < levels.length - 1);
    if (typeof result === "string") return inLevel(index, result);
    carried = result;
  }
  return undefined;
}

/** Runs a scenario to its end and judges it, and first the tests that it comes `after`. Errors in its documents and nodes that throw are failures, never exceptions. */
export function testScenario(
  documents: Iterable<Document>,
  scenario: string,
  options: Omit<RunOptions, "ticks" | "verify"> = {},
): TestResult {
  const message = firstFailure({ ...options, documents, scenario });
  return message === undefined ? { id: scenario, passed: true } : { id: scenario, passed: false, message };
}
