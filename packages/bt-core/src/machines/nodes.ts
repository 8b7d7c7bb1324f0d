// What a machine's document can say. States and transitions do not tick themselves: driver.ts runs a whole machine.
import { Status } from "../basics/status.ts";
import { timeLeft } from "../basics/time.ts";
import { field } from "../fields/builders.ts";
import type { Fields } from "../fields/field.ts";
import { type AnyContext, defineCall, defineComposite, defineNode, type NodeDefinition } from "../nodes/define.ts";
import type { Host } from "../nodes/host.ts";
import { remember } from "../nodes/memory.ts";
import { STATE_TYPES } from "./parts.ts";

const IN_CHART = { usedIn: "machine", minChildren: 0 } as const;

const action = field.text({ required: true, fixed: true, vocabulary: "action", help: "An action of the controls." });

export const STATE_PARAMS = {
  history: field.choice(["none", "shallow", "deep"], {
    help: "Whether it goes back to the state in it that was last active: one level down, or all the way.",
  }),
  once: field.boolean({
    fixed: true,
    help: "Its own graph runs once for each entry, and does not start again when it has finished.",
  }),
  forbids: field.list(field.text({ vocabulary: "action" }), {
    help: "Inputs that are at rest while it is active, whichever other state allows them.",
  }),
  result: field.choice(["success", "failure"], { help: "What it gives to the state around it." }),
};

export const STATE_MEMORY = {
  enteredAt: remember.number(),
  /** The state in it that was last active. */
  last: remember.child({ lifetime: "agent" }),
  /** 1 for each node of its own graph that has succeeded. */
  succeeded: remember.perChild(),
  graphOver: remember.flag(),
  /** The graph's result until a transition takes it: 1 for success, and -1 for failure. */
  result: remember.number(),
};

export const MACHINE_MEMORY = {
  ...STATE_MEMORY,
  /** How many transitions have fired since the machine started. */
  fired: remember.number(),
  /** The serials up to which it has taken the agent's own events, and all others. */
  lastOwn: remember.number({ lifetime: "agent" }),
  lastOther: remember.number({ lifetime: "agent" }),
};

const { history, once, forbids, result } = STATE_PARAMS;
const STATES = { ...IN_CHART, group: "States", memory: STATE_MEMORY };

const states = [
  defineNode<Host>("composite", {
    ...STATES,
    type: "machine",
    help: "The top of a state machine. It enters its first state, and ends only in a final state directly inside it.",
    params: { once },
    memory: MACHINE_MEMORY,
  }),
  defineNode<Host>("composite", {
    ...STATES,
    type: "state",
    help: "A state. Of the states inside it one is active at a time, starting with the first.",
    keywords: ["group", "compound", "history"],
    params: { history, once, forbids },
  }),
  defineNode<Host>("composite", {
    ...STATES,
    type: "parallelState",
    help: "A state in which all states inside it are active at once, as its regions.",
    keywords: ["regions", "orthogonal", "layers"],
    params: { once, forbids },
  }),
  defineNode<Host>("composite", {
    ...STATES,
    type: "finalState",
    help: "Gives a result to the state around it. At the top it ends the machine.",
    keywords: ["end", "done"],
    params: { result },
  }),
];

export const TRANSITION_PARAMS = {
  event: field.text({ required: true, vocabulary: "event", help: "The event's name." }),
  sender: field.key({
    types: ["entity"],
    label: "Store sender in",
    help: "A key that takes the sender, before `when` is read.",
  }),
  action,
  on: field.choice(["pressed", "released", "held", "up"], { help: "A move is held for as long as it is not at rest." }),
  seconds: field.duration({ default: 1, help: "From the entry of its state." }),
  result: field.choice(["success", "failure", "either"], {
    help: "Of the state's own graph, or of a final state in it.",
  }),
  when: field.expression("boolean", { default: true, help: "It fires only if this holds." }),
  to: field.node({ types: STATE_TYPES, required: true, help: "The state that it leads to." }),
};

