import { type Entity, type Feature, NONE, numbering, type Point, slotOf } from "@rehearse/bt-core";
import { type Bodies, BodyTable, patternsFeature, steeringFeature } from "@rehearse/steering";
import { type Body, ObjectBodies, type SteeringOptions, type Surroundings } from "./bodies.ts";
import type { Attach } from "./company.ts";
import type { Extension, Place } from "./director.ts";
import type { Roster } from "./roster.ts";
import { Squads, squadsFeature } from "./squads.ts";

/** Made once, since each definition gets classes of its own, and code that meets many classes is slow. */
const FEATURES = [steeringFeature(), patternsFeature(), squadsFeature] as Feature[];

/** What steering adds to a director, whoever keeps the bodies. */
function partFor<T>(
  roster: Roster<T>,
  bodies: Bodies & { has(entity: Entity): boolean; save(): () => void },
  { castAtWalls, followers }: Surroundings<T>,
): Pick<ReturnType<Attach<T>>, "features" | "host" | "save"> {
  const read = (name: "heading" | "radius") => (entity: Entity) =>
    bodies.has(entity) ? (bodies.columns()[name][slotOf(entity)] as number) : 0;
  const squads = new Squads(roster, { headingOf: read("heading"), radiusOf: read("radius") }, followers);
  bodies.castAtWalls = (entity, byX, byY, hit) => {
    const found = castAtWalls?.(roster.objectOf(entity) as T, byX, byY);
    Object.assign(hit, found);
    return found !== undefined;
  };
  return {
    features: FEATURES,
    host: { bodies, squads },
    save() {
      const [undo, byLeader] = [bodies.save(), new Map(squads.byLeader)];
      return () => {
        undo();
        squads.restore(byLeader);
      };
    },
  };
}

/** Steering graphs and formations for objects that the game moves. Kin are those on the same graph. */
export function steering<T>(options: SteeringOptions<T>): Extension<T> {
  const attach: Attach<T> = (roster) => {
    const bodies = new ObjectBodies(roster, options);
    return {
      ...partFor(roster, bodies, options),
      entered: (entity) => bodies.makeRoom(slotOf(entity) + 1),
      beforeTick: () => bodies.refresh(),
    };
  };
  return attach as unknown as Extension<T>;
}

export interface SimpleBodies<T> extends Extension<T> {
  /** Gives an object of the director a body, or changes the values that are given. A new one has a top speed of 1. */
  set(object: T, values: Partial<Place & Body>): void;
  get(object: T): Required<Place & Body> | undefined;
}

/** As `steering`, for a game without physics: the bodies are kept here, and move on each tick. It serves one director. */
export function simpleBodies<T>(options: Surroundings<T> = {}): SimpleBodies<T> {
  const table = new BodyTable();
  const numberOf = numbering<string | undefined>();
  let attached: Roster<T> | undefined;
  const setKin = (roster: Roster<T>, entity: Entity): void => {
    const { graph, team } = roster.roleOf(entity);
    if (table.has(entity)) table.set(entity, { sort: numberOf(graph), team: team ? numberOf(team) : 0 });
  };
  const attach: Attach<T> = (roster) => {
    if (attached) throw new Error("These bodies are another director's. Make new ones.");
    attached = roster;
    const part = partFor(roster, table, options);
    const locateObject = roster.locate.bind(roster);
    const locate = (entity: Entity, out: Point): void =>
      table.has(entity) ? table.locate(entity, out) : locateObject(entity, out);
    return {
      ...part,
      host: { ...part.host, locate },
      entered: (entity) => setKin(roster, entity),
      leaving: (entity) => table.remove(entity),
      afterTick: () => table.advance(),
    };
  };
  const access: Pick<SimpleBodies<T>, "set" | "get"> = {
    set(object, values) {
      const entity = attached?.entityOf(object) ?? NONE;
      if (!attached || entity === NONE) throw new Error("The director does not have this object. Add it first.");
      const isNew = !table.has(entity);
      table.set(entity, values);
      if (isNew) setKin(attached, entity);
    },
    get(object) {
      const entity = attached?.entityOf(object) ?? NONE;
      if (!table.has(entity)) return undefined;
      const { x, y, z, velocityX, velocityY, heading, radius, topSpeed } = table.get(entity);
      return { x, y, z, velocityX, velocityY, heading, radius, topSpeed };
    },
  };
  return Object.assign(attach, access) as unknown as SimpleBodies<T>;
}
