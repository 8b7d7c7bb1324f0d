import { addReached, counted, quote, type Reached, splitKey } from "@rehearse/bt-core";
import { openFolder } from "../project/load.ts";
import { writeOutput } from "../project/write-atomically.ts";
import { ChangeFeed } from "../server/change-feed.ts";
import type { Shard } from "../terminal/options.ts";
import { diskCause, Refusal } from "../terminal/refusal.ts";
import { describeError, type Report, shellWord } from "../terminal/report.ts";
import { type Case, loadCases } from "../testing/cases.ts";
import { coverageOfAll, describeCoverage } from "../testing/coverage.ts";
import { type CaseResult, junitOf } from "../testing/junit.ts";
import { createPool } from "../testing/pool.ts";

export interface TestOptions {
  readonly filter?: string;
  readonly shard?: Shard;
  readonly seed?: number;
  readonly seeds?: number;
  readonly coverage?: boolean;
  readonly junit?: string;
}

type Say = (lines: readonly string[]) => void;

/** A filter that is a test's whole id or file means that test alone. */
function chosen(all: readonly Case[], { filter, shard }: TestOptions): readonly Case[] {
  const refuse = (message: string): never => {
    throw new Refusal(message, { json: { results: [] } });
  };
  const exact = all.filter(({ id, file }) => id === filter || file === filter);
  const found =
    exact.length > 0
      ? exact
      : all.filter(({ id, file }) => `${id}\n${file}`.toLowerCase().includes(filter?.toLowerCase() ?? ""));
  if (found.length === 0) refuse(`No test has ${quote(filter ?? "")} in its id or its path.`);
  const share = found.filter((_, index) => !shard || index % shard.count === shard.index - 1);
  if (share.length === 0) refuse(`This shard has no tests, since there are only ${found.length}. Use fewer shards.`);
  return share;
}

function describe({ id, passed, message, failures }: CaseResult, place: string): string[] {
  const details = failures?.flatMap(({ seed, message, command }) => [`Seed ${seed}: ${message}`, `  ${command}`]) ?? [
    message,
  ];
  return passed ? [`ok    ${id}  ${place}`] : [`FAIL  ${id}  ${place}`, ...details.map((line) => `      ${line}`)];
}

export async function test(directory: string, options: TestOptions, say: Say): Promise<Report> {
  const { loaded, cases: all } = await loadCases(directory);
  const cases = chosen(all, options);
  const sweep =
    options.seeds === undefined ? undefined : Array.from({ length: options.seeds }, (_, index) => index + 1);
  const pool = createPool(loaded, sweep !== undefined);
  const reached: Reached = new Map();
  const judge = async ({ id, file, key, failed }: Case): Promise<CaseResult> => {
    if (failed) return { ...failed, file, seconds: 0 };
    const swept = splitKey(key).kind === "scenario" ? sweep : undefined;
    const trials = await Promise.all(
      (swept ?? [options.seed]).map((seed) => pool.run({ key, seed, covers: options.coverage === true })),
    );
    for (const trial of trials) addReached(reached, trial.reached);
    const failures = swept?.flatMap((seed, index) => {
      const command = `rehearse test ${shellWord(directory)} --filter ${shellWord(file)} --seed ${seed}`;
      return trials[index]?.passed ? [] : { seed, message: trials[index]?.message, command };
    });
    const failure = trials.find(({ passed }) => !passed);
    const message = failures?.[0] ? `Seed ${failures[0].seed}: ${failure?.message}` : failure?.message;
    return {
      id,
      file,
      passed: !failure,
      message,
      failures,
      seconds: trials.reduce((sum, { seconds }) => sum + seconds, 0),
    };
  };
  let done = 0;
  const tell = (result: CaseResult): CaseResult => {
    say(
      describe(
        result,
        `(${++done}/${cases.length})${result.failures ? `, ${counted(sweep?.length ?? 0, "seed")}` : ""}`,
      ),
    );
    return result;
  };
  const results = await Promise.all(cases.map((each) => judge(each).then(tell))).finally(pool.close);
  if (options.junit !== undefined) writeOutput(options.junit, junitOf(results));
  const isPart = options.filter !== undefined || options.shard !== undefined;
  const coverage = options.coverage
    ? coverageOfAll(loaded.project, reached, isPart ? cases.flatMap(({ key }) => key ?? []) : undefined)
    : undefined;
  const failed = results.filter(({ passed }) => !passed).length;
  return {
    failed: failed > 0,
    json: { results: results.map(({ seconds: _, ...result }) => result), coverage },
    lines: [
      ...(coverage ? describeCoverage(loaded.project, coverage) : []),
      "",
      `${results.length - failed} passed, ${failed} failed`,
    ],
  };
}

/** Runs the tests now, and again after each change, until it is stopped. */
export async function watchTests(directory: string, options: TestOptions, say: Say): Promise<void> {
  let [isRunning, isStale] = [false, false];
  const run = async (): Promise<void> => {
    isStale = true;
    if (isRunning) return;
    for (isRunning = true; isStale; isRunning = isStale) {
      isStale = false;
      const lines = await test(directory, options, say).then((report) => report.lines, describeError);
      say([...lines, "Waiting for changes. Ctrl+C stops.", ""]);
    }
  };
  const feed = new ChangeFeed(openFolder(directory), run, (error) =>
    say([`warning: Some changes may go unnoticed: ${diskCause(error)}.`]),
  );
  await feed.ready;
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit());
  await run();
}
