import { createPoint, type Entity, type Feature, slotOf, TICKS_PER_SECOND, wrapDegrees } from "@rehearse/bt-core";
import { type Bodies, BodyTable, patternsFeature, steeringFeature } from "@rehearse/steering";
import type { Attach } from "./company.ts";
import type { Extension } from "./director.ts";
import type { Roster } from "./roster.ts";
import { Squads, squadsFeature } from "./squads.ts";

/** Metres, seconds, and degrees from +x towards +y. */
export interface Body {
  /** As it really moves. */
  readonly velocityX: number;
  readonly velocityY: number;
  readonly topSpeed: number;
  /** Defaults to 0.5. */
  readonly radius?: number;
  /** Left out, it starts at 0 and turns as steering asks. */
  readonly heading?: number;
}

export interface SteeringOptions<T> {
  /** Asked of every object on every tick. Undefined for one that is no body. */
  readonly read: (object: T) => Body | undefined;
  /** How it is to move on this tick, and where it is to face. When its steering ends, the velocity is 0. */
  readonly move: (object: T, wish: Required<Pick<Body, "velocityX" | "velocityY" | "heading">>) => void;
  /** The first wall along a ray from its centre, as long as the offset. Without it, Avoid walls has no answer. */
  readonly castAtWalls?: (
    object: T,
    byX: number,
    byY: number,
  ) => { readonly distance: number; readonly normalX: number; readonly normalY: number } | undefined;
  /** Those whom a leader's Hold formation gives slots to. */
  readonly followers?: (leader: T) => Iterable<T>;
}

interface Turning {
  readonly heading: number;
  readonly turnRate: number;
}

const STILL: Turning = { heading: 0, turnRate: 0 };

/** A game's objects, as steering sees them. */
class ObjectBodies<T> implements Bodies {
  /** What steering last made of each, since few games keep a rate of turn. */
  turnings = new Map<Entity, Turning>();
  private readonly table = new BodyTable();
  private present = new Set<Entity>();
  private readonly numbers = new Map<string | undefined, number>();
  private readonly place = createPoint();

  constructor(
    private readonly roster: Roster<T>,
    private readonly options: SteeringOptions<T>,
  ) {}

  private numberOf(text: string | undefined): number {
    return this.numbers.get(text) ?? this.numbers.set(text, this.numbers.size + 1).size;
  }

  refresh(): void {
    const { roster, table, turnings, place } = this;
    for (const entity of this.present) table.remove(entity);
    for (const entity of turnings.keys()) if (!roster.isAlive(entity)) turnings.delete(entity);
    this.present.clear();
    for (const { entity, object, graph, team } of roster.members.values()) {
      const body = this.options.read(object);
      if (!body) continue;
      roster.locate(entity, place);
      const { heading, turnRate } = turnings.get(entity) ?? STILL;
      const { velocityX, velocityY, topSpeed, radius } = body;
      const kin = { sort: this.numberOf(graph), team: team ? this.numberOf(team) : 0 };
      table.set(entity, {
        ...place,
        ...kin,
        velocityX,
        velocityY,
        topSpeed,
        radius,
        turnRate,
        heading: body.heading ?? heading,
      });
      this.present.add(entity);
    }
  }

  columns(): ReturnType<Bodies["columns"]> {
    return this.table.columns();
  }

  headingOf(entity: Entity): number {
    return this.present.has(entity) ? (this.columns().heading[slotOf(entity)] as number) : 0;
  }

  radiusOf(entity: Entity): number {
    return this.present.has(entity) ? (this.columns().radius[slotOf(entity)] as number) : 0;
  }

  claim(entity: Entity): number {
    if (this.present.has(entity)) return 1;
    throw new Error(`${this.roster.labelOf(entity)} has no body to steer. Have "read" give one.`);
  }

  move(entity: Entity, velocityX: number, velocityY: number, turnRate: number): void {
    const member = this.roster.members.get(entity);
    if (!member) return;
    const heading = wrapDegrees(this.headingOf(entity) + turnRate / TICKS_PER_SECOND);
    this.turnings.set(entity, { heading, turnRate });
    this.options.move(member.object, { velocityX, velocityY, heading });
  }

  stop(entity: Entity): void {
    this.move(entity, 0, 0, 0);
  }

  readonly castAtWalls: Bodies["castAtWalls"] = (entity, byX, byY, hit) => {
    const found = this.options.castAtWalls?.(this.roster.members.get(entity)?.object as T, byX, byY);
    Object.assign(hit, found);
    return found !== undefined;
  };
}

/** Steering graphs and formations for a director's objects. Kin are those on the same graph. */
export function steering<T>(options: SteeringOptions<T>): Extension<T> {
  const attach: Attach<T> = (roster) => {
    const bodies = new ObjectBodies(roster, options);
    const squads = new Squads(roster, bodies, options.followers);
    return {
      features: [steeringFeature(), patternsFeature(), squadsFeature] as Feature[],
      host: { bodies, squads },
      beforeTick: () => bodies.refresh(),
      save() {
        const [turnings, byLeader] = [new Map(bodies.turnings), new Map(squads.byLeader)];
        return () => {
          bodies.turnings = new Map(turnings);
          squads.restore(byLeader);
        };
      },
    };
  };
  return attach as unknown as Extension<T>;
}
