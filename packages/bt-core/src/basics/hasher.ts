import type { Value } from "./values.ts";

const bits = new DataView(new ArrayBuffer(8));

/** A 64-bit digest for comparing runs. Every NaN counts as one value, and -0 as 0. It is not cryptographic. */
export class Hasher {
  private low = 0x811c9dc5;
  private high = 0x1b873593;

  private word(word: number): void {
    const low = Math.imul(this.low ^ word, 0x85ebca6b);
    this.low = low ^ (low >>> 15);
    const high = Math.imul(this.high + word + this.low, 0xc2b2ae35);
    this.high = high ^ (high >>> 13);
  }

  number(value: number): void {
    if (Number.isNaN(value)) {
      this.word(0x7ff80000);
      this.word(1);
      return;
    }
    bits.setFloat64(0, value === 0 ? 0 : value);
    this.word(bits.getInt32(0));
    this.word(bits.getInt32(4));
  }

  text(value: string): void {
    this.word(value.length);
    for (let index = 0; index < value.length; index++) this.word(value.charCodeAt(index));
  }

  value(value: Value): void {
    if (typeof value === "string") this.text(value);
    else if (typeof value === "object") {
      this.number(value.x);
      this.number(value.y);
      this.number(value.z);
    } else this.number(Number(value));
  }

  digest(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
  }
}
