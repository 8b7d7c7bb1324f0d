import type { Rail } from "../level/index.ts";
import { closestSpot, pointOnTrack, type Track, trackOf } from "./track.ts";

/** `rail` is an index into the level's rails. */
export interface RailSpot {
  readonly rail: number;
  readonly distance: number;
}

/** One way across a link. */
export interface Crossing {
  readonly from: RailSpot;
  readonly to: RailSpot;
}

/** The next stretch of a journey, which ends at the goal or else at a crossing. */
export interface Leg {
  readonly distance: number;
  readonly crossing: Crossing | undefined;
  /** Of the whole rest of the journey. */
  readonly metres: number;
}

/** What a crossing counts for, so that going there and back is never free. */
const CROSSING_METRES = 1e-3;
const MOST_GOALS_KEPT = 64;

/** The rails of one version of a level, and the ways between them. None of it is state. */
export class Network {
  private readonly indexes: ReadonlyMap<string, number>;
  /** By rail, where its start and its end lead. */
  private readonly links: readonly (readonly (Crossing | undefined)[])[];
  /** By rail, all that leave it. A link can be travelled both ways. */
  private readonly exits: readonly Crossing[][];
  private readonly costs = new Map<string, Map<Crossing, number>>();

  constructor(readonly rails: readonly Rail[]) {
    this.indexes = new Map(rails.map(({ name }, index) => [name, index]));
    this.links = rails.map(({ startLink, endLink }, rail) => [
      this.link({ rail, distance: 0 }, startLink),
      this.link({ rail, distance: this.track(rail).length }, endLink),
    ]);
    this.exits = rails.map(() => []);
    for (const link of this.links.flat()) {
      if (!link) continue;
      this.exits[link.from.rail]?.push(link);
      this.exits[link.to.rail]?.push({ from: link.to, to: link.from });
    }
  }

  private link(from: RailSpot, name: string): Crossing | undefined {
    const rail = this.indexOf(name);
    if (rail === undefined || rail === from.rail) return undefined;
    return {
      from,
      to: { rail, distance: closestSpot(this.track(rail), pointOnTrack(this.track(from.rail), from.distance)) },
    };
  }

  indexOf(name: string): number | undefined {
    return this.indexes.get(name);
  }

  rail(index: number): Rail {
    return this.rails[index] as Rail;
  }

  track(index: number): Track {
    return trackOf(this.rail(index));
  }

  /** The link at the end that a direction, 1 or -1, leads to. */
  linkAhead(rail: number, direction: number): Crossing | undefined {
    return this.links[rail]?.[Number(direction > 0)];
  }

  /** The shortest way along one rail, which is below 0 if it goes backwards. */
  offset(rail: number, from: number, to: number): number {
    const { closed, length } = this.track(rail);
    const by = to - from;
    return closed && Math.abs(by) > length / 2 ? by - Math.sign(by) * length : by;
  }

  private bestLeg({ rail, distance }: RailSpot, goal: RailSpot, costs: ReadonlyMap<Crossing, number>): Leg {
    const metresTo = (spot: RailSpot): number => Math.abs(this.offset(rail, distance, spot.distance));
    let best: Leg = {
      distance: goal.distance,
      crossing: undefined,
      metres: rail === goal.rail ? metresTo(goal) : Infinity,
    };
    for (const crossing of this.exits[rail] ?? []) {
      const metres = metresTo(crossing.from) + (costs.get(crossing) ?? Infinity);
      if (metres < best.metres) best = { distance: crossing.from.distance, crossing, metres };
    }
    return best;
  }

  /** The metres from each crossing to a goal, by Bellman and Ford. */
  private costsTo(goal: RailSpot): ReadonlyMap<Crossing, number> {
    const key = `${goal.rail} ${goal.distance}`;
    const known = this.costs.get(key);
    if (known) return known;
    const costs = new Map<Crossing, number>();
    for (let improved = true; improved; ) {
      improved = false;
      for (const crossing of this.exits.flat()) {
        const metres = CROSSING_METRES + this.bestLeg(crossing.to, goal, costs).metres;
        if (!(metres < (costs.get(crossing) ?? Infinity))) continue;
        costs.set(crossing, metres);
        improved = true;
      }
    }
    if (this.costs.size >= MOST_GOALS_KEPT) this.costs.clear();
    this.costs.set(key, costs);
    return costs;
  }

  /** Undefined if no links lead there. */
  legTowards(from: RailSpot, goal: RailSpot): Leg | undefined {
    const leg = this.bestLeg(from, goal, this.costsTo(goal));
    return leg.metres < Infinity ? leg : undefined;
  }
}
