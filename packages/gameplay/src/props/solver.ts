// Rapier solves each tick in a world of its own, built from the state for the props that move and what they may meet.
// So nothing hides in the engine: a snapshot, a hash and a reload need know nothing of it, and props at rest cost nothing.

import type {
  ColliderDesc,
  RevoluteImpulseJoint,
  RigidBody,
  Vector,
  World,
} from "@dimforge/rapier2d-deterministic-compat";
import { clamp, RADIANS_PER_DEGREE, TICKS_PER_SECOND, vectorLength, wrapDegrees } from "@rehearse/bt-core";
import { breadthOf, type Prop } from "../actors/index.ts";
import type { Slot } from "../entities/index.ts";
import { type Box, boxOf, cornersOf, HEADROOM, type Plot } from "../level/index.ts";
import { physics } from "./engine.ts";
import type { PropsHost } from "./props.ts";
import { isLevelWith, ORIGIN, shapeOf, spanOf, turned } from "./shapes.ts";

const MARGIN_METRES = 0.2;
const MOST_SUBSTEPS = 24;
const FRICTION = 0.3;
/** The thickness of the walls that stand for the level's edge. */
const EDGE_METRES = 10;
/** Collision groups, with memberships in the high half. A hinged prop ignores the wall that it hangs on. */
const JAMB = 0x0002_ffff;
const HINGED = 0x0001_fffd;
const ORDINARY = 0x0001_ffff;

/** The furthest that any point of a prop goes in this tick. */
function travelOf({ entities, props: { motion } }: PropsHost, slot: Slot): number {
  const turning = Math.abs(motion.spin[slot]) * spanOf(entities.actorAt(slot).prop);
  return (vectorLength(motion.velocityX[slot], motion.velocityY[slot]) + turning) / TICKS_PER_SECOND;
}

/** The props that may touch those which move, in groups that cannot touch each other. */
function islandsOf(host: PropsHost, awake: readonly Slot[], travel: number): Slot[][] {
  const { entities } = host;
  const { x, y, z } = entities.body;
  const left = new Set(host.props.slots);
  return awake.flatMap((first) => {
    if (!left.delete(first)) return [];
    const island = [first];
    for (const slot of island) {
      const { prop } = entities.actorAt(slot);
      for (const other of left) {
        const reach = spanOf(prop) + spanOf(entities.actorAt(other).prop) + 2 * travel + MARGIN_METRES;
        const isNear = Math.abs(x[other] - x[slot]) <= reach && Math.abs(y[other] - y[slot]) <= reach;
        if (isNear && isLevelWith(entities, other, z[slot], prop.height) && left.delete(other)) island.push(other);
      }
    }
    return [island.sort((a, b) => a - b)];
  });
}

const boxes = new WeakMap<Plot, Box>();

function boxOfPlot(plot: Plot): Box {
  const box = boxes.get(plot) ?? boxOf(cornersOf(plot));
  boxes.set(plot, box);
  return box;
}

/** Walls, closed doors, the sides of higher floors and the level's edge, as far as they lie in a box. */
function barriersIn({ level, navigation }: PropsHost, near: Box, z: number): Plot[] {
  const { terrain, mesh } = navigation;
  const { left, top, right, bottom } = terrain.bounds;
  const [width, height] = [right - left + 2 * EDGE_METRES, bottom - top + 2 * EDGE_METRES];
  const edge = { x: left - EDGE_METRES, y: top - EDGE_METRES, width, height, angle: 0, z };
  const plots: Plot[] = [
    ...[...level.walls, ...terrain.doors.filter(({ name }) => !navigation.isOpen(name))].filter(
      (plot) => Math.abs(plot.z - z) < HEADROOM,
    ),
    ...level.floors.filter((floor) => !level.mesh && floor.z > z + mesh.step && floor.z < z + HEADROOM - mesh.step),
    ...(near.left < left ? [{ ...edge, width: EDGE_METRES }] : []),
    ...(near.right > right ? [{ ...edge, x: right, width: EDGE_METRES }] : []),
    ...(near.top < top ? [{ ...edge, height: EDGE_METRES }] : []),
    ...(near.bottom > bottom ? [{ ...edge, y: bottom, height: EDGE_METRES }] : []),
  ];
  return plots.filter((plot) => {
    const box = boxOfPlot(plot);
    return box.left <= near.right && box.right >= near.left && box.top <= near.bottom && box.bottom >= near.top;
  });
}

function hingePoint({ entities }: PropsHost, slot: Slot): Vector {
  const { homeX, homeY, homeHeading } = entities.body;
  const offset = turned(entities.actorAt(slot).prop.hinge.at, homeHeading[slot]);
  return { x: homeX[slot] + offset.x, y: homeY[slot] + offset.y };
}

function isHungOn({ x, y, width, height, angle }: Plot, hinge: Vector, prop: Prop): boolean {
  const local = turned({ x: hinge.x - x - width / 2, y: hinge.y - y - height / 2 }, -angle);
  const slack = Math.min(prop.length, breadthOf(prop));
  return Math.abs(local.x) <= width / 2 + slack && Math.abs(local.y) <= height / 2 + slack;
}

/** One island in Rapier. It has single precision, so points count from the island's first prop. */
class Island {
  private readonly world: World = new (physics().World)(ORIGIN);
  private readonly origin: Vector;

  constructor(
    private readonly host: PropsHost,
    private readonly slots: readonly Slot[],
  ) {
    const [first = 0] = slots;
    this.origin = { x: host.entities.body.x[first], y: host.entities.body.y[first] };
  }

  private local(x: number, y: number): [number, number] {
    return [x - this.origin.x, y - this.origin.y];
  }

