import {
  type Document,
  type DocumentKey,
  documentKey,
  type Entity,
  isList,
  messageOf,
  NONE,
  type Note,
  noteReached,
  objectOr,
  Project,
  quote,
  type Reached,
  runGraphTest,
  splitKey,
  type TestResult,
} from "@rehearse/bt-core";
import { type Carried, faultOfAfter, testsLeadingTo } from "../scenario/index.ts";
import { gameRegistry, World, type WorldOptions } from "../world/index.ts";
import { clausesOf, type Failure, Judge, moment } from "./judge.ts";
import { isOver, prepareScenario } from "./run.ts";
import { Witness } from "./witness.ts";

export interface TestOptions extends Pick<WorldOptions, "seed" | "onNote" | "registry"> {
  /** Takes the nodes that the test reaches. */
  readonly reached?: Reached;
  /** Called after each tick. */
  readonly onTick?: (tick: number) => void;
  /** Hears of each expectation that passes without showing anything. */
  readonly onDoubt?: (doubt: string) => void;
}

/** All that it takes to see a failure again. */
interface FailingMoment {
  readonly scenario: string;
  readonly carried: Carried;
  readonly tick: number;
  /** NONE if it is about nobody in particular. */
  readonly agent: Entity;
  readonly expectation?: Failure["expectation"];
}

export interface ScenarioResult extends TestResult {
  /** Absent if it passed, or never ran. */
  readonly at?: FailingMoment;
}

/** Whether a scenario, by id or key, is a test: it expects something or follows a test, or extends one that does. */
export function hasExpectations(project: Project, scenario: string): boolean {
  const key = project.resolve("scenario", scenario);
  if (key === undefined) return false;
  const { expectations, expectedOutcome = "any", after = "" } = objectOr(project.inherited(key));
  return (isList(expectations) && expectations.length > 0) || after !== "" || expectedOutcome !== "any";
}

/** Gives the first failure, if there is one. */
function judgeRun(
  world: World,
  faults: readonly Note[],
  mustWin: boolean,
  { onTick, onDoubt }: TestOptions,
): Failure | undefined {
  const { expectations } = world.scenario;
  const expectedOutcome = mustWin ? "won" : world.scenario.expectedOutcome;
  const witness = new Witness(world, expectations.flatMap(clausesOf));
  const judges = expectations.map((expectation) => new Judge(world, expectation, witness));
  do {
    witness.step();
    onTick?.(world.tick);
    const [fault] = faults;
    if (fault) {
      const thrower =
        fault.node && `the node ${quote(fault.node)} of ${fault.document} threw for ${fault.label ?? "an agent"}: `;
      return { message: `${moment(world.tick)}: ${thrower}${fault.text}`, agent: fault.agent };
    }
    if (world.isDecided && expectedOutcome !== "any" && world.outcome !== expectedOutcome) break;
    for (const [expectation, judge] of judges.entries()) {
      const failure = judge.observe(isOver(world));
      if (failure) return { ...failure, expectation };
      if (world.tick === 1 && judge.doubt) onDoubt?.(judge.doubt);
    }
  } while (!isOver(world));
  const outcome = world.outcome ?? "undecided";
  if (expectedOutcome === "any" || expectedOutcome === outcome) return undefined;
  return {
    message: `${moment(world.tick)}: the game should be ${expectedOutcome}, but it is ${outcome}.`,
    agent: NONE,
  };
}

type Verdict = { readonly message: string; readonly at?: FailingMoment } | { readonly handsOn: Carried };

function playLevel(options: WorldOptions & TestOptions, mustWin: boolean): Verdict {
  const faults: Note[] = [];
  const onNote = (note: Note): void => {
    if (note.kind === "fault") faults.push(note);
    options.onNote?.(note);
  };
  try {
    const world = new World({ ...options, onNote });
    if (options.reached) world.runtime.observe(noteReached(options.reached), undefined, "coverage");
    const failure = judgeRun(world, faults, mustWin, options);
    if (!failure) return { handsOn: world.carryOut() };
    const { carried = {} } = options;
    return {
      message: failure.message,
      at: {
        scenario: world.scenario.id,
        carried,
        tick: world.tick,
        agent: failure.agent,
        expectation: failure.expectation,
      },
    };
  } catch (error) {
    return { message: messageOf(error) };
  }
}

/**
 * Runs a scenario to its end and judges it, and first the tests that it comes `after`. Errors in its documents and nodes
 * that throw are failures, never exceptions.
 */
export function testScenario(documents: Iterable<Document>, id: string, options: TestOptions = {}): ScenarioResult {
  const project = new Project(documents, (options.registry ?? gameRegistry).manifest);
  const levels = testsLeadingTo(project, project.resolve("scenario", id) ?? id);
  let carried: Carried = {};
  for (const [index, scenario] of levels.entries()) {
    const fault = faultOfAfter(project, scenario);
    const level = { ...options, documents: project.documents.values(), scenario, carried };
    const verdict: Verdict = fault ? { message: `"after" ${fault}` } : playLevel(level, index < levels.length - 1);
    if ("handsOn" in verdict) carried = verdict.handsOn;
    else {
      const where =
        levels.length > 1 ? `In level ${index + 1} of ${levels.length}, ${quote(splitKey(scenario).id)}: ` : "";
      return { id, passed: false, ...verdict, message: where + verdict.message };
    }
  }
  return { id, passed: true };
}

/** The graph tests of a project, and its scenarios that are tests. */
export function testsIn(project: Project): DocumentKey[] {
  const scenarios = project.documentsOf("scenario").map(documentKey);
  return [...project.documentsOf("test").map(documentKey), ...scenarios.filter((key) => hasExpectations(project, key))];
}

/** Runs a test of either kind. Only a scenario heeds the seed, since a graph test expects exact steps. */
export async function runTest(project: Project, key: DocumentKey, options: TestOptions = {}): Promise<ScenarioResult> {
  const document = project.documents.get(key);
  if (document?.kind === "test")
    return runGraphTest(document, project, options.registry ?? gameRegistry, options.reached);
  // Without the engine, the test itself fails and says so.
  await prepareScenario(project, key).catch(() => {});
  return { ...testScenario(project.documents.values(), key, options), id: splitKey(key).id };
}
