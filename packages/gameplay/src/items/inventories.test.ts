import { checkProject, Project, renameDocument } from "@rehearse/bt-core";
import { describe, expect, test } from "vitest";
import { gameManifest } from "../world/index.ts";
import { actor, at, expr, node } from "../world/world.fixture.ts";
import { carried, commands, errand, named, stacks, thing } from "./items.fixture.ts";

const coin = thing("coin", { type: "pickup" });

describe("combining", () => {
  const recipes = [
    { with: "stick", result: "torch", says: "Light!" },
    { with: "knife", result: "strip", amount: 3, keeps: "the other" },
    { with: "rag", result: "rope" },
  ];
  const cast = [thing("rag", { recipes }), ...["stick", "torch", "knife", "strip", "rope"].map((id) => thing(id))];
  const combine = (item, other, holds) => errand([node("combine", { item, other })], { holds, cast }).run(1);

  test.each([
    ["rag", "stick", { rag: 2, stick: 1 }, { rag: 1, torch: 1 }],
    ["stick", "rag", { rag: 2, stick: 1 }, { rag: 1, torch: 1 }],
    ["knife", "rag", { rag: 1, knife: 1 }, { knife: 1, strip: 3 }],
    ["rag", "rag", { rag: 2 }, { rope: 1 }],
    ["rag", "rag", { rag: 1 }, { rag: 1 }],
    ["rag", "stick", { rag: 1 }, { rag: 1 }],
  ])("%s with %s turns %o into %o", (item, other, before, after) => {
    expect(carried(combine(item, other, before))).toEqual(after);
  });

  test("a pair without a recipe gets a line and costs nothing", () => {
    const world = combine("stick", "knife", { stick: 1, knife: 1 });
    expect([world.last("combine").reason, world.dialogue.text, carried(world)]).toEqual([
      "Stick does not combine with Knife",
      "That does not work.",
      { stick: 1, knife: 1 },
    ]);
  });
});

test.each([
  ["give", { to: named("miser"), amount: 2 }, { coin: 3 }, { coin: 7 }],
  ["give", { to: named("miser"), amount: 3, own: true }, {}, { coin: 8 }],
  ["give", { to: named("miser"), amount: 4, own: true }, { coin: 3 }, { coin: 5 }],
  ["take", { from: named("miser"), amount: 2 }, { coin: 3 }, { coin: 3 }],
  ["take", { from: named("miser"), amount: 5, keep: true }, { coin: 8 }, {}],
  ["take", { from: named("miser"), amount: 6, keep: true }, { coin: 3 }, { coin: 5 }],
])("from 3 and 5 coins, %s with %j leaves %o and %o", (type, params, hero, miser) => {
  const cast = [coin, actor("miser", { inventory: stacks({ coin: 5 }) })];
  const world = errand([node(type, { item: "coin", ...params })], {
    holds: { coin: 3 },
    cast,
    spawns: [at("miser", 50, 50)],
  });
  expect([carried(world.run(1)), carried(world, "miser")]).toEqual([hero, miser]);
});

test("items that extend another count as it, and the plain ones go first", () => {
  const cast = [coin, actor("rare", { extends: "coin" })];
  const world = errand([node("take", { item: "coin", amount: 3 })], { holds: { rare: 2, coin: 2 }, cast });
  expect(world.value('amountOf(self, "coin")', "hero")).toBe(4);
  expect(carried(world.run(1))).toEqual({ rare: 1 });
});

test("putting a bundle down and picking it up again makes no more of it", () => {
  const steps = [
    node("putDown", { item: "arrow" }),
    node("wait"),
    node("pickUp", { target: expr('nearest("arrow")') }),
  ];
  const world = errand(steps, { holds: { arrow: 7 }, cast: [thing("arrow", { type: "pickup", amount: 5 })] });
  expect([carried(world.run(1)), carried(world.run(61))]).toEqual([{ arrow: 2 }, { arrow: 7 }]);
});

describe("an inventory", () => {
  const earn = (item = "coin") => errand([node("wait"), node("give", { item })], { holds: { coin: 1 }, cast: [coin] });

  test("is in the snapshot and the hash", () => {
    const world = earn().run(60);
    const [before, hash] = [world.snapshot(), world.hash()];
    world.stage.inventories.add(world.player, { item: "coin", amount: 1 });
    expect(world.hash()).not.toBe(hash);
    world.restore(before);
    expect([carried(world), world.hash()]).toEqual([{ coin: 1 }, hash]);
  });

  test("follows its actor until play changes it", () => {
    const world = earn();
    world.edit({ "actor:hero": { inventory: stacks({ coin: 5 }) } });
    world.run(61).edit({ "actor:hero": { inventory: [] } });
    expect(carried(world)).toEqual({ coin: 6 });
  });

  test("loses an item whose actor is deleted", () => {
    const world = earn(expr('"co" + "in"')).run(61);
    expect(world.edit({ "actor:coin": null, "actor:hero": { inventory: [] } }).applied).toBe(true);
    expect(carried(world)).toEqual({});
  });

  test("follows a rename, and so does an order that was given the old id", () => {
    const pay = commands("pay", node("wait"), node("take", { item: expr("item") }));
    const steps = [
      node("give", { item: "coin", amount: 3 }),
      node("queueCommands", { commands: "pay", args: { item: expr('itemId("coin")') } }),
    ];
    const world = errand(steps, { cast: [coin, pay] }).run(10);
    const changes = Object.fromEntries(renameDocument(world.runtime.project, "actor:coin", "penny"));
    expect(world.edit(changes, [{ what: "document", kind: "actor", from: "coin", to: "penny" }]).applied).toBe(true);
    expect([carried(world), carried(world.run(60))]).toEqual([{ penny: 3 }, { penny: 2 }]);
  });
});

test.each([
  ["coin", "penny"],
  [expr('"coin"'), expr('"penny"')],
  [expr('item == "coin" ? item : "coin"'), expr('item == "coin" ? item : "penny"')],
])("the item parameter %j is checked and renamed as a reference", (item, renamed) => {
  const user = commands("earn", node("give", { item }));
  const [problem] = checkProject(new Project([user], gameManifest));
  expect(problem.message).toContain('names the actor "coin", which does not exist');
  const changed = renameDocument(new Project([user, ...coin], gameManifest), "actor:coin", "penny");
  expect(changed.get("commands:earn").nodes.give.params.item).toEqual(renamed);
});
