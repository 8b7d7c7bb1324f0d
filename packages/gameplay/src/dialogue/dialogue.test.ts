import { expect, test } from "vitest";
import { errand } from "../items/items.fixture.ts";
import { expr, node } from "../world/world.fixture.ts";

const say = (text, more = {}) => node("say", { text, seconds: 1, wait: false, ...more });
const DISMISS = [{ type: "dismiss" }] as const;

test("lines show in turn, each for its whole time, and one that is already there is not repeated", () => {
  const world = errand([say("One"), say("Two", { speaker: null }), say("One")]);
  expect(world.run(60).dialogue).toMatchObject({ name: "Hero", text: "One", endsAt: 60, waiting: 1 });
  expect(world.run(1).dialogue).toMatchObject({ name: "", text: "Two", endsAt: 120, waiting: 0 });
  expect(world.run(60).dialogue).toBeNull();
});

test("a click ends a line, though not in its first fifth of a second, and a waiting Say then succeeds", () => {
  const world = errand([say("One", { wait: true, seconds: 30 }), say("Two")]).run(11);
  world.step(DISMISS);
  expect(world.dialogue.text).toBe("One");
  world.step([...DISMISS, ...DISMISS]);
  expect([world.dialogue.text, world.last("say")]).toMatchObject(["Two", { status: "success", tick: 12 }]);
});

test("a longer line shows for longer, and none for more than a minute", () => {
  const shown = (letters) => errand([say("a".repeat(letters), { seconds: 0 })]).run(1).dialogue.endsAt / 60;
  expect([15, 150, 15_000].map(shown)).toEqual([3, 12, 60]);
});

test("a graph that never stops talking fills the queue and then fails", () => {
  const world = errand([node("repeat", { times: "forever" }, say(expr('"At " + time()'), { seconds: 60 }))]).run(100);
  expect([world.dialogue.waiting, world.last("say").reason]).toEqual([31, "32 lines are waiting already"]);
});

test("a line outlives its speaker, and is in the snapshot and the hash", () => {
  const world = errand([say("Farewell"), node("vanish")]).run(20);
  const [saved, hash] = [world.snapshot(), world.hash()];
  world.apply(DISMISS[0]);
  expect(world.hash()).not.toBe(hash);
  world.restore(saved);
  expect([world.of("hero"), world.dialogue.name, world.hash()]).toEqual([undefined, "Hero", hash]);
});
