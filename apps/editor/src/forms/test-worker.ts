// Runs one test away from the page, since a scenario may play for minutes of game time.
import { type Document, type DocumentKey, Project, runGraphTest, type TestResult } from "@rehearse/bt-core";
import { gameRegistry, prepareScenario, testScenario } from "../state/game-rules.ts";

export interface TestRequest {
  readonly key: DocumentKey;
  readonly documents: readonly Document[];
}

async function run({ key, documents }: TestRequest): Promise<TestResult> {
  const project = new Project(documents, gameRegistry.manifest);
  const test = project.documents.get(key);
  if (test?.kind === "test") return runGraphTest(test, project, gameRegistry);
  // Without the engine, the test itself fails and says so.
  await prepareScenario(project, key).catch(() => {});
  return testScenario(documents, key);
}

addEventListener("message", async ({ data }: MessageEvent<TestRequest>) => postMessage(await run(data)));
