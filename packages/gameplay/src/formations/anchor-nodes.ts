import {
  type BranchContext,
  cos,
  definersFor,
  type Entity,
  field,
  NONE,
  type NodeDefinition,
  type Pen,
  RADIANS_PER_DEGREE,
  remember,
  Status,
  sin,
  toTicks,
} from "@rehearse/bt-core";
import { headCountFor, layOut, ON_DEATH, PATTERN_PARAMS, type PatternSlot, roleColor } from "@rehearse/steering";
import { metresApart, type Slot, slotFor } from "../entities/index.ts";
import { spawn } from "../spawning/index.ts";
import { type Spot, spotsOnTheGround } from "./placing.ts";
import { type FormationsHost, MOST_MEMBERS, positionOf, type Squad } from "./squads.ts";

const { defineAction, defineCall } = definersFor<FormationsHost>();

const headCount = { min: 0, max: MOST_MEMBERS, integer: true, slider: [1, 20] } as const;

function countOf({ entities, squads }: FormationsHost, anchor: Entity, actor: string): number {
  return squads.membersOf(anchor).filter((member) => entities.actorAt(slotFor(member)).lineage.includes(actor)).length;
}

/** In radians. Its multiples spread evenly round the circle, as the seeds of a sunflower do. */
const GOLDEN_ANGLE = 2.399963229728653;

const muster = defineAction({
  type: "muster",
  group: "Squads",
  help: "Makes members for this agent's squad, round about it, and succeeds. Running it again makes no more, unless it replaces the dead.",
  label: "Muster {count} {actor}",
  keywords: ["squad", "spawn", "formation", "members", "summon"],
  params: {
    actor: field.document("actor", { required: true, help: "What to make. It joins this agent's team." }),
    count: field.number({ ...headCount, default: 5, help: `How many. A squad holds ${MOST_MEMBERS} at most.` }),
    replace: field.boolean({
      label: "Replace the dead",
      help: "Each run brings the squad's members of this actor back up to the count.",
    }),
  },
  memory: { made: remember.number({ lifetime: "agent" }) },
  tick({ host, self, params, memory, fail }) {
    const { entities, squads, navigation } = host;
    const actor = entities.cast.get(params.actor);
    if (!actor) return fail("its actor does not exist");
    const slot = slotFor(self);
    const { x, y, z } = positionOf(entities, self);
    const first = squads.membersOf(self).length;
    const missing = params.count - (params.replace ? countOf(host, self, actor.id) : memory.made);
    for (let index = first; index < first + missing; index++) {
      if (index >= MOST_MEMBERS) return fail(`a squad holds ${MOST_MEMBERS} members at most`);
      const out = entities.actorAt(slot).radius + actor.radius * (1 + 1.3 * Math.sqrt(index));
      const [byX, byY] = [cos(index * GOLDEN_ANGLE) * out, sin(index * GOLDEN_ANGLE) * out];
      const share = navigation.reach(slot, byX, byY);
      const placement = { x: x + byX * share, y: y + byY * share, z, heading: entities.body.heading[slot] };
      squads.join(self, spawn(host, actor, { ...placement, owner: self, team: entities.teamAt(slot) }));
      memory.made++;
    }
    return Status.Success;
  },
});

const recruit = defineAction({
  type: "recruit",
  group: "Squads",
  help: "Takes the nearest of its own team who are in no squad into this agent's squad. Succeeds if the squad then has a member.",
  label: "Recruit {actor} within {range}",
  keywords: ["squad", "gather", "formation", "members", "join", "rally"],
  params: {
    actor: field.document("actor", { required: true, help: "Whom to take. Those that extend it count too." }),
    range: field.number({ default: 10, min: 0, unit: "m", slider: [0, 40], step: 0.5, help: "From centre to centre." }),
    most: field.number({
      ...headCount,
      default: 12,
      label: "At most",
      help: "How many of this actor the squad may have.",
    }),
  },
  tick({ host, self, params: { actor, range, most }, fail }) {
    const { entities, squads } = host;
    const slot = slotFor(self);
    const far = (other: Slot): number => metresApart(entities, slot, other);
    const isFree = (other: Slot): boolean =>
      other !== slot &&
      !squads.squadOf(other) &&
      entities.teamAt(other) === entities.teamAt(slot) &&
      far(other) <= range;
    const size = squads.membersOf(self).length;
    const room = Math.min(most - countOf(host, self, entities.cast.get(actor)?.id ?? ""), MOST_MEMBERS - size);
    const taken = entities
      .roster(actor)
      .filter(isFree)
      .sort((a, b) => far(a) - far(b))
      .slice(0, Math.max(0, room));
    for (const other of taken) squads.join(self, entities.body.entity[other]);
    return size + taken.length > 0 ? Status.Success : fail("there is nobody in range to recruit");
  },
});

