import { withRoom } from "../basics/growth.ts";
import { type Entity, NONE, slotOf } from "../basics/values.ts";
import type { JsonObject } from "../documents/json.ts";
import { LIMITS } from "../documents/limits.ts";
import type { Mail } from "../nodes/context.ts";
import type { Table } from "./table.ts";

/** What each agent has beside its graph's row, by the slot of its entity. */
export class Agents {
  /** NONE in a slot without an agent. */
  entities: Int32Array = new Int32Array();
  rows: Int32Array = new Int32Array();
  randomStates: Uint32Array = new Uint32Array();
  /** 1 for one whose graph decides less often, and has started or ended since it last did. */
  undecided: Uint8Array = new Uint8Array();
  tables: (Table | undefined)[] = [];
  teams: string[] = [];
  overrides = new Map<number, JsonObject>();
  inboxes = new Map<number, Mail[]>();
  eventsSent = 0;

  /** One more than the highest slot ever used. */
  get slotCount(): number {
    return this.tables.length;
  }

  has(entity: Entity): boolean {
    return entity !== NONE && this.entities[slotOf(entity)] === entity;
  }

  reserve(slot: number): void {
    this.entities = withRoom(this.entities, slot + 1, NONE);
    this.rows = withRoom(this.rows, slot + 1);
    this.randomStates = withRoom(this.randomStates, slot + 1);
    this.undecided = withRoom(this.undecided, slot + 1);
    while (this.tables.length <= slot) {
      this.tables.push(undefined);
      this.teams.push("");
    }
  }

  post(slot: number, name: string, sender: Entity, due: number): void {
    const inbox = this.inboxes.get(slot) ?? [];
    if (inbox.length >= LIMITS.inbox) inbox.shift();
    inbox.push({ name, sender, due, serial: ++this.eventsSent });
    this.inboxes.set(slot, inbox);
  }

  hasArrived(slot: number, now: number): boolean {
    return this.inboxes.size !== 0 && this.inboxes.get(slot)?.some(({ due }) => due <= now) === true;
  }

  /** Drops the events that the agent has just had its chance to see. */
  clearArrived(slot: number, now: number): void {
    const later = this.inboxes.get(slot)?.filter(({ due }) => due > now);
    if (later?.length) this.inboxes.set(slot, later);
    else if (later) this.inboxes.delete(slot);
  }
}
