import {
  definersFor,
  type Entity,
  type Fields,
  field,
  type LeafContext,
  NONE,
  type NodeDefinition,
  remember,
  Status,
  vectorLength,
} from "@rehearse/bt-core";
import { PAYLOAD_FIELDS, SIDE_FIELD } from "../actors/index.ts";
import { assertFinite, attackerFor, overlaps, reachOf, type Slot, slotFor, type Zone } from "../entities/index.ts";
import { onOneFloor } from "../level/index.ts";
import type { CombatHost } from "./combat.ts";
import { awayFrom, canHit, dealHit, isOpenTo, limitOf, noteStruck, victims } from "./striking.ts";

const { defineAction } = definersFor<CombatHost>();

const metres = { min: 0, max: 1000, unit: "m", slider: [0, 8], step: 0.05 } as const;
const degrees = { min: 0, max: 360, unit: "°", slider: [0, 360], step: 5 } as const;
const range = field.number({ ...metres, default: 1.5, help: "From the agent's centre to the victim's body." });

const STRIKE_FIELDS = {
  ...PAYLOAD_FIELDS,
  side: SIDE_FIELD,
  lasts: field.boolean({
    label: "Until halted",
    help: "It keeps running, follows the agent, and hits whoever comes into it, each once.",
  }),
  mustHit: field.boolean({ label: "Fail on a miss", help: "An instant hit fails if it finds nobody." }),
};

const SWEEP = { sweep: remember.number() };
type Striker<Own = unknown> = LeafContext<CombatHost, Own & typeof STRIKE_FIELDS, typeof SWEEP>;

/** Where a node strikes on this tick, and at most how many, or only whom. */
interface Aim {
  readonly zone: Zone;
  readonly most: number;
  readonly only?: Entity;
}

/** Those that a zone reaches, nearest first. */
function victimsOf({ host, self, params, memory }: Striker, { zone, only }: Aim): Slot[] {
  const { entities, combat } = host;
  const { x, y, z } = entities.body;
  const slot = slotFor(self);
  const far = (other: Slot): number => vectorLength(x[other] - zone.x, y[other] - zone.y);
  const inside: Slot[] = [];
  const consider = (other: Slot): void => {
    const { radius } = entities.actorAt(other);
    if (onOneFloor(zone.z, z[other]) && overlaps(zone, x[other], y[other], radius)) inside.push(other);
  };
  if (only === undefined) entities.near(slot, far(slot) + reachOf(zone), consider);
  else if (only !== NONE) consider(slotFor(only));
  const { side } = params;
  const struck = combat.struckBy(memory.sweep);
  return inside
    .filter((other) => canHit(entities, slot, other, side, struck) && isOpenTo(host, zone, other))
    .sort((a, b) => far(a) - far(b) || a - b);
}

function strike(context: Striker, aim: Aim): Status {
  const { host, self, params, memory } = context;
  const { zone, most } = aim;
  const room = Math.max(0, most - host.combat.struckBy(memory.sweep).length);
  const hit = victimsOf(context, aim).slice(0, room);
  for (const other of hit) {
    const heading = zone.shape === "box" ? zone.heading : awayFrom(host.entities, zone.x, zone.y, other, zone.heading);
    dealHit(host, slotFor(self), other, params, heading);
  }
  noteStruck(host, memory.sweep, hit);
  const attacker = attackerFor(host.entities, self);
  host.happenings.push({ type: "strike", entity: self, attacker, zone, sweep: memory.sweep, victims: hit.length });
  if (params.lasts) return hit.length >= room ? Status.Success : Status.Running;
  return hit.length === 0 && params.mustHit ? context.fail("it hit nobody") : Status.Success;
}

interface Shape<Own extends Fields> {
  readonly type: string;
  readonly title: string;
  readonly help: string;
  readonly label: string;
  readonly keywords: readonly string[];
  readonly params: Own;
  aim(context: Striker<Own>): Aim;
}

