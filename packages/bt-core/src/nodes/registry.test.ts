import { expect, it } from "vitest";
import { createRegistry, defineAction, field, nodeLabel, readNode, remember } from "../index.ts";
import { definers, expr, main, node, over, play, registry } from "../testing/plain-game.fixture.ts";

it("a manifest is plain JSON, with help for every node and function", () => {
  const { manifest } = createRegistry();
  expect(JSON.parse(JSON.stringify(manifest))).toEqual(manifest);
  for (const { help } of [...manifest.nodes, ...manifest.functions]) expect(help).toMatch(/^[A-Z].*\.$/);
});

it("a type that is defined twice is refused by name", () => {
  const wait = defineAction({ type: "wait", help: "Again.", tick: () => "success" });
  expect(() => createRegistry({ nodes: [wait] })).toThrow('The node type "wait" is defined twice');
});

it.each([
  [node("wait", { seconds: 2 }), "Wait 2 s"],
  [node("wait"), "Wait 1 s"],
  [node("condition", { when: expr("hp < 3") }), "If hp < 3"],
  [node("subtree"), "Run …"],
  [{ ...node("wait"), name: "Rest" }, "Rest"],
  [node("unheardOf"), "unheardOf"],
])("the node %j reads as %s", (outline, label) => {
  const read = readNode(main(outline), outline.type);
  expect(read && nodeLabel(read, registry.nodes.get(outline.type)?.manifest)).toBe(label);
});

it("a game's node forgets its run memory when it ends, and keeps its agent memory", () => {
  const seen: number[][] = [];
  const count = definers.defineAction({
    type: "count",
    help: "Counts ticks.",
    memory: { inRun: remember.number(), inLife: remember.number({ lifetime: "agent" }), whom: remember.entity() },
    tick({ memory }) {
      seen.push([++memory.inRun, ++memory.inLife, memory.whom]);
      memory.whom = 2;
      return memory.inRun < 2 ? "running" : "success";
    },
  });
  play(node("count"), {}, { feature: { nodes: [count] } }).ticks(3);
  expect(seen.map(String)).toEqual(["1,1,-1", "2,2,2", "1,3,-1"]);
});

it("an expression's result is kept within the bounds of its field", () => {
  const seen: number[] = [];
  const take = definers.defineAction({
    type: "take",
    help: "Shows its parameter.",
    params: { amount: field.number({ min: 1, max: 5, integer: true }) },
    tick: ({ params }) => (seen.push(params.amount) ? "success" : "failure"),
  });
  const takes = ["-3", "2.6", "99"].map((source) => node("take", { amount: expr(source) }));
  play(over("sequence", ...takes), {}, { feature: { nodes: [take] } }).tick();
  expect(seen).toEqual([1, 3, 5]);
});
