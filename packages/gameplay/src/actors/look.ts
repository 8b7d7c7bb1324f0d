import { type FilledFields, field } from "@rehearse/bt-core";

const CLIP_FIELDS = {
  from: field.number({ integer: true, min: 0, help: "The first frame. Frames count from 0, row by row." }),
  to: field.number({ integer: true, min: 0, help: "The last frame. Left out, the clip is its first frame alone." }),
  fps: field.number({
    label: "Rate",
    default: 8,
    min: 0.1,
    max: 120,
    slider: [1, 30],
    step: 1,
    unit: "fps",
    help: "Frames a second.",
  }),
  loop: field.boolean({ default: true, help: "Starts again at the end. Otherwise it stays on its last frame." }),
};

const sheetSide = { default: 1, min: 1, max: 256, integer: true, slider: [1, 16] } as const;

export const LOOK_FIELDS = {
  image: field.asset({ help: "A picture or a sprite sheet. Without one, a plain shape stands in." }),
  color: field.color({ label: "Colour", help: "Tints the image, or colours the plain shape." }),
  scale: field.number({
    default: 1,
    min: 0.01,
    max: 1000,
    slider: [0.2, 5],
    step: 0.05,
    unit: "m",
    help: "The drawn width.",
  }),
  height: field.number({
    min: 0,
    max: 1000,
    slider: [0, 5],
    step: 0.05,
    unit: "m",
    help: "The drawn height. At 0 the picture keeps its proportions.",
  }),
  pivot: field.point({
    default: [0.5, 0.5],
    unit: "",
    help: "The spot of the frame that stands on the position, from (0, 0) at the top left to (1, 1).",
  }),
  body: field.point({
    default: [1, 1],
    unit: "",
    help: "How much of the frame's width, and of its height above the pivot, the figure fills at rest. Its shadow and health bar follow this, where frames leave room for a swing.",
  }),
  facing: field.choice(["flip", "rotate", "none"], {
    help: "How it shows its heading: mirrored when it heads left, turned, or not at all. Draw it facing right.",
  }),
  spin: field.number({ unit: "°/s", slider: [-1440, 1440], step: 10, help: "Turns the picture all the time." }),
  hover: field.number({ min: 0, unit: "m", slider: [0, 2], step: 0.05, help: "How high it floats above its shadow." }),
  visible: field.boolean({ default: true, help: "Turn it off for what only the debug overlays should show." }),
  shadow: field.boolean({ default: true, help: "Casts a shadow on the floor." }),
  sheet: field.record(
    {
      columns: field.number({ ...sheetSide, help: "Frames across." }),
      rows: field.number({ ...sheetSide, help: "Frames down." }),
    },
    { help: "Cuts the image into frames of one size." },
  ),
  clips: field.map(field.record(CLIP_FIELDS), {
    vocabulary: "clip",
    declares: "agent",
    help: "Named runs of frames. Those named idle, move, hit and stunned play by themselves, and a node can play any.",
  }),
};

export type Look = FilledFields<typeof LOOK_FIELDS>;
export type Clip = FilledFields<typeof CLIP_FIELDS>;

export function frameCount({ from, to }: Clip): number {
  return Math.max(1, to - from + 1);
}

/** The frame of the sheet that a clip shows some seconds after it began. */
export function frameAt(clip: Clip, seconds: number): number {
  const passed = Math.floor(Math.max(0, seconds) * clip.fps);
  return clip.from + (clip.loop ? passed % frameCount(clip) : Math.min(passed, frameCount(clip) - 1));
}
