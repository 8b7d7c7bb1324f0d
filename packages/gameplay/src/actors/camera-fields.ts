import { field } from "@rehearse/bt-core";

export const CAMERA_FIELDS = {
  film: field.number({
    integer: true,
    min: 0,
    max: 999,
    slider: [0, 36],
    help: "How many photos it can take. Above 0 the actor has a camera.",
  }),
  range: field.number({
    default: 6,
    min: 0.1,
    max: 200,
    unit: "m",
    slider: [1, 15],
    step: 0.1,
    help: "How far the sweep goes.",
  }),
  angle: field.number({
    default: 50,
    min: 0,
    max: 180,
    unit: "°",
    slider: [0, 120],
    step: 1,
    help: "The whole width of the view, round the heading.",
  }),
  sweepRadius: field.number({
    default: 0.3,
    min: 0,
    max: 20,
    unit: "m",
    slider: [0, 2],
    step: 0.05,
    help: "Of the ball that is swept through the view. All that it touches is in the photo.",
  }),
};

export const ANOMALY_FIELDS = {
  active: field.boolean({
    help: "It is an anomaly from the start, for a player with a camera to find. Set anomaly changes that in play.",
  }),
  description: field.text({ help: "What the results say is wrong. Left out, the actor's name." }),
  points: field.number({ default: 100, slider: [0, 500], step: 10, help: "What the first photo of it scores." }),
};
