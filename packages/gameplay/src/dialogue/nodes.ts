import {
  type BooleanField,
  definersFor,
  type Entity,
  type Feature,
  field,
  type LeafContext,
  remember,
  Status,
} from "@rehearse/bt-core";
import { defineProperty } from "../entities/index.ts";
import { type DialogueHost, LONGEST_LINE_SECONDS, MOST_LINES, speak } from "./dialogue.ts";

const { defineAction, defineFunction } = definersFor<DialogueHost>();

export function waitField(byDefault: boolean): BooleanField {
  return field.boolean({ default: byDefault, help: "It runs until its line is over. Otherwise it succeeds at once." });
}

/** `line` is 0 until the node has spoken. */
export const speaking = { line: remember.number() };
type Speaker = LeafContext<DialogueHost, { wait: BooleanField }, typeof speaking>;

export function awaitLine({ host, memory, params }: Speaker): Status {
  return params.wait && !host.dialogue.isOver(memory.line) ? Status.Running : Status.Success;
}

/** A node's first tick. Empty text is over at once. */
export function beginLine(context: Speaker, speaker: Entity, text: string, seconds = 0): Status {
  if (text.trim() === "") return Status.Success;
  const line = speak(context.host, speaker, text, seconds);
  if (line === undefined) return context.fail(`${MOST_LINES} lines are waiting already`);
  context.memory.line = line;
  return awaitLine(context);
}

const say = defineAction({
  type: "say",
  group: "Dialogue",
  help: "Shows a line in the dialogue box, after those that wait. A line ends on a click or by time, and stays if the node is halted.",
  label: "Say: {text}",
  keywords: ["speak", "talk", "dialogue", "line", "message", "narrate"],
  params: {
    text: field.text({ required: true, multiline: true, help: "The line." }),
    speaker: field.expression("entity", {
      default: { expr: "self" },
      help: "Whose name it bears. None is a narrator.",
    }),
    seconds: field.duration({ max: LONGEST_LINE_SECONDS, help: "How long it shows. At 0, long enough to read it." }),
    wait: waitField(true),
  },
  memory: speaking,
  tick(context) {
    const { memory, params } = context;
    return memory.line ? awaitLine(context) : beginLine(context, params.speaker, params.text, params.seconds);
  },
});

export const dialogueFeature: Feature<DialogueHost> = {
  nodes: [say],
  functions: [
    defineFunction({
      name: "dialogue",
      help: 'The line that the dialogue box shows, or "" if it is closed.',
      params: [],
      returns: "text",
      call: ({ host }) => host.dialogue.state.lines[0]?.text ?? "",
    }),
    defineProperty(
      "isSpeaking",
      "boolean",
      "Whether the dialogue box shows a line of this entity.",
      ({ dialogue, entities }: DialogueHost, slot) => dialogue.state.lines[0]?.speaker === entities.body.entity[slot],
    ),
  ],
};
