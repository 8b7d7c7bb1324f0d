import { type Happening, World } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { touch } from "../space/crowding.ts";
import { DamageNumbers, NUMBER_TICKS, risen } from "./damage-numbers.ts";

const PLAYER = 1;
const documents = [
  { format: 1, kind: "actor", id: "post" },
  { format: 1, kind: "scenario", id: "yard", spawns: [{ actor: "post" }] },
] as const;
const [post] = new World({ documents: [...documents], scenario: "yard" }).views();

function hit(entity: number, amount: number, x = 5, type: "hit" | "heal" = "hit"): Happening {
  if (!post) throw new Error("The scenario spawned nobody.");
  return { type, entity, amount, actor: post.actor, x, y: 5, z: 0, heading: 0 };
}

test("hits that land together on one victim add up, and a later one is a number of its own", () => {
  const numbers = new DamageNumbers();
  numbers.follow([hit(2, 0.1), hit(2, 0.2)], 0, PLAYER);
  numbers.follow([hit(2, 4)], 5, PLAYER);
  numbers.follow([hit(2, 12.4)], 12, PLAYER);
  expect(numbers.all.map(({ text }) => text)).toEqual(["4.3", "12"]);
  const [small, big] = numbers.all.map(({ height }) => height);
  expect(big).toBeGreaterThan(small ?? Infinity);
  numbers.follow([], 5 + NUMBER_TICKS, PLAYER);
  expect(numbers.all.map(({ text }) => text)).toEqual(["12"]);
});

test("the player's wounds and healing are told from the damage that others take", () => {
  const numbers = new DamageNumbers();
  numbers.follow([hit(PLAYER, 3), hit(PLAYER, 2, 5, "heal"), hit(2, 1, 9), hit(3, 0, 12)], 0, PLAYER);
  expect(numbers.all.map(({ tone, text }) => `${tone} ${text}`)).toEqual(["suffered 3", "healed +2", "dealt 1"]);
});

test("in a crowd that is hit on every tick, the newest always shows and no two overlap", () => {
  const numbers = new DamageNumbers();
  for (let tick = 0; tick < 200; tick++) {
    const victim = 2 + (tick % 17);
    numbers.follow([hit(victim, 1 + ((tick * 37) % 120), 5 + (tick % 5) * 0.2)], tick, PLAYER);
    const shown = numbers.all.map((number) => risen(number, tick + 0.5));
    expect(shown.at(-1)?.entity).toBe(victim);
    expect(shown.filter((a) => shown.some((b) => a !== b && touch(a, b)))).toEqual([]);
  }
});
