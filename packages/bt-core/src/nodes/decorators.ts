import { Status } from "../basics/status.ts";
import { timeLeft, toTicks } from "../basics/time.ts";
import { field } from "../fields/builders.ts";
import type { BranchContext, ReadoutContext } from "./context.ts";
import { defineDecorator, type NodeDefinition } from "./define.ts";
import type { Host } from "./host.ts";
import { remember } from "./memory.ts";

const invert = defineDecorator({
  type: "invert",
  help: "Turns its child's success into failure, and failure into success.",
  keywords: ["not", "inverter"],
  tick({ tickChild }) {
    const status = tickChild();
    if (status === Status.Running) return status;
    return status === Status.Success ? Status.Failure : Status.Success;
  },
});

const forceSuccess = defineDecorator({
  type: "forceSuccess",
  help: "Succeeds when its child ends, whatever the result.",
  keywords: ["optional", "always"],
  tick: ({ tickChild }) => (tickChild() === Status.Running ? Status.Running : Status.Success),
});

const forceFailure = defineDecorator({
  type: "forceFailure",
  help: "Fails when its child ends, whatever the result.",
  keywords: ["always"],
  tick: ({ tickChild }) => (tickChild() === Status.Running ? Status.Running : Status.Failure),
});

const loopParams = { times: field.count({ word: "forever", min: 0, default: 3, help: "How many rounds at most." }) };
const loopMemory = { rounds: remember.number() };

/** A round that ends on the tick it began yields until the next tick, so a loop's work each tick is bounded. */
function loop(context: BranchContext<Host, typeof loopParams, typeof loopMemory>, goesOnAfter: Status): Status {
  const { params, memory, tickChild, isRunning } = context;
  const times = params.times === "forever" ? Number.POSITIVE_INFINITY : params.times;
  // A reload can lower `times` under a round in progress, which still runs to its end.
  while (memory.rounds < times || isRunning()) {
    const instant = !isRunning();
    const status = tickChild();
    if (status !== goesOnAfter) return status;
    if (++memory.rounds < times && instant) return Status.Running;
  }
  return goesOnAfter;
}

function roundOf(context: ReadoutContext<Host, typeof loopParams, typeof loopMemory>): string | undefined {
  const round = context.memory.rounds + Number(context.isRunning());
  if (round === 0) return undefined;
  const { times } = context.params;
  return times === "forever" ? `round ${round}` : `round ${round} of ${times}`;
}

const repeat = defineDecorator({
  type: "repeat",
  help: "Runs its child again each time it succeeds. Fails when the child fails, and succeeds after the last round.",
  label: "Repeat × {times}",
  keywords: ["loop", "forever"],
  params: loopParams,
  memory: loopMemory,
  tick: (context) => loop(context, Status.Success),
  readout: roundOf,
});

const retry = defineDecorator({
  type: "retry",
  help: "Runs its child again each time it fails. Succeeds when the child succeeds, and fails after the last attempt.",
  label: "Retry × {times}",
  keywords: ["until", "loop"],
  params: loopParams,
  memory: loopMemory,
  tick: (context) => loop(context, Status.Failure),
  readout: roundOf,
});

const keepRunningUntilFailure = defineDecorator({
  type: "keepRunningUntilFailure",
  help: "Starts its child again on the tick after each success, and fails when the child fails. It never succeeds.",
  keywords: ["loop"],
  tick: ({ tickChild }) => (tickChild() === Status.Failure ? Status.Failure : Status.Running),
});

const runOnce = defineDecorator({
  type: "runOnce",
  help: "Runs its child to the end once in the agent's life, and gives that same result ever after.",
  memory: { done: remember.flag({ lifetime: "agent" }), succeeded: remember.flag({ lifetime: "agent" }) },
  tick({ memory, tickChild }) {
    if (memory.done) return memory.succeeded ? Status.Success : Status.Failure;
    const status = tickChild();
    memory.done = status !== Status.Running;
    memory.succeeded = status === Status.Success;
    return status;
  },
});

const runLimit = defineDecorator({
  type: "runLimit",
  help: "Lets its child run to the end a number of times in the agent's life, then fails without ticking it. A halted run does not count.",
  label: "At most {times} times",
  params: { times: field.number({ default: 1, min: 0, integer: true, slider: [0, 10], help: "How many runs." }) },
  memory: { runs: remember.number({ lifetime: "agent" }) },
  tick({ params, memory, tickChild, isRunning, fail }) {
    if (!isRunning() && memory.runs >= params.times) return fail("its runs are used up");
    const status = tickChild();
    if (status !== Status.Running) memory.runs++;
    return status;
  },
});

const guard = defineDecorator({
  type: "guard",
  help: "Runs its child while an expression holds. When it turns false, the child is halted and the guard fails.",
  label: "While {when}",
  keywords: ["abort", "interrupt", "only if"],
  params: { when: field.expression("boolean", { default: true, help: "Checked before every tick of the child." }) },
  tick: ({ params, decides, isRunning, tickChild, fail }) =>
    (!decides && isRunning()) || params.when ? tickChild() : fail("its expression is false"),
});

const cooldown = defineDecorator({
  type: "cooldown",
  help: "Fails without ticking its child until some time after the child's last success. It keeps its time across halts and restarts.",
  label: "Cooldown {seconds}",
  params: { seconds: field.duration({ default: 1, help: "How long after a success." }) },
  memory: { readyAt: remember.number({ lifetime: "agent" }) },
  tick({ params, memory, now, tickChild, fail }) {
    if (now < memory.readyAt) return fail("cooling down");
    const status = tickChild();
    if (status === Status.Success) memory.readyAt = now + toTicks(params.seconds);
    return status;
  },
  readout: ({ memory, now }) => timeLeft(memory.readyAt, now),
  explain: ({ memory, now }) =>
    now < memory.readyAt ? `Cooling down for ${timeLeft(memory.readyAt, now, "more")}` : undefined,
});

const timeout = defineDecorator({
  type: "timeout",
  help: "Halts its child and fails when the time is up.",
  label: "Time out after {seconds}",
  keywords: ["time limit"],
  params: { seconds: field.duration({ default: 1, help: "How long the child may run." }) },
  memory: { endsAt: remember.number() },
  start({ params, memory, now }) {
    memory.endsAt = now + toTicks(params.seconds);
  },
  tick: ({ memory, now, tickChild, fail }) => (now < memory.endsAt ? tickChild() : fail("its time is up")),
  readout: ({ memory, now }) => timeLeft(memory.endsAt, now),
});

export const decorators: readonly NodeDefinition[] = [
  guard,
  invert,
  forceSuccess,
  forceFailure,
  repeat,
  retry,
  keepRunningUntilFailure,
  runOnce,
  runLimit,
  cooldown,
  timeout,
];
