/** The middle and the size of some words on the screen. */
export interface Lettering {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** How many times its own size it is drawn, so that it can be read. */
  readonly enlargement: number;
}

export function touch(a: Omit<Lettering, "enlargement">, b: Omit<Lettering, "enlargement">): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
}

/** Leaves out enlarged words that would cover others, the finest print first. The rest keep their order. */
export function uncrowded<Words extends Lettering>(all: readonly Words[]): Words[] {
  const kept: Words[] = [];
  for (const words of all.toSorted((a, b) => a.enlargement - b.enlargement)) {
    if (words.enlargement === 1 || !kept.some((other) => touch(words, other))) kept.push(words);
  }
  return all.filter((words) => kept.includes(words));
}
