import type { Result } from "../results.ts";

export async function benchmarkSteering(_quick: boolean): Promise<Result[]> {
  return [];
}
