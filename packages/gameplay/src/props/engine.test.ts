import { expect, test } from "vitest";
import { actor, at, play } from "../world/world.fixture.ts";
import { loadPhysics, PhysicsNeeded } from "./engine.ts";
import { prop } from "./props.fixture.ts";

test("only a game with props needs the engine, and until it is loaded nothing changes", async () => {
  const documents = [prop("box"), actor("post")];
  const world = play(documents, { spawns: [at("post", 5, 5)] }).run(5);
  const hash = world.hash();
  const makeProp = () => world.edit({ "actor:post": { prop: { shape: "round" } } });
  expect(() => play(documents, { spawns: [at("box", 5, 5)] })).toThrow(PhysicsNeeded);
  expect(() => world.apply({ type: "drop", actor: "box", x: 1, y: 1 })).toThrow(PhysicsNeeded);
  expect(makeProp).toThrow(PhysicsNeeded);
  expect(world.hash()).toBe(hash);

  await loadPhysics();
  expect(makeProp().applied).toBe(true);
  expect(world.run(5).value("self.mass", "post")).toBe(10);
});
