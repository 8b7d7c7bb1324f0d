// The built-in nodes of BehaviorTree.CPP that have an equivalent.

import type { Meaning } from "./forest.ts";

/** Takes the first of some attributes that the node has. What is not taken has no equivalent. */
export type Take = (...names: string[]) => string | undefined;

/** Undefined where the attributes have no equivalent, as when a count comes from the blackboard. */
type Mapping = (take: Take, childCount: number) => Meaning | undefined;

function whole(text: string | undefined): number | undefined {
  return /^\s*[-+]?\d+\s*$/.test(text ?? "") ? Number(text) : undefined;
}

function plain(type: string): Mapping {
  return () => ({ type });
}

function rounds(type: string, attribute: string): Mapping {
  return (take) => {
    const count = whole(take(attribute));
    return count === undefined || count < -1
      ? undefined
      : { type, params: { times: count === -1 ? "forever" : count } };
  };
}

function timed(type: string): Mapping {
  return (take) => {
    const milliseconds = whole(take("msec"));
    // A Timeout of 0 never fires, where ours would at once.
    return milliseconds === undefined || milliseconds < Number(type === "timeout")
      ? undefined
      : { type, params: { seconds: milliseconds / 1000 } };
  };
}

const parallel: Mapping = (take, childCount) => {
  const [successes, failures] = [
    take("success_count", "success_threshold", "threshold") ?? "-1",
    take("failure_count", "failure_threshold") ?? "1",
  ]
    .map(whole)
    .map((count) =>
      count === -1 ? "all" : count !== undefined && count < 0 ? Math.max(0, childCount + count + 1) : count,
    );
  return successes === undefined || failures === undefined
    ? undefined
    : { type: "parallel", params: { successes, failures } };
};

const runOnce: Mapping = (take) => ({
  type: "runOnce",
  losses: /^(false|0)$/i.test(take("then_skip") ?? "")
    ? []
    : ["After its one run it repeats that result, where the original is skipped."],
});

export const BUILT_IN: ReadonlyMap<string, Mapping> = new Map(
  Object.entries({
    Sequence: plain("sequence"),
    Fallback: plain("selector"),
    ReactiveSequence: plain("reactiveSequence"),
    ReactiveFallback: plain("reactiveSelector"),
    SequenceWithMemory: plain("resumingSequence"),
    SequenceStar: plain("resumingSequence"),
    Parallel: parallel,
    IfThenElse: plain("ifThenElse"),
    WhileDoElse: plain("whileDoElse"),
    Inverter: plain("invert"),
    ForceSuccess: plain("forceSuccess"),
    ForceFailure: plain("forceFailure"),
    Repeat: rounds("repeat", "num_cycles"),
    RetryUntilSuccessful: rounds("retry", "num_attempts"),
    // Format 3 spelt it so for years.
    RetryUntilSuccesful: rounds("retry", "num_attempts"),
    KeepRunningUntilFailure: plain("keepRunningUntilFailure"),
    RunOnce: runOnce,
    Timeout: timed("timeout"),
    Sleep: timed("wait"),
    AlwaysSuccess: plain("succeed"),
    AlwaysFailure: plain("fail"),
  }),
);

/** Built-in nodes whose meaning lies in a script. */
export const SCRIPTED = new Set(["Script", "ScriptCondition", "Precondition"]);
