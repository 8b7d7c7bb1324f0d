import { type Entity, type Hasher, NONE } from "@rehearse/bt-core";
import { type Actor, MOST_OF_AN_ITEM } from "../actors/index.ts";
import { type Entities, slotFor } from "../entities/index.ts";

export interface Stack {
  /** An actor's id. */
  readonly item: string;
  readonly amount: number;
}

export interface InventoriesSnapshot {
  readonly changed: ReadonlyMap<Entity, readonly Stack[]>;
  readonly formerIds: ReadonlyMap<string, string>;
}

export interface InventorySlot extends Stack {
  readonly actor: Actor;
  readonly name: string;
  readonly description: string;
}

function withStack(stacks: readonly Stack[], { item, amount }: Stack): Stack[] {
  const index = stacks.findIndex((stack) => stack.item === item);
  const stack = { item, amount: Math.min(MOST_OF_AN_ITEM, amount + (stacks[index]?.amount ?? 0)) };
  return index < 0 ? [...stacks, stack] : stacks.with(index, stack);
}

/** Who carries what. Wherever an item is asked for, those that extend it count too. */
export class Inventories {
  /** Only those that play has changed. Any other is what its actor starts with, whatever a reload makes that. */
  private changed = new Map<Entity, readonly Stack[]>();
  /** What renamed items are now called, since orders and text keys go on holding the old id. */
  private formerIds: ReadonlyMap<string, string> = new Map();

  constructor(private readonly entities: Entities) {}

  /** The actor that a text means. */
  kindOf(item: string): Actor | undefined {
    const { cast } = this.entities;
    return cast.get(item) ?? cast.get(this.formerIds.get(item) ?? "");
  }

  /** In the order in which they were gained. */
  stacksOf(holder: Entity): readonly Stack[] {
    if (!this.entities.isAlive(holder)) return [];
    return (
      this.changed.get(holder) ??
      this.entities.actorAt(slotFor(holder)).inventory.reduce<Stack[]>((stacks, { item, amount }) => {
        const kind = this.kindOf(item);
        return kind ? withStack(stacks, { item: kind.id, amount }) : stacks;
      }, [])
    );
  }

  /** Whether an actor is an item, or extends it. */
  isA(actor: Actor | undefined, item: string): boolean {
    return actor?.lineage.includes(this.kindOf(item)?.id ?? "") ?? false;
  }

  /** The item's own stack first, so that using a plain key never costs a special one. */
  private stacksLike(holder: Entity, item: string): Stack[] {
    const id = this.kindOf(item)?.id;
    return this.stacksOf(holder)
      .filter((stack) => this.isA(this.kindOf(stack.item), item))
      .sort((a, b) => Number(b.item === id) - Number(a.item === id));
  }

  /** The actor of the one that `remove` would take first. */
  held(holder: Entity, item: string): Actor | undefined {
    return this.kindOf(this.stacksLike(holder, item)[0]?.item ?? "");
  }

  amount(holder: Entity, item: string): number {
    return this.stacksLike(holder, item).reduce((sum, { amount }) => sum + amount, 0);
  }

  add(holder: Entity, stack: Stack): void {
    this.changed.set(holder, withStack(this.stacksOf(holder), stack));
  }

  /** Items that are no actors are left out. */
  replace(holder: Entity, stacks: readonly Stack[]): void {
    this.changed.set(
      holder,
      stacks.filter(({ item, amount }) => this.kindOf(item) && amount > 0).reduce(withStack, []),
    );
  }

  /** Takes up to this many, and gives what it took. */
  remove(holder: Entity, item: string, amount: number): Stack[] {
    const taken: Stack[] = [];
    let wanted = amount;
    for (const stack of this.stacksLike(holder, item)) {
      if (wanted === 0) break;
      taken.push({ item: stack.item, amount: Math.min(wanted, stack.amount) });
      wanted -= Math.min(wanted, stack.amount);
    }
    const left = taken.reduce(
      (stacks, each) => withStack(stacks, { ...each, amount: -each.amount }),
      this.stacksOf(holder),
    );
    this.changed.set(
      holder,
      left.filter((stack) => stack.amount > 0),
    );
    return taken;
  }

  /** The ids of all that play has put in an inventory. */
  get carried(): string[] {
    return [...this.changed.values()].flat().map(({ item }) => item);
  }

  forgetTheGone(): void {
    for (const holder of this.changed.keys()) if (this.entities.orNone(holder) === NONE) this.changed.delete(holder);
  }

  /** Follows a reload, once the entities have their new cast. An item whose actor was deleted is lost. */
  carry(idNow: (id: string) => string, renamed: readonly string[]): void {
    const { cast } = this.entities;
    this.forgetTheGone();
    for (const [holder, stacks] of this.changed) {
      const kept = stacks
        .map(({ item, amount }) => ({ item: idNow(item), amount }))
        .filter(({ item }) => cast.get(item));
      this.changed.set(holder, kept);
    }
    const former = [...this.formerIds, ...renamed.map((id) => [id, id] as const)];
    this.formerIds = new Map(former.map(([old, id]) => [old, idNow(id)]));
  }

  slotsOf(holder: Entity): InventorySlot[] {
    return this.stacksOf(holder).map((stack) => {
      const actor = this.kindOf(stack.item) as Actor;
      return { ...stack, actor, name: actor.title, description: actor.item.description };
    });
  }

  snapshot(): InventoriesSnapshot {
    return { changed: new Map(this.changed), formerIds: this.formerIds };
  }

  restore({ changed, formerIds }: InventoriesSnapshot): void {
    this.changed = new Map(changed);
    this.formerIds = formerIds;
  }

  hash(hasher: Hasher): void {
    for (const [holder, stacks] of [...this.changed].sort(([a], [b]) => a - b)) {
      for (const value of [holder, stacks.length, ...stacks.flatMap(({ item, amount }) => [item, amount])])
        hasher.value(value);
    }
  }
}
