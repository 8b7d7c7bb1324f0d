export { clauseInWords, clausesOf } from "./judge.ts";
export { firstScenario, scenariosInOrder } from "./order.ts";
export { carriedInto, prepareScenario, type RunResult, runScenario } from "./run.ts";
export * from "./scenario-test.ts";
