export interface Result {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly target: { readonly atLeast: number } | { readonly atMost: number };
  /** The measurements that the value comes from, a line each. */
  readonly details: readonly string[];
}

export function meetsTarget({ value, target }: Result): boolean {
  return "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
}

export function toTenths(value: number): number {
  return Math.round(value * 10) / 10;
}
