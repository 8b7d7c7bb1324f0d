// Runs one test away from the page, since a scenario may play for minutes of game time.
import { type Document, type DocumentKey, Project, runGraphTest, type TestResult } from "@rehearse/bt-core";
import { gameRegistry, testScenario } from "../state/game-rules.ts";

export interface TestRequest {
  readonly key: DocumentKey;
  readonly documents: readonly Document[];
}

function run({ key, documents }: TestRequest): TestResult {
  const project = new Project(documents, gameRegistry.manifest);
  const test = project.documents.get(key);
  return test?.kind === "test" ? runGraphTest(test, project, gameRegistry) : testScenario(documents, key);
}

addEventListener("message", ({ data }: MessageEvent<TestRequest>) => postMessage(run(data)));
