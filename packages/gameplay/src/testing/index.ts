export { clauseInWords, clausesOf } from "./judge.ts";
export { prepareScenario, type RunOptions, type RunResult, runScenario } from "./run.ts";
export * from "./scenario-test.ts";