  private addFixed(collider: ColliderDesc, x: number, y: number, groups = ORDINARY): void {
    this.world.createCollider(
      collider
        .setTranslation(...this.local(x, y))
        .setFriction(FRICTION)
        .setCollisionGroups(groups),
    );
  }

  private addSurroundings(travel: number): void {
    const { host, slots } = this;
    const { entities } = host;
    const { x, y, z } = entities.body;
    const { ColliderDesc } = physics();
    const reachOf = (slot: Slot): number => spanOf(entities.actorAt(slot).prop) + 2 * travel + MARGIN_METRES;
    const near = boxOf(
      slots.flatMap((slot) =>
        [-1, 1].map((way) => ({ x: x[slot] + way * reachOf(slot), y: y[slot] + way * reachOf(slot) })),
      ),
    );
    const hinged = slots.filter((slot) => entities.actorAt(slot).prop.hinge.hinged);
    for (const plot of barriersIn(host, near, Math.min(...slots.map((slot) => z[slot])))) {
      const isJamb = hinged.some((slot) => isHungOn(plot, hingePoint(host, slot), entities.actorAt(slot).prop));
      const block = ColliderDesc.cuboid(plot.width / 2, plot.height / 2).setRotation(plot.angle * RADIANS_PER_DEGREE);
      this.addFixed(block, plot.x + plot.width / 2, plot.y + plot.height / 2, isJamb ? JAMB : ORDINARY);
    }
    const solids = new Set<Slot>();
    for (const slot of slots)
      entities.near(
        slot,
        reachOf(slot),
        (other) => entities.actorAt(other).solid && isLevelWith(entities, slot, z[other]) && solids.add(other),
      );
    for (const other of [...solids].sort((a, b) => a - b))
      this.addFixed(ColliderDesc.ball(entities.actorAt(other).radius), x[other], y[other]);
  }

  private addProp(slot: Slot): RigidBody {
    const { host, world } = this;
    const { RigidBodyDesc, ColliderDesc, JointData, CoefficientCombineRule } = physics();
    const { x, y, heading, homeHeading } = host.entities.body;
    const { velocityX, velocityY, spin } = host.props.motion;
    const { prop } = host.entities.actorAt(slot);
    const { hinge } = prop;
    const rides = host.navigation.isOn(slot, "rail");
    const kind = rides ? RigidBodyDesc.fixed() : RigidBodyDesc.dynamic().setCcdEnabled(true).setCanSleep(false);
    kind.setTranslation(...this.local(x[slot], y[slot])).setRotation(heading[slot] * RADIANS_PER_DEGREE);
    const body = world.createRigidBody(kind.setLinvel(velocityX[slot], velocityY[slot]).setAngvel(spin[slot]));
    const collider = new ColliderDesc(shapeOf(prop)).setMass(prop.mass).setFriction(FRICTION);
    collider.setRestitution(prop.bounce).setRestitutionCombineRule(CoefficientCombineRule.Max);
    world.createCollider(collider.setCollisionGroups(hinge.hinged ? HINGED : ORDINARY), body);
    if (!hinge.hinged || rides) return body;
    const pin = hingePoint(host, slot);
    const post = RigidBodyDesc.fixed()
      .setTranslation(...this.local(pin.x, pin.y))
      .setRotation(homeHeading[slot] * RADIANS_PER_DEGREE);
    const joint = world.createImpulseJoint(
      JointData.revolute(ORIGIN, hinge.at),
      world.createRigidBody(post),
      body,
      true,
    );
    (joint as RevoluteImpulseJoint).setLimits(-hinge.left * RADIANS_PER_DEGREE, hinge.right * RADIANS_PER_DEGREE);
    return body;
  }

  /** Only changes are read back, so a prop that nothing touched stays exactly where it was. */
  solve(travel: number): void {
    const { host, world, slots } = this;
    const { x, y, heading } = host.entities.body;
    const { velocityX, velocityY, spin } = host.props.motion;
    try {
      this.addSurroundings(travel);
      const bodies = slots.map((slot) => {
        const body = this.addProp(slot);
        return { slot, body, from: body.translation(), angle: body.rotation() };
      });
      // No point moves further in a substep than half the thinnest prop, so none can pass another or a wall.
      const thinnest = Math.min(
        ...slots.map((slot) => host.entities.actorAt(slot).prop).map((prop) => Math.min(prop.length, breadthOf(prop))),
      );
      const substeps = clamp(
        Math.ceil((2 * Math.max(...slots.map((slot) => travelOf(host, slot)))) / thinnest),
        1,
        MOST_SUBSTEPS,
      );
      world.timestep = 1 / TICKS_PER_SECOND / substeps;
      for (let step = 0; step < substeps; step++) world.step();
      for (const { slot, body, from, angle } of bodies) {
        const [to, velocity] = [body.translation(), body.linvel()];
        x[slot] += to.x - from.x;
        y[slot] += to.y - from.y;
        heading[slot] = wrapDegrees(heading[slot] + wrapDegrees((body.rotation() - angle) / RADIANS_PER_DEGREE));
        [velocityX[slot], velocityY[slot], spin[slot]] = [velocity.x, velocity.y, body.angvel()];
      }
    } finally {
      world.free();
    }
  }
}

/** Moves props by their velocities for one tick, with collisions and hinges. Gives all that may have moved. */
export function solve(host: PropsHost, awake: readonly Slot[]): Slot[] {
  const travel = awake.reduce<number>((most, slot) => Math.max(most, travelOf(host, slot)), 0);
  const islands = islandsOf(host, awake, travel);
  for (const slots of islands) new Island(host, slots).solve(travel);
  return islands.flat();
}
