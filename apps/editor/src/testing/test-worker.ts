// Runs tests away from the page, since a scenario may play for minutes of game time.

import { type GameRegistry, loadCode } from "@rehearse/api";
import { type Document, type DocumentKey, messageOf, Project, type Reached, TICKS_PER_SECOND } from "@rehearse/bt-core";
import { prepareScenario, runScenario, runTest, type ScenarioResult } from "@rehearse/gameplay";

export interface TestRequest {
  readonly documents: readonly Document[];
  /** The URL of the project's own code. */
  readonly code: string;
  readonly keys: readonly DocumentKey[];
  /** In place of judging the one scenario, runs this many ticks of it and answers with a `RunHash`. */
  readonly ticks?: number;
}

export type TestNews =
  | { readonly key: DocumentKey; readonly tick: number; readonly result?: undefined }
  | { readonly key: DocumentKey; readonly result: ScenarioResult; readonly reached: Reached };

export interface RunHash {
  readonly hash?: string;
  readonly error?: string;
}

const PROGRESS_TICKS = 5 * TICKS_PER_SECOND;

async function hashAfter(project: Project, registry: GameRegistry, key: DocumentKey, ticks: number): Promise<RunHash> {
  try {
    await prepareScenario(project, key);
    return { hash: runScenario(project.documents.values(), key, { ticks, registry }).hash };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

addEventListener("message", async ({ data: { documents, code, keys, ticks } }: MessageEvent<TestRequest>) => {
  // The page hears of an error, but not of a rejection.
  const registry = await loadCode(code).catch(reportError);
  if (!registry) return;
  const project = new Project(documents, registry.manifest);
  const tell = (news: TestNews | RunHash): void => postMessage(news);
  const judge = async (key: DocumentKey): Promise<TestNews> => {
    const reached: Reached = new Map();
    const doubts: string[] = [];
    const onTick = (tick: number): void => void (tick % PROGRESS_TICKS === 0 && tell({ key, tick }));
    const result = await runTest(project, key, { reached, onTick, onDoubt: (doubt) => doubts.push(doubt), registry });
    return { key, result: { message: doubts[0], ...result }, reached };
  };
  for (const key of keys) tell(await (ticks === undefined ? judge(key) : hashAfter(project, registry, key, ticks)));
});
