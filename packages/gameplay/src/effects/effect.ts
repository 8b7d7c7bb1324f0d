import {
  type Document,
  type DocumentKind,
  type FilledFields,
  field,
  fillFields,
  type Project,
  titleOf,
} from "@rehearse/bt-core";

const factor = { default: 1, max: 10, unit: "×", slider: [0, 3], step: 0.05 } as const;

const EFFECT_FIELDS = {
  seconds: field.duration({ default: 3, label: "Duration", help: "How long it lasts." }),
  stacking: field.choice(["refresh", "extend", "stack", "ignore"], {
    help: "What another dose does while it lasts: starts the time again, adds its time, adds its strength with a time of its own, or nothing.",
  }),
  maxStacks: field.number({
    default: 3,
    min: 1,
    max: 100,
    integer: true,
    slider: [1, 10],
    help: "The most doses that stack. One more replaces the dose that would end first.",
  }),
  speed: field.number({ ...factor, min: 0, help: "Times the speed of every move. Below 1 it slows." }),
  tempo: field.number({
    ...factor,
    min: 0.05,
    slider: [0.25, 3],
    help: "Times the pace of wind-ups, recoveries and clips. Above 1 it is haste.",
  }),
  stuns: field.boolean({ help: "The bearer is stunned for as long as it lasts." }),
  damage: field.number({ min: 0, slider: [0, 10], step: 0.5, help: "Health taken at the end of each interval." }),
  interval: field.duration({ default: 1, min: 0.02, slider: [0.1, 3], help: "The time from one damage to the next." }),
  event: field.text({
    vocabulary: "event",
    suggestions: ["hit"],
    help: "What the bearer is sent with each damage. Without one, its graph is not disturbed.",
  }),
  tint: field.color({ help: "Colours the bearer." }),
  cue: field.document("cue", { help: "Plays on the bearer for as long as it lasts, as a state's cue does." }),
  icon: field.asset({ help: "Shows over the bearer." }),
};

export const effectKind: DocumentKind = {
  kind: "effect",
  title: "Effect",
  help: "Something that an entity is under for a time: a slow, a haste, a stun, or damage over time.",
  fields: EFFECT_FIELDS,
};

export interface Effect extends FilledFields<typeof EFFECT_FIELDS> {
  readonly id: string;
  readonly title: string;
}

const read = new WeakMap<Document, Effect>();

/** By id or `effect:id`. It is the same object for as long as the document is. */
export function readEffect(project: Project, text: unknown): Effect | undefined {
  const document = project.documents.get(project.resolve("effect", text) ?? "");
  if (!document) return undefined;
  const { name } = document;
  const effect = read.get(document) ?? {
    ...fillFields(EFFECT_FIELDS, document),
    id: document.id,
    title: typeof name === "string" && name !== "" ? name : titleOf(document.id.replace(/[-_]/g, " ")),
  };
  read.set(document, effect);
  return effect;
}
