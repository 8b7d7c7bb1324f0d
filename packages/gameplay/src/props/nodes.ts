import { definersFor, field, NONE, type NodeDefinition, Status } from "@rehearse/bt-core";
import { slotFor } from "../entities/index.ts";
import { dropFault, EMPTY_HANDED, findGrabbable, GRIP_EVENTS, holdDistanceOf, letGo, takeHold } from "./grip.ts";
import type { PropsHost } from "./props.ts";
import { turned } from "./shapes.ts";
import { FASTEST_PROP } from "./system.ts";

const { defineAction } = definersFor<PropsHost>();

const grab = defineAction({
  type: "grab",
  title: "Grab a prop",
  group: "Grabbing",
  help: 'Casts a ray along the heading, takes hold of the first prop on it, and succeeds. The prop stays held until it is dropped, thrown or snagged. Both are sent the event "grabbed". Fails if there is no prop that is free to take.',
  keywords: ["pick up", "carry", "hold", "lift", "physics", "ray"],
  events: GRIP_EVENTS,
  params: { store: field.key({ types: ["entity"], label: "Store in", help: "A key that takes the prop." }) },
  tick({ host, self, params, fail }) {
    const found = findGrabbable(host, slotFor(self));
    if (typeof found === "string") return fail(found);
    takeHold(host, slotFor(self), found);
    params.store?.set(host.entities.body.entity[found.prop]);
    return Status.Success;
  },
});

const dropProp = defineAction({
  type: "dropProp",
  title: "Drop the prop",
  group: "Grabbing",
  help: 'Lets go of the prop, which keeps its motion, and succeeds. Both are sent the event "dropped". Fails in the air, over a drop, and while the prop\'s own condition does not hold.',
  keywords: ["release", "let go", "put down"],
  params: { always: field.boolean({ help: "It lets go whatever the conditions, as a stun would make it." }) },
  tick({ host, self, params, fail }) {
    const fault = dropFault(host, slotFor(self));
    if (fault && (fault === EMPTY_HANDED || !params.always)) return fail(fault);
    letGo(host, slotFor(self), "dropped");
    return Status.Success;
  },
});

/** In kilograms. */
const EASY_MASS = 10;

const throwProp = defineAction({
  type: "throwProp",
  title: "Throw the prop",
  group: "Grabbing",
  help: 'Hurls the prop along the heading, and succeeds. Both are sent the event "thrown". Fails if it holds none.',
  label: "Throw the prop at {speed}",
  keywords: ["toss", "hurl", "fling", "launch"],
  params: {
    speed: field.number({
      default: 9,
      min: 0,
      max: FASTEST_PROP,
      unit: "m/s",
      slider: [0, 20],
      step: 0.5,
      help: `For a prop of up to ${EASY_MASS} kg. A heavier one gets the same energy, so four times that mass flies half as fast.`,
    }),
    rise: field.number({
      default: 3,
      min: 0,
      max: FASTEST_PROP,
      unit: "m/s",
      slider: [0, 8],
      step: 0.5,
      help: "Its upward speed, likewise.",
    }),
  },
  tick({ host, self, params: { speed, rise }, fail }) {
    const { entities, props } = host;
    const held = props.heldBy(slotFor(self));
    if (held === NONE) return fail(EMPTY_HANDED);
    if (!Number.isFinite(speed + rise)) throw new Error("The speeds must be finite. Check their expressions.");
    const prop = slotFor(held);
    const share = Math.min(1, Math.sqrt(EASY_MASS / entities.actorAt(prop).prop.mass));
    const { x, y } = turned({ x: speed * share, y: 0 }, entities.body.heading[slotFor(self)]);
    letGo(host, slotFor(self), "thrown");
    [props.motion.velocityX[prop], props.motion.velocityY[prop], props.motion.rise[prop]] = [x, y, rise * share];
    return Status.Success;
  },
});

const changeHoldDistance = defineAction({
  type: "changeHoldDistance",
  title: "Change the hold distance",
  group: "Grabbing",
  help: "Holds the prop further off or nearer, as far as the arm allows, and succeeds. Fails if it holds none.",
  label: "Change the hold distance by {by}",
  keywords: ["wheel", "push", "pull", "extend", "reel", "scroll"],
  params: {
    by: field.number({
      default: 0.25,
      min: -100,
      max: 100,
      unit: "m",
      slider: [-1, 1],
      step: 0.05,
      help: "Below 0 it comes nearer.",
    }),
  },
  tick({ host, self, params: { by }, fail }) {
    const slot = slotFor(self);
    const held = host.props.heldBy(slot);
    if (held === NONE) return fail(EMPTY_HANDED);
    host.props.grip.extension[slot] =
      holdDistanceOf(host, slot, by || 0) - host.entities.actorAt(slotFor(held)).prop.holdDistance;
    return Status.Success;
  },
});

export const propNodes: readonly NodeDefinition<PropsHost>[] = [grab, dropProp, throwProp, changeHoldDistance];