function defineShape<Own extends Fields>({
  aim,
  help,
  keywords,
  params,
  ...names
}: Shape<Own>): NodeDefinition<CombatHost> {
  return defineAction({
    ...names,
    group: "Combat",
    help: `${help} It succeeds at once, unless it lasts until halted. Walls and other floors shield a victim, and the hit lands on the next tick.`,
    keywords: ["attack", "damage", "strike", "hurt", ...keywords],
    params: { ...params, ...STRIKE_FIELDS },
    memory: SWEEP,
    start({ host, memory }) {
      memory.sweep = ++host.combat.sweepsBegun;
    },
    tick: (context) => strike(context as Striker, aim(context as Striker<Own>)),
    end({ host, memory }) {
      host.combat.sweeps.delete(memory.sweep);
    },
  });
}

function stanceOf({ host, self }: Pick<Striker, "host" | "self">): Pick<Zone, "x" | "y" | "z" | "heading"> {
  const { x, y, z, heading } = host.entities.body;
  const slot = slotFor(self);
  return { x: x[slot], y: y[slot], z: z[slot], heading: heading[slot] };
}

const hitArc = defineShape({
  type: "hitArc",
  title: "Hit in an arc",
  help: "Hits all whose bodies reach into an arc in front of the agent.",
  label: "Hit in a {angle} arc for {amount}",
  keywords: ["swing", "slash", "cone", "cleave"],
  params: { range, angle: field.number({ ...degrees, default: 120, help: "The arc's whole width." }), victims },
  aim: ({ host, self, params }) => ({
    zone: { ...stanceOf({ host, self }), shape: "arc", radius: params.range, angle: params.angle },
    most: limitOf(params.victims),
  }),
});

const hitCircle = defineShape({
  type: "hitCircle",
  title: "Hit in a circle",
  help: "Hits all whose bodies reach into a circle, and knocks them away from its middle.",
  label: "Hit within {radius} for {amount}",
  keywords: ["area", "blast", "explosion", "slam", "aoe"],
  params: {
    radius: field.number({ ...metres, default: 2, help: "From the middle to the victim's body." }),
    at: field.expression("point", { default: { expr: "self" }, help: "The middle: a point or an entity." }),
    victims,
  },
  aim({ host, self, params }) {
    const middle = { ...params.at };
    assertFinite(middle);
    host.navigation.raise(middle);
    return {
      zone: { ...stanceOf({ host, self }), ...middle, shape: "arc", radius: params.radius, angle: 360 },
      most: limitOf(params.victims),
    };
  },
});

const hitBox = defineShape({
  type: "hitBox",
  title: "Hit in a box",
  help: "Hits all whose bodies reach into a box in front of the agent, and knocks them straight ahead.",
  label: "Hit in a {length} box for {amount}",
  keywords: ["thrust", "stab", "beam", "line", "rectangle"],
  params: {
    length: field.number({ ...metres, default: 2, help: "From the agent's centre to the far end." }),
    width: field.number({ ...metres, default: 1, help: "From one side to the other." }),
    victims,
  },
  aim: ({ host, self, params }) => ({
    zone: { ...stanceOf({ host, self }), shape: "box", length: params.length, width: params.width },
    most: limitOf(params.victims),
  }),
});

const hitTarget = defineShape({
  type: "hitTarget",
  title: "Hit one target",
  help: "Hits one target, if its body reaches into an arc in front of the agent. A target that is none is a miss.",
  label: "Hit {target} for {amount}",
  keywords: ["single", "bite", "swing"],
  params: {
    target: field.expression("entity", { default: { expr: "nearestEnemy()" }, help: "Who is hit." }),
    range,
    angle: field.number({ ...degrees, default: 360, help: "The whole width of the arc in which it must be." }),
  },
  aim: ({ host, self, params }) => ({
    zone: { ...stanceOf({ host, self }), shape: "arc", radius: params.range, angle: params.angle },
    most: 1,
    only: params.target,
  }),
});

export const shapeNodes: readonly NodeDefinition<CombatHost>[] = [hitArc, hitCircle, hitBox, hitTarget];
