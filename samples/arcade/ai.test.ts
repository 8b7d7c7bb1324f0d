import { projectTests, testNode } from "rehearse/testing";
import { expect, test, vi } from "vitest";
import { tinted } from "./ai/fish.nodes.ts";

for (const { id, run } of await projectTests("ai")) test(id, run);

test("Tinted colours the sprite, and answers as its child does", () => {
  const sprite = { setTint: vi.fn() };
  const bench = testNode(tinted, { object: sprite, params: { color: "#00ff00" }, children: [["running", "failure"]] });
  expect([bench.tick(), bench.tick()]).toEqual(["running", "failure"]);
  expect(sprite.setTint).toHaveBeenCalledWith(0x00ff00);
});