export const TRANSITION_MEMORY = {
  /** Its place among the transitions fired since the machine started, from 1. */
  rank: remember.number({ lifetime: "agent" }),
  firedAt: remember.number({ lifetime: "agent" }),
  /** One more than the tick on which its time is up, or 0 while no deadline is set. */
  deadline: remember.number({ lifetime: "agent" }),
};

function defineTransition(type: string, title: string, label: string, help: string, params: Fields): NodeDefinition {
  const words = { type, title, label, help, group: "Transitions", keywords: ["transition", "arrow", "go to"] };
  return defineNode<Host>("composite", { ...IN_CHART, ...words, params, memory: TRANSITION_MEMORY });
}

const { event, sender, on, seconds, when, to } = TRANSITION_PARAMS;
const toOrStay = { ...to, required: false, help: "The state that it leads to. Without one, only its actions run." };

const transitions = [
  defineTransition("eventTransition", "On an event", "On {event}", "Fires on an event.", {
    event,
    sender,
    when,
    to: toOrStay,
  }),
  defineTransition("inputTransition", "On an input", "{action} {on}", "Fires on an input, which it also allows.", {
    action,
    on,
    when,
    to,
  }),
  defineTransition("conditionTransition", "On a condition", "When {when}", "Fires while an expression holds.", {
    when,
    to,
  }),
  {
    ...defineTransition(
      "timedTransition",
      "After a time",
      "After {seconds}",
      "Fires once its state has been active for some time.",
      {
        seconds,
        when,
        to,
      },
    ),
    readout: ({ memory, now }: AnyContext<Host>) => timeLeft((memory as { deadline: number }).deadline - 1, now),
  },
  defineTransition(
    "resultTransition",
    "On a result",
    "On {result}",
    "Fires when its state's own graph finishes, or a final state in it is reached.",
    {
      result: TRANSITION_PARAMS.result,
      when,
      to,
    },
  ),
];

function tickEachOnce({ childCount, tickChild, haltChild }: AnyContext<Host>): Status {
  for (let child = 0; child < childCount; child++) if (tickChild(child) === Status.Running) haltChild(child);
  return Status.Success;
}

const onEntry = defineComposite({
  ...IN_CHART,
  type: "onEntry",
  group: "States",
  help: "Actions that each get one tick when the state is entered.",
  keywords: ["enter"],
  tick: tickEachOnce,
});

const onExit = defineComposite({
  ...IN_CHART,
  type: "onExit",
  group: "States",
  help: "Actions that each get one tick when the state is left, for whatever reason.",
  keywords: ["leave"],
  tick: tickEachOnce,
});

export const INPUT_PARAMS = {
  action,
  on: field.choice(["pressed", "held", "released"], {
    help: "When a button runs its actions. Those of a move or an aim run all the time.",
  }),
  restarts: field.boolean({
    fixed: true,
    help: "Another press starts its actions over. Otherwise it is ignored while they run.",
  }),
};

/** One more than the tick on which an input last started its actions. */
export const INPUT_MEMORY = { startedAt: remember.number({ lifetime: "agent" }) };

const allowInput: NodeDefinition = {
  ...defineNode<Host>("composite", {
    ...IN_CHART,
    type: "allowInput",
    group: "States",
    help: "Lets an input reach the agent while the state is active. The input runs its children in order, if it has any.",
    label: "Allow {action}",
    keywords: ["button", "key", "control", "handle"],
    params: INPUT_PARAMS,
    memory: INPUT_MEMORY,
  }),
  goesOnAfter: Status.Success,
};

const runMachine = defineCall({
  type: "runMachine",
  help: "Runs a state machine from its initial state, until it reaches a final one.",
  label: "Run {machine}",
  keywords: ["call", "states", "statechart", "fsm"],
  params: {
    machine: field.document("machine", { required: true, joins: true, help: "The machine to run." }),
    args: field.arguments({
      of: "machine",
      label: "Parameters",
      help: "An expression is evaluated each time it is read.",
    }),
  },
  tick: ({ childCount, tickChild, fail }) => (childCount ? tickChild() : fail("its machine is empty")),
});

export const machineNodes: readonly NodeDefinition[] = [
  ...states,
  onEntry,
  onExit,
  allowInput,
  ...transitions,
  runMachine,
];
