import {
  type Document,
  type DocumentKind,
  type FilledFields,
  field,
  fillFields,
  type Project,
} from "@rehearse/bt-core";

const fraction = { min: 0, max: 1, slider: [0, 1], step: 0.05 } as const;
const metres = { min: 0, max: 100, unit: "m", step: 0.05 } as const;

const PARTICLE_FIELDS = {
  count: field.number({
    integer: true,
    min: 0,
    max: 500,
    slider: [0, 60],
    help: "How many in a burst, or in each second of a stream. At 0 there are none.",
  }),
  emit: field.choice(["burst", "stream"], { help: "All at once, or for as long as the cue lasts." }),
  shape: field.choice(["dot", "spark", "star", "puff", "ring", "square"], {
    help: "What one looks like. A spark points the way that it flies, also with an image, which should face right.",
  }),
  image: field.asset({ help: "A picture in place of the shape." }),
  colors: field.list(field.color({ default: "#ffffff" }), {
    label: "Colours",
    help: "Each particle is tinted with one of these. Without any, a shape is white and an image is as drawn.",
  }),
  size: field.number({ ...metres, default: 0.2, min: 0.01, slider: [0.05, 1.5], help: "The width at birth." }),
  growth: field.number({
    default: 0.3,
    min: 0,
    max: 20,
    unit: "×",
    slider: [0, 4],
    step: 0.1,
    help: "The width at the end of its life, against that at birth. It also fades.",
  }),
  life: field.duration({ default: 0.5, min: 0.05, max: 10, slider: [0.1, 2], help: "How long one lasts, at most." }),
  speed: field.number({
    default: 2.5,
    min: 0,
    max: 200,
    unit: "m/s",
    slider: [0, 10],
    step: 0.1,
    help: "How fast the fastest sets off. The slowest has half of that.",
  }),
  direction: field.number({
    unit: "°",
    slider: [-180, 180],
    step: 5,
    help: "Added to the heading: 0 is ahead, and 180 is behind.",
  }),
  spread: field.number({
    default: 360,
    min: 0,
    max: 360,
    unit: "°",
    slider: [0, 360],
    step: 5,
    help: "The width of the fan around that direction.",
  }),
  gravity: field.number({
    min: -200,
    max: 200,
    unit: "m/s²",
    slider: [-15, 15],
    step: 0.5,
    help: "Pulls them down the screen. Below 0 they rise, as smoke does.",
  }),
  height: field.number({ ...metres, default: 0.4, slider: [0, 2], help: "How far above the spot they start." }),
  ahead: field.number({ ...metres, min: -100, slider: [-2, 2], help: "How far along the heading they start." }),
};

const SHAKE_FIELDS = {
  strength: field.number({
    ...metres,
    max: 2,
    slider: [0, 0.5],
    step: 0.01,
    help: "How far the camera is thrown at first. At 0 it keeps still.",
  }),
  seconds: field.duration({
    default: 0.25,
    min: 0.05,
    max: 10,
    slider: [0.05, 2],
    help: "How long it takes to settle.",
  }),
};

const PRESETS = ["pickup", "hit", "shot", "step", "door", "jump", "swish", "blast", "spook", "beep"] as const;

export type SoundPreset = (typeof PRESETS)[number];

const semitones = { min: -48, max: 48, unit: "semitones", slider: [-24, 24], step: 1 } as const;

const SOUND_FIELDS = {
  file: field.asset({ of: "sound", help: "A WAV, MP3 or Ogg file. It plays in place of the preset." }),
  preset: field.choice(["none", ...PRESETS], { help: "A synthesised sound. To make your own, start from beep." }),
  volume: field.number({ ...fraction, default: 0.6, help: "It also falls off with the distance from the view." }),
  pitch: field.number({ ...semitones, help: "Higher or lower. 12 is an octave, and plays a file twice as fast." }),
  variation: field.number({
    ...semitones,
    min: 0,
    slider: [0, 6],
    step: 0.5,
    help: "Each play is up to this much higher or lower, so that repeats do not tire the ear.",
  }),
  length: field.number({
    default: 1,
    min: 0.1,
    max: 8,
    unit: "×",
    slider: [0.25, 4],
    step: 0.05,
    help: "Stretches a preset.",
  }),
  slide: field.number({ ...semitones, help: "Bends a preset up or down as it plays." }),
  grit: field.number({ ...fraction, help: "Mixes noise into a preset." }),
  repeat: field.duration({
    max: 600,
    slider: [0, 2],
    help: "The time from one play to the next, while a state holds the cue. At 0 it plays once.",
  }),
};

const CUE_FIELDS = {
  clip: field.text({
    vocabulary: "clip",
    suggestions: ["idle", "move", "hit", "stunned"],
    help: "A clip of the look of whoever it plays on. A look without that clip shows what it would anyway.",
  }),
  seconds: field.duration({
    max: 600,
    slider: [0, 3],
    help: "How long the clip and a stream last, unless a state holds the cue. At 0 the clip plays through once, and a stream flows for a second.",
  }),
  particles: field.record(PARTICLE_FIELDS, { help: "Sparks, dust or smoke." }),
  shake: field.record(SHAKE_FIELDS, { help: "Shakes the camera, unless the player's system asks for reduced motion." }),
  sound: field.record(SOUND_FIELDS, { help: "A file, or a synthesised sound." }),
};

export const cueKind: DocumentKind = {
  kind: "cue",
  title: "Cue",
  help: "What is seen and heard: a clip, particles, a shake and a sound. It never changes what happens.",
  fields: CUE_FIELDS,
};

export interface Cue extends FilledFields<typeof CUE_FIELDS> {
  readonly id: string;
}

const read = new WeakMap<Document, Cue>();

/** By id or `cue:id`. It is the same object for as long as the document is. */
export function readCue(project: Project, text: unknown): Cue | undefined {
  const document = project.documents.get(project.resolve("cue", text) ?? "");
  if (!document) return undefined;
  const cue = read.get(document) ?? { ...fillFields(CUE_FIELDS, document), id: document.id };
  read.set(document, cue);
  return cue;
}