const HOLD_PARAMS = {
  ...PATTERN_PARAMS,
  onDeath: field.choice(ON_DEATH, {
    label: "On a death",
    help: "Whether the pattern shrinks, or all keep their slots. A gap lasts until a newcomer fills it or the pattern is switched.",
  }),
  face: field.expression("entity", {
    help: "Whom the pattern faces. While that is none, it faces as this agent does.",
  }),
  turnRate: field.number({
    default: 90,
    min: 0,
    unit: "°/s",
    slider: [10, 360],
    step: 5,
    help: "The fastest that the pattern turns.",
  }),
  slack: field.number({
    default: 2,
    min: 0.1,
    max: 10_000,
    unit: "m",
    slider: [0.5, 10],
    step: 0.1,
    help: "The squad slows as a member falls behind its slot, and stands once that is this far.",
  }),
  patience: field.duration({
    default: 3,
    help: "How long it stands for one who is not coming, and four times that for one who is. At 0 it waits for nobody.",
  }),
};

type Holder = BranchContext<FormationsHost, typeof HOLD_PARAMS, unknown>;

function patternOf(
  { host, self, params, tickChild }: Holder,
  squad: Squad,
  formation: string,
): PatternSlot[] | undefined {
  const { entities, squads } = host;
  const members = squads.membersOf(self);
  const radiusOf = (entity: Entity): number => entities.actorAt(slotFor(entity)).radius;
  const clear = entities.actorAt(slotFor(self)).solid ? radiusOf(self) + Math.max(0, ...members.map(radiusOf)) : 0;
  const seats = squad.obeyed?.formation === formation ? squad.seats : [];
  return layOut(headCountFor(members.length, seats, params.onDeath), tickChild, clear);
}

function arrow(pen: Pen, from: Omit<Spot, "squeezed">, metres: number, color?: string, faint?: boolean): void {
  const radians = from.heading * RADIANS_PER_DEGREE;
  const { x, y, z } = from;
  pen.draw({
    shape: "arrow",
    from: { x, y, z },
    to: { x: x + cos(radians) * metres, y: y + sin(radians) * metres, z },
    color,
    faint,
  });
}

const holdFormation = defineCall({
  type: "holdFormation",
  group: "Squads",
  help: "Keeps this agent's squad in a pattern round it, and slows the agent for stragglers. It runs until it is halted, and fails once there are no members. Run it in a parallel beside a move.",
  label: "Hold formation {formation}",
  keywords: ["squad", "pattern", "march", "anchor", "slots"],
  params: HOLD_PARAMS,
  tick(context) {
    const { host, self, now, params, childCount, fail } = context;
    const squad = host.squads.byAnchor.get(self);
    if (!squad || host.squads.membersOf(self).length === 0) return fail("its squad has no members");
    if (childCount === 0) return fail("its formation is empty");
    const formation = host.runtime.project.resolve("formation", params.formation) ?? "";
    const pattern = patternOf(context, squad, formation);
    if (!pattern) return fail("a node of its formation failed");
    const { onDeath, face, turnRate, slack } = params;
    squad.order = {
      givenAt: now,
      formation,
      pattern,
      onDeath,
      face,
      turnRate,
      slack,
      patience: toTicks(params.patience),
    };
    host.motion.drive.pace[slotFor(self)] = squad.pace;
    return Status.Running;
  },
  sketch(context, pen) {
    const { host, self, params } = context;
    const { entities, runtime } = host;
    const squad = host.squads.byAnchor.get(self);
    const formation = runtime.project.resolve("formation", params.formation) ?? "";
    const pattern = squad && patternOf(context, squad, formation);
    if (!squad || !pattern) return;
    arrow(pen, { ...positionOf(entities, self), heading: squad.facing }, 1);
    for (const [index, spot] of spotsOnTheGround(host, squad, pattern).entries()) {
      const color = roleColor(runtime.project.documents.get(formation)?.roles, pattern[index]?.role ?? "");
      const member = entities.orNone(squad.seats[index]);
      const at = { x: spot.x, y: spot.y, z: spot.z };
      const radius = member === NONE ? 0.4 : entities.actorAt(slotFor(member)).radius;
      pen.draw({ shape: "circle", at, radius, color, faint: member === NONE });
      arrow(pen, spot, radius + 0.3, color, member === NONE);
      if (member !== NONE) pen.draw({ shape: "line", from: positionOf(entities, member), to: at, color, faint: true });
    }
  },
  readout({ host: { squads }, self, isRunning, params }) {
    const squad = squads.byAnchor.get(self);
    if (!squad || !isRunning()) return undefined;
    const lost = squad.members.filter((member) => squads.membership.late[slotFor(member)] >= toTicks(params.patience));
    const pace = squad.pace < 1 ? `, ${Math.round(squad.pace * 100)}% pace` : "";
    return `${squad.members.length} strong${pace}${lost.length > 0 && params.patience > 0 ? `, ${lost.length} left behind` : ""}`;
  },
});

export const anchorNodes: readonly NodeDefinition<FormationsHost>[] = [muster, recruit, holdFormation];
