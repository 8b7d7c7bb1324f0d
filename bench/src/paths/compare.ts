import type { Result } from "../results.ts";

export async function benchmarkPaths(_quick: boolean): Promise<Result[]> {
  return [];
}
