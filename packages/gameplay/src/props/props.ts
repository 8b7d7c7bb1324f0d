import { type DocumentKey, type Entity, type Json, NONE } from "@rehearse/bt-core";
import { isProp } from "../actors/index.ts";
import { type Columns, type Entities, type Slot, slotFor } from "../entities/index.ts";
import type { MovementHost } from "../movement/index.ts";

/** All state of physics and of grabbing. Rapier keeps none from one tick to the next. */
export class Props {
  /** Metres a second, and for `spin` radians a second. */
  readonly motion: Columns<"velocityX" | "velocityY" | "rise" | "spin" | "holder">;
  /** Of whoever holds a prop. */
  readonly grip: Columns<
    | "prop"
    /** Where the ray met the prop, in the prop's own frame. */
    | "hitX"
    | "hitY"
    /** The prop's heading less the holder's: as it was found, and with the side that was hit facing the holder. */
    | "foundAngle"
    | "squareAngle"
    /** Metres that play has added to the prop's own hold distance. */
    | "extension"
    /** The direction of the handle, which goes round the holder rather than through it. */
    | "bearing"
    /** For how many ticks the prop has been too far from the handle. */
    | "strained"
  >;
  /** The tick on which it last took hold or let go, and where from its feet it let go. Only drawing reads them. */
  readonly reaching: Columns<"since" | "x" | "y" | "z">;

  constructor(private readonly entities: Entities) {
    const { columns } = entities;
    this.motion = columns.declare({ velocityX: 0, velocityY: 0, rise: 0, spin: 0, holder: NONE });
    this.grip = columns.declare({
      prop: NONE,
      hitX: 0,
      hitY: 0,
      foundAngle: 0,
      squareAngle: 0,
      extension: 0,
      bearing: 0,
      strained: 0,
    });
    this.reaching = columns.declare({ since: Number.NEGATIVE_INFINITY, x: 0, y: 0, z: 0 }, { hashed: false });
  }

  /** Those of the props, in rising order. */
  get slots(): readonly Slot[] {
    return this.entities.having(isProp);
  }

  heldBy(holder: Slot): Entity {
    const prop = this.entities.orNone(this.grip.prop[holder]);
    return prop !== NONE && isProp(this.entities.actorAt(slotFor(prop))) ? prop : NONE;
  }

  holderOf(prop: Slot): Entity {
    const holder = this.entities.orNone(this.motion.holder[prop]);
    return holder !== NONE && this.grip.prop[slotFor(holder)] === this.entities.body.entity[prop] ? holder : NONE;
  }
}

export interface PropsHost extends MovementHost {
  readonly props: Props;
  holds(document: DocumentKey, condition: Json | undefined, self: Entity): boolean;
}
