import {
  cos,
  defineAction,
  type Fields,
  field,
  type NodeDefinition,
  type ParamsOf,
  RADIANS_PER_DEGREE,
  sin,
} from "@rehearse/bt-core";
import { ROLE } from "./kind.ts";
import { giveSlots, placeInRank } from "./laying-out.ts";
import { createSlot, type Offset } from "./slot.ts";

export const METRES = { unit: "m", min: -1000, max: 1000, slider: [-10, 10], step: 0.05 } as const;
export const DEGREES = { unit: "°", min: -3600, max: 3600, slider: [-180, 180], step: 5 } as const;

const apart = { ...METRES, default: 1.5, min: 0.1, slider: [0.5, 5] } as const;
const spacing = field.number({ ...apart, help: "From one slot to the next." });

const PLACE_FIELDS = {
  ahead: field.number({ ...METRES, help: "Forwards. Below 0 is backwards." }),
  right: field.number({ ...METRES, help: "To the right. Below 0 is to the left." }),
  turn: field.number({ ...DEGREES, help: "Turns its member to the right." }),
  role: field.text({ ...ROLE, help: "What it is for." }),
};

const ADJUSTMENT_FIELDS = {
  slot: field.number({ default: 1, min: 1, integer: true, help: "Its number in the shape, from 1." }),
  ...PLACE_FIELDS,
};

const adjustments = field.list(field.record(ADJUSTMENT_FIELDS), {
  help: "Changes to single slots, which the slot view writes. Each holds at every head count that has its slot.",
});

type Place = Offset & { readonly turn?: number };

interface Shape<Params> {
  readonly type: string;
  readonly title: string;
  readonly label: string;
  readonly help: string;
  readonly keywords: readonly string[];
  readonly params: Params;
  /** Gives the place of each slot, by its index. */
  readonly places: (params: ParamsOf<Params>, count: number) => (index: number) => Place;
}

export function defineShape<Params extends Fields>({ places, params, ...description }: Shape<Params>): NodeDefinition {
  return defineAction<{ adjustments: typeof adjustments }>({
    ...description,
    usedIn: "formation",
    group: "Shapes",
    params: { ...params, adjustments },
    tick: (context) =>
      giveSlots(context, (count) => {
        const placeOf = places(context.params as unknown as ParamsOf<Params>, count);
        const changes = context.params.adjustments;
        return Array.from({ length: count }, (_, index) => {
          let place = { turn: 0, role: "", ...placeOf(index) };
          for (const { slot, ahead, right, turn, role } of changes) {
            if (slot !== index + 1) continue;
            place = {
              ahead: place.ahead + ahead,
              right: place.right + right,
              turn: place.turn + turn,
              role: role || place.role,
            };
          }
          return createSlot(index + 1, place);
        });
      }),
  });
}

const vShape = defineShape({
  type: "vShape",
  title: "V",
  label: "V of {angle}",
  help: "Its tip is on the anchor, and the other slots go to the right and the left arm in turn.",
  keywords: ["wedge", "arrow", "chevron", "vee"],
  params: {
    spacing,
    angle: field.number({
      ...DEGREES,
      default: 90,
      min: 10,
      max: 350,
      slider: [30, 330],
      help: "Between the arms. Above 180° they reach forwards.",
    }),
  },
  places({ spacing, angle }) {
    const back = cos((angle / 2) * RADIANS_PER_DEGREE) * spacing;
    const out = sin((angle / 2) * RADIANS_PER_DEGREE) * spacing;
    return (index) => ({ ahead: 0 - Math.ceil(index / 2) * back, right: placeInRank(index, 1) * out });
  },
});

const circleShape = defineShape({
  type: "circleShape",
  title: "Circle",
  label: "Circle of {radius}",
  help: "Slots spread evenly round the anchor. The first is in front, and the others go to the right and the left in turn.",
  keywords: ["ring", "surround", "guard"],
  params: {
    radius: field.number({ ...apart, default: 2, slider: [0.5, 10], help: "The least. It grows to keep the spacing." }),
    spacing: field.number({ ...apart, default: 1.2, help: "The least from one slot to the next." }),
    facing: field.choice(["outwards", "inwards", "ahead"], { help: "Where its members look." }),
  },
  places({ radius, spacing, facing }, count) {
    const out = count < 2 ? radius : Math.max(radius, spacing / 2 / sin(Math.PI / count));
    return (index) => {
      const degrees = (placeInRank(index, 1) * 360) / count;
      const turn = { outwards: degrees, inwards: degrees + 180, ahead: 0 }[facing];
      return { ahead: cos(degrees * RADIANS_PER_DEGREE) * out, right: sin(degrees * RADIANS_PER_DEGREE) * out, turn };
    };
  },
});

const lineShape = defineShape({
  type: "lineShape",
  title: "Line",
  label: "Line, {spacing} apart",
  help: "One rank, with its middle on the anchor. Slots count from the middle outwards.",
  keywords: ["row", "rank", "abreast", "wall"],
  params: { spacing },
  places:
    ({ spacing }, count) =>
    (index) => ({ ahead: 0, right: placeInRank(index, count) * spacing }),
});

const columnShape = defineShape({
  type: "columnShape",
  title: "Column",
  label: "Column, {spacing} apart",
  help: "Single file, from the anchor backwards.",
  keywords: ["file", "queue", "convoy"],
  params: { spacing },
  places:
    ({ spacing }) =>
    (index) => ({ ahead: 0 - index * spacing, right: 0 }),
});

const gridShape = defineShape({
  type: "gridShape",
  title: "Grid",
  label: "Grid, {columns} abreast",
  help: "Ranks from the anchor backwards. Each is filled before the next, and the last is centred.",
  keywords: ["block", "square", "ranks", "phalanx", "box"],
  params: {
    columns: field.number({ default: 4, min: 1, max: 1000, integer: true, slider: [1, 12], help: "Slots in a rank." }),
    spacing: field.number({ ...apart, help: "From side to side." }),
    depth: field.number({ ...apart, help: "From one rank to the next." }),
  },
  places:
    ({ columns, spacing, depth }, count) =>
    (index) => {
      const rank = Math.floor(index / columns);
      const abreast = Math.min(columns, count - rank * columns);
      return { ahead: 0 - rank * depth, right: placeInRank(index % columns, abreast) * spacing };
    },
});

/** The type of the one shape whose slots are listed, and so need no adjustments. */
export const PLACED_SLOTS = "placedSlots";

const placedSlots = defineAction({
  type: PLACED_SLOTS,
  usedIn: "formation",
  group: "Shapes",
  title: "Hand-placed slots",
  help: "The slots of a list, filled in its order. It gives no more than it lists.",
  keywords: ["custom", "manual", "points", "free"],
  params: {
    slots: field.list(field.record(PLACE_FIELDS), { default: [{}], help: "A double click in the slot view adds one." }),
  },
  tick: (context) =>
    giveSlots(context, (count) =>
      context.params.slots.slice(0, count).map((place, index) => createSlot(index + 1, place)),
    ),
});

export const shapes = [vShape, circleShape, lineShape, columnShape, gridShape, placedSlots];
