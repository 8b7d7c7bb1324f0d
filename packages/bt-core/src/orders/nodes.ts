import { Status } from "../basics/status.ts";
import { toTicks } from "../basics/time.ts";
import { NONE } from "../basics/values.ts";
import { LIMITS } from "../documents/limits.ts";
import { field } from "../fields/builders.ts";
import {
  defineAction,
  defineCall,
  defineComposite,
  defineFunction,
  type FunctionDefinition,
  type NodeDefinition,
} from "../nodes/define.ts";
import { NO_CHILD, remember } from "../nodes/memory.ts";
import type { Frame } from "../runtime/frame.ts";

const group = "Commands";

const commandSequence = defineComposite({
  type: "commandSequence",
  usedIn: "commands",
  group,
  title: "Start",
  help: "The start of a command sequence. Runs its steps in order, and drops the rest when one fails.",
  minChildren: 0,
  params: {
    requires: field.expression("boolean", { default: true, help: "The sequence fails at once unless this holds." }),
    interruptible: field.boolean({
      default: true,
      fixed: true,
      help: "A new order can replace it. Otherwise that waits until it has ended.",
    }),
    timeLimit: field.duration({
      default: 60,
      min: 0.05,
      max: 600,
      slider: [1, 120],
      step: 1,
      help: "It fails after this long.",
    }),
  },
  memory: { admitted: remember.flag(), endsAt: remember.number(), current: remember.child() },
  holdsQueue: ({ params }) => !params.interruptible,
  tick({ params, memory, now, childCount, tickChild, fail }) {
    if (!memory.admitted) {
      if (!params.requires) return fail("what it requires does not hold");
      memory.admitted = true;
      memory.endsAt = now + toTicks(params.timeLimit);
    }
    if (now >= memory.endsAt) return fail("its time limit is up");
    for (let child = Math.max(0, memory.current); child < childCount; child++) {
      memory.current = child;
      const status = tickChild(child);
      if (status !== Status.Success) return status;
    }
    return Status.Success;
  },
});

const branch = defineComposite({
  type: "branch",
  group,
  help: "Runs its first child if an expression holds, and otherwise its second. It chooses once, and succeeds if that child is absent.",
  label: "If {when}",
  keywords: ["if", "else", "choice", "decision"],
  childRoles: ["yes", "no"],
  params: { when: field.expression("boolean", { default: true, help: "Decides between the children." }) },
  memory: { chosen: remember.child() },
  tick({ params, memory, childInRole, tickChild }) {
    if (memory.chosen === NO_CHILD) memory.chosen = childInRole(params.when ? 0 : 1);
    return memory.chosen === NO_CHILD ? Status.Success : tickChild(memory.chosen);
  },
});

const onFailure = defineComposite({
  type: "onFailure",
  group,
  title: "Failure wire",
  help: "Runs its first child, and its second if that fails. It then fails all the same, unless it is to go on.",
  label: "On failure",
  keywords: ["try", "catch", "else", "fallback", "error"],
  childRoles: ["step", "on failure"],
  params: { goOn: field.boolean({ help: "If the second child succeeds, the steps after it run." }) },
  memory: { current: remember.child(), failed: remember.flag() },
  tick({ params, memory, childInRole, tickChild }) {
    if (!memory.failed) {
      if (memory.current === NO_CHILD) memory.current = childInRole(0);
      const status = memory.current === NO_CHILD ? Status.Success : tickChild(memory.current);
      if (status !== Status.Failure) return status;
      memory.failed = true;
      memory.current = childInRole(1);
    }
    const status = memory.current === NO_CHILD ? Status.Success : tickChild(memory.current);
    return status === Status.Running || params.goOn ? status : Status.Failure;
  },
});

const runCommands = defineCall({
  type: "runCommands",
  group,
  help: "Runs a command sequence in its place, without the queue.",
  label: "Run {commands}",
  keywords: ["call", "sequence"],
  params: {
    commands: field.document("commands", { required: true, joins: true, help: "The sequence to run." }),
    args: field.arguments({
      of: "commands",
      label: "Parameters",
      help: "An expression is evaluated each time it is read.",
    }),
  },
  tick: ({ childCount, tickChild, fail }) => (childCount ? tickChild() : fail("its sequence is empty")),
});

const actor = field.expression("entity", { default: { expr: "self" }, help: "Whose queue it is." });

const queueCommands = defineAction({
  type: "queueCommands",
  group,
  help: "Gives an actor a command sequence as an order, and succeeds without waiting for it.",
  label: "Queue {commands}",
  keywords: ["order", "tell", "task", "sequence"],
  params: {
    commands: field.document("commands", { required: true, help: "The sequence to run." }),
    args: field.arguments({ of: "commands", label: "Parameters", help: "An expression is evaluated once, now." }),
    actor,
    mode: field.choice(["replace", "append"], {
      help: "Whether it cancels the orders that are there, or waits for them.",
    }),
  },
  tick({ params: { commands, args, actor, mode }, queues, fail }) {
    if (actor === NONE) return fail("the actor is none");
    if (queues.order(actor, { sequence: commands, args, mode })) return Status.Success;
    return fail(`the queue is full, with ${LIMITS.orders} orders`);
  },
});

const cancelCommands = defineAction({
  type: "cancelCommands",
  group,
  help: "Cancels an actor's running order, even one that is not interruptible, and all that wait. Succeeds.",
  keywords: ["order", "stop", "clear", "queue", "interrupt"],
  params: { actor },
  tick({ params, queues }) {
    queues.cancelOrders(params.actor);
    return Status.Success;
  },
});

export const orderNodes: readonly NodeDefinition[] = [
  commandSequence,
  branch,
  onFailure,
  runCommands,
  queueCommands,
  cancelCommands,
];

export const orderFunctions: readonly FunctionDefinition[] = [
  defineFunction({
    name: "busy",
    help: "Whether the entity has an order in its queue.",
    params: [{ name: "entity", type: "entity" }],
    returns: "boolean",
    call: (context, entity) => (context as Frame).ordersOf(entity).some(({ ending }) => ending !== "cancelled"),
  }),
];
