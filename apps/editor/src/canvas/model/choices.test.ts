import { describe, expect, it } from "vitest";
import { callTree, projectOf, waitTree } from "../../state/documents.fixture.ts";
import { choicesFor, rankChoices } from "./choices.ts";

const project = projectOf(waitTree("main"), waitTree("take-cover"), callTree("caller", "main"));
const choices = choicesFor(project, "tree:main");

describe("finding a node by typing", () => {
  it("puts an exact title first, for every type", () => {
    for (const choice of choices) expect(rankChoices(choices, choice.title.toUpperCase())[0]).toBe(choice);
  });

  it.each([
    ["wai", "Wait"],
    ["check", "Condition"],
    ["if then", "If, then, else"],
    ["rea sel", "Reactive selector"],
    ["reactiveSequence", "Reactive sequence"],
    ["priority", "Reactive selector"],
    ["cover", "take-cover"],
  ])("takes %j to mean %j", (typed, title) => {
    expect(rankChoices(choices, typed)[0].title).toBe(title);
  });

  it("ranks titles above keywords, and finds nothing for nonsense", () => {
    const titles = rankChoices(choices, "random").map(({ title }) => title);
    expect(titles.slice(0, 2).sort()).toEqual(["Random selector", "Random wait"]);
    expect(titles).toContain("Shuffled sequence");
    expect(rankChoices(choices, "zzzz")).toEqual([]);
  });

  it("does not let a graph pass for the type whose name it begins", () => {
    const all = choicesFor(projectOf(waitTree("main"), waitTree("mine", 1, { name: "Keep" })), "tree:main");
    expect(rankChoices(all, "keep")[0].title).toBe("Keep running");
    expect(rankChoices(all, "run keep")[0].params).toEqual({ tree: "mine" });
  });

  it("puts a type before a graph whose name fits as well", () => {
    const all = choicesFor(projectOf(waitTree("main"), waitTree("mine", 1, { name: "Waive" })), "tree:main");
    expect(
      rankChoices(all, "wai")
        .map(({ title }) => title)
        .slice(0, 2),
    ).toEqual(["Wait", "Wait for event"]);
  });

  it("offers calls of other trees, except those that would make a cycle", () => {
    expect(choices.flatMap(({ params }) => params ?? [])).toEqual([{ tree: "take-cover" }]);
  });
});
