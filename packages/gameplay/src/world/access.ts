import { type Entity, type Point, quote, vectorLength } from "@rehearse/bt-core";
import { HIT_EVENT } from "../actors/index.ts";
import { dealHit, heal } from "../combat/index.ts";
import { announceCue } from "../cues/index.ts";
import { assertFinite, slotFor, whereabouts } from "../entities/index.ts";
import { spawn } from "../spawning/index.ts";
import type { Stage } from "./stage.ts";

type Spot = Readonly<Pick<Point, "x" | "y">> & { readonly z?: number };

function amountOf(amount: number): number {
  if (!(amount >= 0 && Number.isFinite(amount))) throw new Error(`An amount is a number from 0, and not ${amount}.`);
  return amount;
}

/** What a project's own nodes can do in the world. An entity that is gone is left alone. */
export class Access {
  constructor(private readonly stage: Stage) {}

  get player(): Entity {
    return this.stage.entities.orNone(this.stage.actions.player);
  }

  named(name: string): Entity {
    return this.stage.entities.orNone(this.stage.named(name));
  }

  get(entity: Entity) {
    const { entities, combat } = this.stage;
    if (!entities.isAlive(entity)) return undefined;
    const slot = slotFor(entity);
    const { actor, ...where } = whereabouts(entities, slot);
    return { ...where, actor: actor.id, team: entities.teamAt(slot), health: combat.health(slot) };
  }

  near(entity: Entity, range: number): Entity[] {
    const { entities } = this.stage;
    if (!entities.isAlive(entity)) return [];
    const { x, y, entity: handles } = entities.body;
    const slot = slotFor(entity);
    const found: [far: number, entity: Entity][] = [];
    entities.near(slot, amountOf(range), (other) => {
      const far = vectorLength(x[other] - x[slot], y[other] - y[slot]);
      if (other !== slot && far <= range) found.push([far, handles[other]]);
    });
    return found.sort((a, b) => a[0] - b[0] || a[1] - b[1]).map(([, other]) => other);
  }

  hit(attacker: Entity, victim: Entity, amount: number): void {
    const { stage } = this;
    if (!stage.isAlive(attacker) || !stage.isAlive(victim) || !stage.entities.actorAt(slotFor(victim)).hittable) return;
    const payload = { amount: amountOf(amount), knockback: 0, effect: "", event: HIT_EVENT };
    dealHit(stage, slotFor(attacker), slotFor(victim), payload);
  }

  heal(entity: Entity, amount: number): void {
    if (this.stage.isAlive(entity)) heal(this.stage, slotFor(entity), amountOf(amount));
  }

  put(entity: Entity, { x, y, z = 0 }: Spot): void {
    assertFinite({ x, y, z });
    if (this.stage.isAlive(entity)) this.stage.navigation.put(slotFor(entity), { x, y, z });
  }

  spawn(id: string, { x, y, z }: Spot): Entity {
    const actor = this.stage.entities.cast.get(id);
    if (!actor) throw new Error(`There is no actor ${quote(id)}.`);
    return spawn(this.stage, actor, { x, y, z });
  }

  playCue(cue: string, entity: Entity): void {
    const { stage } = this;
    if (stage.isAlive(entity)) announceCue(stage, cue, whereabouts(stage.entities, slotFor(entity)), false);
  }
}
