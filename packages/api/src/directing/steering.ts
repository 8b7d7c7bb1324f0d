import type { Feature } from "@rehearse/bt-core";
import { patternsFeature, steeringFeature } from "@rehearse/steering";
import { ObjectBodies, type SteeringOptions } from "./bodies.ts";
import type { Attach } from "./company.ts";
import type { Extension } from "./director.ts";
import { Squads, squadsFeature } from "./squads.ts";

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
        const [undo, byLeader] = [bodies.save(), new Map(squads.byLeader)];
        return () => {
          undo();
          squads.restore(byLeader);
        };
      },
    };
  };
  return attach as unknown as Extension<T>;
}
