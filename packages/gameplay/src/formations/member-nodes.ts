import {
  clamp,
  definersFor,
  distanceInSpace,
  type Entity,
  field,
  NONE,
  type NodeDefinition,
  remember,
  Status,
  TICKS_PER_SECOND,
  vectorLength,
  wrapDegrees,
} from "@rehearse/bt-core";
import { headingOf, type Slot, slotFor } from "../entities/index.ts";
import { NO_CLAIM } from "../movement/index.ts";
import { createWay } from "../navigation/index.ts";
import { amongComrades, type Velocity } from "./passing.ts";
import { type FormationsHost, type Place, positionOf } from "./squads.ts";

const { defineAction } = definersFor<FormationsHost>();

/** It closes on its slot at this many times the distance a second, so it slows as it arrives. */
const ARRIVAL_RATE = 5;
/** Slower than this many metres a second, it stands. */
const STANDING = 0.02;
/** Further than this many metres from its slot, it looks where it is going. */
const ALIGN_WITHIN = 1;

const way = createWay();

/** The velocity that follows `way` to the place, and moves with the place once that is in a straight line. */
function arrival({ entities }: FormationsHost, slot: Slot, place: Place): Velocity {
  const { x, y } = entities.body;
  const rate = way.last ? ARRIVAL_RATE : TICKS_PER_SECOND;
  return {
    x: (way.x - x[slot]) * rate + (way.last ? place.velocityX : 0),
    y: (way.y - y[slot]) * rate + (way.last ? place.velocityY : 0),
  };
}

function bearing({ entities }: FormationsHost, from: Entity, to: Entity, within: number): number | undefined {
  if (to === NONE) return undefined;
  const [a, b] = [positionOf(entities, from), positionOf(entities, to)];
  const far = distanceInSpace(a, b);
  return far > 0 && far <= within ? headingOf(b.x - a.x, b.y - a.y) : undefined;
}

const keepSlot = defineAction({
  type: "keepSlot",
  group: "Squads",
  help: "Walks to the agent's slot by a path, stays on it, and turns as the slot does or towards a target. It runs until it is halted. Fails without a squad that holds a pattern, or without a way to the slot.",
  keywords: ["squad", "formation", "follow", "member", "arrive", "align", "fall in"],
  params: {
    speed: field.number({
      default: 1.25,
      min: 0,
      max: 100,
      unit: "×",
      slider: [0, 3],
      step: 0.05,
      help: "The most that it hurries, times the actor's own speed.",
    }),
    face: field.expression("entity", { help: "Whom it faces when fighting, such as nearestEnemy()." }),
    within: field.number({
      default: 6,
      min: 0,
      unit: "m",
      slider: [0, 20],
      step: 0.5,
      label: "Face within",
      help: "While the target is further off, or none, it aligns with its slot.",
    }),
    turnRate: field.number({
      default: 360,
      min: 0,
      unit: "°/s",
      slider: [30, 1080],
      step: 10,
      help: "The fastest that it turns.",
    }),
  },
  memory: { claim: remember.number() },
  tick({ host, self, now, params, memory, fail }) {
    const { entities, squads, motion, navigation } = host;
    const slot = slotFor(self);
    const squad = squads.squadOf(slot);
    if (!squad) return fail("it is in no squad");
    if (!squads.isHolding(squad, now)) return fail("its squad holds no formation");
    const place = squads.placeOf(slot, now);
    // A newcomer gets its slot at the end of the tick.
    if (!place) return Status.Running;
    const found = navigation.wayTo(slot, place, way);
    if (found === "unreachable") return fail("there is no way to its slot");
    if (memory.claim === NO_CLAIM) memory.claim = motion.claim(slot);
    if (!motion.holds(slot, memory.claim)) return fail("another node has taken over moving the agent");

    const top = host.effects.topSpeed(slot) * params.speed;
    const velocity =
      found === "found" ? amongComrades(host, slot, arrival(host, slot, place), top, way.left) : { x: 0, y: 0 };
    const moves = vectorLength(velocity.x, velocity.y) >= STANDING;
    motion.steer(slot, moves ? velocity.x : 0, moves ? velocity.y : 0);
    const own = moves && way.left > ALIGN_WITHIN ? headingOf(velocity.x, velocity.y) : place.heading;
    const by = wrapDegrees((bearing(host, self, params.face, params.within) ?? own) - entities.body.heading[slot]);
    motion.drive.turn[slot] = clamp(by * TICKS_PER_SECOND, -params.turnRate, params.turnRate);
    motion.drive.facedAt[slot] = now;
    return Status.Running;
  },
  end: ({ host, self, memory }) => host.motion.release(slotFor(self), memory.claim),
  sketch({ host: { entities, squads }, self, now }, pen) {
    const place = squads.placeOf(slotFor(self), now);
    if (!place) return;
    const [from, at] = [positionOf(entities, self), { x: place.x, y: place.y, z: place.z }];
    pen.draw({ shape: "circle", at, radius: entities.actorAt(slotFor(self)).radius });
    pen.draw({ shape: "line", from, to: at, faint: true });
    pen.say(`${squads.kits.get(self)?.role || "slot"}, ${distanceInSpace(from, at).toFixed(1)} m off`);
  },
});

const leaveSquad = defineAction({
  type: "leaveSquad",
  group: "Squads",
  help: "Gives up the agent's slot as a death would, and succeeds. It keeps its role and its weapon.",
  keywords: ["desert", "formation", "break ranks", "rout"],
  tick({ host, self }) {
    host.squads.leave(slotFor(self));
    return Status.Success;
  },
});

export const memberNodes: readonly NodeDefinition<FormationsHost>[] = [keepSlot, leaveSquad];
