import { phrase } from "../basics/phrase.ts";
import { Status } from "../basics/status.ts";
import { timeLeft, toTicks } from "../basics/time.ts";
import { NONE } from "../basics/values.ts";
import { field } from "../fields/builders.ts";
import { defineAction, defineCall, defineCondition, type NodeDefinition } from "./define.ts";
import { remember } from "./memory.ts";

const condition = defineCondition({
  type: "condition",
  help: "Succeeds if an expression holds, and fails if not.",
  label: "If {when}",
  keywords: ["if", "check", "expression", "compare"],
  params: { when: field.expression("boolean", { default: true, help: "Such as distance(self, target) < 3." }) },
  check: ({ params }) => params.when,
});

const wait = defineAction({
  type: "wait",
  help: "Runs for some time, then succeeds.",
  label: "Wait {seconds}",
  keywords: ["delay", "sleep", "pause", "stand"],
  params: { seconds: field.duration({ default: 1, help: "Rounded to the nearest tick." }) },
  memory: { endsAt: remember.number() },
  start({ params, memory, now }) {
    memory.endsAt = now + toTicks(params.seconds);
  },
  tick: ({ memory, now }) => (now < memory.endsAt ? Status.Running : Status.Success),
  readout: ({ memory, now }) => timeLeft(memory.endsAt, now),
});

const randomWait = defineAction({
  type: "randomWait",
  help: "Runs for a time drawn evenly between two bounds, then succeeds.",
  label: "Wait {min} to {max}",
  keywords: ["delay", "sleep"],
  params: {
    min: field.duration({ default: 0.5, help: "The shortest wait." }),
    max: field.duration({ default: 2, help: "The longest wait." }),
  },
  memory: { endsAt: remember.number() },
  start({ params: { min, max }, memory, now, random }) {
    memory.endsAt = now + toTicks(min + (max - min) * random());
  },
  tick: ({ memory, now }) => (now < memory.endsAt ? Status.Running : Status.Success),
  readout: ({ memory, now }) => timeLeft(memory.endsAt, now),
});

const setValue = defineAction({
  type: "setValue",
  help: "Writes a value to a blackboard key, and succeeds.",
  label: "Set {key} to {value}",
  keywords: ["assign", "blackboard", "variable", "remember"],
  params: {
    key: field.key({ required: true, help: "The key to write." }),
    value: field.keyValue({ of: "key", help: "A value or an expression of the key's type." }),
  },
  tick({ params }) {
    params.key?.set(params.value);
    return Status.Success;
  },
});

const event = field.text({ required: true, vocabulary: "event", help: "The event's name." });
const sender = field.key({ types: ["entity"], label: "Store sender in", help: "A key that takes the sender." });

const sendEvent = defineAction({
  type: "sendEvent",
  group: "Events",
  help: "Sends an event, which arrives on the next tick, and succeeds.",
  label: "Send {event}",
  keywords: ["signal", "message", "broadcast", "emit"],
  params: {
    event,
    to: field.choice(["target", "team", "everyone"], { help: "A team or everyone includes the sender." }),
    target: field.expression("entity", { default: { expr: "self" }, help: "The recipient, when sent to a target." }),
  },
  tick({ params, send, fail }) {
    const recipient = params.to === "target" ? params.target : params.to;
    if (recipient === NONE) return fail("the target is none");
    send(recipient, params.event);
    return Status.Success;
  },
});

const waitForEvent = defineAction({
  type: "waitForEvent",
  group: "Events",
  help: "Runs until an event arrives, then succeeds. An event that came while it was not waiting is missed.",
  label: "Wait for {event}",
  keywords: ["signal", "message", "listen"],
  params: { event, sender },
  memory: { lastTaken: remember.number({ lifetime: "agent" }) },
  tick({ params, memory, received }) {
    const mail = received(params.event, memory.lastTaken);
    if (!mail) return Status.Running;
    memory.lastTaken = mail.serial;
    params.sender?.set(mail.sender);
    return Status.Success;
  },
});

const onEvent = defineCondition({
  type: "onEvent",
  group: "Events",
  help: "Succeeds on the tick on which an event arrives, and fails on any other. Put it under a reactive node to interrupt.",
  label: "On {event}",
  keywords: ["when", "signal", "message", "received"],
  params: { event, sender },
  check({ params, received }) {
    const mail = received(params.event);
    if (mail) params.sender?.set(mail.sender);
    return mail !== undefined;
  },
  explain: ({ params }) => phrase`no event ${{ name: params.event }} arrived`,
});

const log = defineAction({
  type: "log",
  help: "Writes a line to the log, and succeeds.",
  label: "Log {message}",
  keywords: ["print", "debug", "say"],
  params: { message: field.text({ help: 'Text, or an expression such as "speed " + speed.' }) },
  tick(context) {
    context.log(context.params.message);
    return Status.Success;
  },
});

const succeed = defineAction({ type: "succeed", help: "Succeeds at once.", tick: () => Status.Success });

const fail = defineAction({ type: "fail", help: "Fails at once.", tick: () => Status.Failure });

const keepRunning = defineAction({
  type: "keepRunning",
  help: "Does nothing, and runs until it is halted.",
  keywords: ["idle", "forever"],
  tick: () => Status.Running,
});

const subtree = defineCall({
  type: "subtree",
  help: "Runs another tree in its place. Each call has its own memory and its own values for that tree's parameters.",
  label: "Run {tree}",
  keywords: ["call", "include"],
  params: {
    tree: field.document("tree", { required: true, joins: true, help: "The tree to run." }),
    args: field.arguments({
      of: "tree",
      label: "Parameters",
      help: "An expression is evaluated each time it is read.",
    }),
  },
  tick: ({ childCount, tickChild, fail }) => (childCount ? tickChild() : fail("its tree is empty")),
});

export const leaves: readonly NodeDefinition[] = [
  condition,
  wait,
  randomWait,
  setValue,
  subtree,
  log,
  succeed,
  fail,
  keepRunning,
  onEvent,
  waitForEvent,
  sendEvent,
];
