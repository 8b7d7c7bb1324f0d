import { LIMITS, withCommas } from "@rehearse/bt-core";
import { InvalidArgumentError } from "commander";

/** A parser for an option that takes a whole number from `least` to `most`. */
export function wholeNumber(most: number, least = 0): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export interface Place {
  readonly x: number;
  readonly y: number;
  readonly z: number | undefined;
}

/** Parses X,Y or X,Y,Z. */
export function place(text: string): Place {
  const numbers = text
    .split(",")
    .map((part) => (/^\s*[-+]?[\d.]+(e[-+]?\d+)?\s*$/i.test(part) ? Number(part) : Number.NaN));
  const [x, y, z, ...more] = numbers;
  if (x === undefined || y === undefined || more.length > 0 || numbers.some(Number.isNaN)) {
    throw new InvalidArgumentError("It must be X,Y or X,Y,Z in metres, with a point for decimals, as in -4.5,12.");
  }
  if (numbers.every((each) => Math.abs(each) <= LIMITS.coordinate)) return { x, y, z };
  throw new InvalidArgumentError(`Each coordinate must be within the limit of ${withCommas(LIMITS.coordinate)} m.`);
}

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

/** Parses I/N. */
export function shard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("It must be I/N, with I from 1 to N, as in 2/4.");
}
