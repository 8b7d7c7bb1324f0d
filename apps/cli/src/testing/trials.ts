import type { GameRegistry } from "@rehearse/api";
import type { DocumentKey, Project, Reached } from "@rehearse/bt-core";
import { runTest, type ScenarioResult } from "@rehearse/gameplay";

/** One run of one test. */
export interface Trial {
  readonly key: DocumentKey;
  readonly seed: number | undefined;
  readonly covers: boolean;
}

export interface Tried extends ScenarioResult {
  readonly reached: Reached;
  readonly seconds: number;
}

export async function runTrial(project: Project, registry: GameRegistry, { key, seed, covers }: Trial): Promise<Tried> {
  const reached: Reached = new Map();
  const start = performance.now();
  const result = await runTest(project, key, { seed, registry, reached: covers ? reached : undefined });
  return { ...result, reached, seconds: (performance.now() - start) / 1000 };
}
