import { distance } from "fastest-levenshtein";

/** A user's text as a message shows it: quoted, on one line and of bounded length. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}...` : text);
}

/** Comparing against more candidates than this would make a file full of mistakes slow to check. */
const MOST_CANDIDATES = 500;

/** The edit distance, except that two swapped letters are one slip of the fingers. */
function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && [...a].sort().join() === [...b].sort().join() ? 1 : edits;
}

export function nearestMatch(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > 80) return undefined;
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(word.length / 3)) + 1;
  let compared = 0;
  for (const candidate of candidates) {
    if (++compared > MOST_CANDIDATES) break;
    const apart = slipsBetween(word.toLowerCase(), candidate.toLowerCase());
    if (apart < bestDistance && apart < Math.max(word.length, candidate.length)) {
      best = candidate;
      bestDistance = apart;
    }
  }
  return best;
}

/** The sentence that ends a message about an unknown name, with its leading space. */
export function didYouMean(word: string, candidates: Iterable<string>, otherwise = ""): string {
  const match = nearestMatch(word, candidates);
  if (match !== undefined) return ` Did you mean ${quote(match)}?`;
  return otherwise && ` ${otherwise}`;
}

/** `turnSpeed` as "Turn speed". */
export function titleOf(name: string): string {
  const words = name.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Orders by code unit, which no locale changes. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The end of a sentence that refuses a file. `each` is what the limit is for, such as "a document". */
export function overLimit(bytes: number, each: string): string {
  return `over the limit of ${bytes / 1024 / 1024} MB ${each}`;
}

/** The name itself, or else the first like it with a number after it that is not taken. */
export function freeName(name: string, isTaken: (name: string) => boolean, separator = "-"): string {
  const stem = name.replace(new RegExp(`${separator}\\d+$`), "");
  let free = name;
  for (let number = 2; isTaken(free); number++) free = stem + separator + number;
  return free;
}
