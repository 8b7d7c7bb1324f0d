import { withRoom } from "@rehearse/bt-core";

/**
 * The index of a polygon, an edge or a corner. It is any whole number at run time. As with `Slot`, typing it as a closed
 * set makes `x[edge]` a number that cannot be missing.
 */
export type Id = 0 | 1;

/** Test for it with `< 0`. */
export const NO_ID = -1 as Id;

export type Numbers = Float64Array & Record<Id, number>;
export type Ids = Int32Array & Record<Id, Id>;

export function numbers(from: number | ArrayLike<number> = 0): Numbers {
  return new Float64Array(from as number) as Numbers;
}

export function ids(from: number | ArrayLike<number> = 0): Ids {
  return new Int32Array(from as number) as Ids;
}

/** A binary heap of ids, least key first. */
export class Queue {
  size = 0;
  private keys = numbers(16);
  private items = ids(16);

  get leastKey(): number {
    return this.size === 0 ? Number.POSITIVE_INFINITY : this.keys[0];
  }

  push(item: Id, key: number): void {
    let at = this.size++ as Id;
    if (at === this.keys.length) {
      this.keys = withRoom(this.keys, 2 * at);
      this.items = withRoom(this.items, 2 * at);
    }
    const { keys, items } = this;
    while (at > 0) {
      const parent = ((at - 1) >> 1) as Id;
      if (keys[parent] <= key) break;
      keys[at] = keys[parent];
      items[at] = items[parent];
      at = parent;
    }
    keys[at] = key;
    items[at] = item;
  }

  pop(): Id {
    const { keys, items } = this;
    const least = items[0];
    const last = --this.size as Id;
    const key = keys[last];
    let at = 0 as Id;
    for (let child = 1 as Id; child < last; child = (2 * at + 1) as Id) {
      if (child + 1 < last && keys[(child + 1) as Id] < keys[child]) child = (child + 1) as Id;
      if (key <= keys[child]) break;
      keys[at] = keys[child];
      items[at] = items[child];
      at = child;
    }
    keys[at] = key;
    items[at] = items[last];
    return least;
  }
}
