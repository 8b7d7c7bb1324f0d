import { defineComposite, defineDecorator, field, vectorLength } from "@rehearse/bt-core";
import { ROLE } from "./kind.ts";
import { askInput, giveSlots, isTaken, mayRetry } from "./laying-out.ts";
import { DEGREES, METRES } from "./shapes.ts";
import { mirrorSlot, type PatternSlot, rotateSlot } from "./slot.ts";

const transform = { usedIn: "formation", group: "Transforms" } as const;

const offsetSlots = defineDecorator({
  ...transform,
  type: "offsetSlots",
  title: "Offset",
  label: "Offset {ahead} ahead, {right} right",
  help: "Moves the slots of its input.",
  keywords: ["move", "shift", "translate", "behind"],
  params: {
    ahead: field.number({ ...METRES, help: "Below 0 is backwards." }),
    right: field.number({ ...METRES, help: "Below 0 is to the left." }),
  },
  tick: (context) =>
    giveSlots(context, (count) => {
      const { ahead, right } = context.params;
      return askInput(context, 0, count)?.map((slot) => ({
        ...slot,
        ahead: slot.ahead + ahead,
        right: slot.right + right,
      }));
    }),
});

const rotateSlots = defineDecorator({
  ...transform,
  type: "rotateSlots",
  title: "Rotate",
  label: "Rotate by {angle}",
  help: "Turns the slots of its input about the anchor, and their members with them.",
  keywords: ["turn", "spin", "orbit"],
  params: {
    angle: field.number({
      ...DEGREES,
      min: -1e9,
      max: 1e9,
      default: 45,
      help: "To the right. time() * 30 makes it spin.",
    }),
  },
  tick: (context) =>
    giveSlots(context, (count) => {
      const { angle } = context.params;
      return askInput(context, 0, count)?.map((slot) => rotateSlot(slot, angle));
    }),
});

/** Each slot and then its image, unless a slot is there already. */
function withImages(slots: readonly PatternSlot[], sideways: boolean): PatternSlot[] {
  return slots.flatMap((slot) => {
    const image = mirrorSlot(slot, sideways);
    return isTaken(slots, image) ? [slot] : [slot, image];
  });
}

const mirrorSlots = defineDecorator({
  ...transform,
  type: "mirrorSlots",
  title: "Mirror",
  label: "Mirror {swap}",
  help: "Reflects the slots of its input through the anchor, to make two wings of one or to turn a pattern over.",
  keywords: ["flip", "reflect", "symmetry", "wings"],
  params: {
    swap: field.choice(["left and right", "front and back"], { help: "Which sides change places." }),
    both: field.boolean({
      default: true,
      label: "Keep the original",
      help: "The slots and their images share the head count. A slot that is its own image is not doubled.",
    }),
  },
  tick: (context) =>
    giveSlots(context, (count) => {
      const sideways = context.params.swap === "left and right";
      if (!context.params.both) return askInput(context, 0, count)?.map((slot) => mirrorSlot(slot, sideways));
      for (let wanted = Math.ceil(count / 2); ; ) {
        const half = askInput(context, 0, wanted);
        if (!half) return undefined;
        const slots = withImages(half, sideways);
        if (slots.length >= count || half.length < wanted || !mayRetry()) return slots.slice(0, count);
        wanted += Math.ceil((count - slots.length) / 2);
      }
    }),
});

/** The lowest get the role. */
const RANKINGS = {
  all: () => 0,
  "the front": ({ ahead }: PatternSlot) => -ahead,
  "the back": ({ ahead }: PatternSlot) => ahead,
  "the outside": ({ ahead, right }: PatternSlot) => -vectorLength(ahead, right),
  "the inside": ({ ahead, right }: PatternSlot) => vectorLength(ahead, right),
};

const giveRole = defineDecorator({
  ...transform,
  type: "giveRole",
  title: "Give a role",
  label: "Give {role} to {to}",
  help: "Gives a role to slots of its input. A slot that has a role keeps it, so an outer node gives to the rest.",
  keywords: ["assign", "class", "weapon", "job"],
  params: {
    role: field.text({ ...ROLE, required: true, help: "One of the formation's roles, or the role of an actor." }),
    to: field.choice(Object.keys(RANKINGS) as (keyof typeof RANKINGS)[], { help: "Which slots get it." }),
    share: field.number({
      default: 50,
      min: 0,
      max: 100,
      unit: "%",
      step: 5,
      help: "How much of the input the front, back, outside or inside is, rounded up to whole slots.",
    }),
  },
  tick: (context) =>
    giveSlots(context, (count) => {
      const { role, to, share } = context.params;
      const slots = askInput(context, 0, count);
      if (!slots) return undefined;
      // In millimetres, so that slots which are level but for rounding keep their order.
      const rank = (slot: PatternSlot): number => Math.round(RANKINGS[to](slot) * 1000);
      const many = to === "all" ? slots.length : Math.ceil((slots.length * share) / 100);
      const chosen = new Set(slots.toSorted((a, b) => rank(a) - rank(b)).slice(0, many));
      return slots.map((slot) => (slot.role === "" && chosen.has(slot) ? { ...slot, role } : slot));
    }),
});

interface Claim {
  readonly fixed: number;
  readonly share: number;
  /** The most that the input turned out to have. */
  most: number;
  count: number;
}

/** One at a time to whoever is furthest below its share (Sainte-Laguë), so no input shrinks as the head count grows. */
function shareOut(count: number, claims: readonly Claim[]): void {
  let left = count;
  for (const claim of claims) {
    claim.count = Math.min(claim.fixed, claim.most, left);
    left -= claim.count;
  }
  const need = ({ fixed, share, most, count }: Claim): number => (count < most ? share / (count - fixed + 0.5) : 0);
  for (; left > 0; left--) {
    const neediest = claims.reduce((best, claim) => (need(claim) > need(best) ? claim : best));
    if (!(need(neediest) > 0)) return;
    neediest.count++;
  }
}

const mergeSlots = defineComposite({
  ...transform,
  type: "mergeSlots",
  title: "Merge",
  help: "Joins the slots of its inputs. Each takes its fixed number, from the top down, and the rest of the head count is divided by their shares. What one has no slots for goes to the others.",
  keywords: ["combine", "join", "union", "group"],
  params: {
    fixed: field.perChild(field.number({ min: 0, integer: true, slider: [0, 10] }), {
      help: "How many each input takes before any are shared. A lone leader has 1, and a share of 0.",
    }),
    shares: field.perChild(field.number({ default: 1, min: 0, max: 1000, slider: [0, 5], step: 0.5 }), {
      help: "Each input's part of the rest. With 2 and 1, the first gets twice as many.",
    }),
  },
  tick: (context) =>
    giveSlots(context, (count) => {
      const { fixed, shares } = context.params;
      const claims = Array.from(
        { length: context.childCount },
        (_, child): Claim => ({ fixed: fixed(child), share: shares(child), most: count, count: 0 }),
      );
      for (;;) {
        shareOut(count, claims);
        const slots: PatternSlot[] = [];
        let short = false;
        for (const [child, claim] of claims.entries()) {
          const given = askInput(context, child, claim.count);
          if (!given) return undefined;
          slots.push(...given);
          if (given.length === claim.count) continue;
          claim.most = given.length;
          short = true;
        }
        if (!short || !mayRetry()) return slots;
      }
    }),
});

export const transforms = [offsetSlots, rotateSlots, mirrorSlots, giveRole, mergeSlots];
