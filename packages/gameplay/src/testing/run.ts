import { type Document, Project, quote, splitKey, toTicks } from "@rehearse/bt-core";
import { awaitsPhysics, loadPhysics } from "../props/index.ts";
import { type Carried, type Outcome, testsLeadingTo } from "../scenario/index.ts";
import {
  gameRegistry,
  type ListedEntity,
  ScenarioError,
  World,
  type WorldOptions,
  type WorldSnapshot,
} from "../world/index.ts";
import { moment } from "./judge.ts";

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

export function isOver(world: World): boolean {
  return world.isDecided || world.tick >= toTicks(world.scenario.duration);
}

/** A prime, so that snapshots fall on every phase of whatever repeats. */
const TICKS_A_SNAPSHOT = 127;

/** Loads the physics engine, if a scenario or a test that it comes after has props. */
export async function prepareScenario(project: Project, scenario: string): Promise<void> {
  const key = project.resolve("scenario", scenario);
  if (key !== undefined && awaitsPhysics(project, testsLeadingTo(project, key))) await loadPhysics();
}

/** Plays the tests that a scenario comes `after`, without judging them, for what they hand on. Throws if one is not won. */
export function carriedInto({ documents, scenario, seed, registry = gameRegistry }: WorldOptions): Carried {
  const project = new Project(documents, registry.manifest);
  let carried: Carried = {};
  for (const earlier of testsLeadingTo(project, project.resolve("scenario", scenario) ?? scenario).slice(0, -1)) {
    const world = new World({ documents: project.documents.values(), scenario: earlier, seed, registry, carried });
    while (!isOver(world)) world.step();
    if (world.outcome !== "won") {
      const name = quote(splitKey(earlier).id);
      throw new ScenarioError(
        `This test comes after ${name}, which is ${world.outcome ?? "undecided"}, and must be won. Mend that one first.`,
      );
    }
    carried = world.carryOut();
  }
  return carried;
}

/** Runs a scenario with nobody at the keys. It does not judge expectations. Throws a ScenarioError if it cannot run. */
export function runScenario(documents: Iterable<Document>, scenario: string, options: RunOptions = {}): RunResult {
  const { ticks, verify, seed, onNote, registry } = options;
  const level = { documents: [...documents], scenario, seed, registry };
  const quiet = { ...level, carried: carriedInto(level) };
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
