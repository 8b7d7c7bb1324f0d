import { createRegistry, Project } from "@rehearse/bt-core";
import { describe, expect, it } from "vitest";
import { callAt, completionsAt, missingKeyIn } from "./completion.ts";

const core = createRegistry().manifest;
const functions = [
  ...core.functions,
  { name: "health", help: "What is left.", params: [{ name: "of", type: "entity" }], returns: "number" },
  { name: "nearest", help: "", params: [{ name: "actor", type: "text", document: "actor" }], returns: "entity" },
  { name: "called", help: "", params: [{ name: "name", type: "text", vocabulary: "entity" }], returns: "entity" },
];
const tree = {
  format: 1,
  kind: "tree",
  id: "t",
  parameters: { range: { type: "number" } },
  blackboard: {
    target: { type: "entity", help: "Who is chased." },
    home: { type: "point" },
    größe: { type: "number" },
    "team.alarm": { type: "boolean" },
    "world.score": { type: "number" },
  },
};
const scope = new Project([tree], { ...core, functions }).scopeOf("tree:t");
const textsFor = ({ document, vocabulary }) =>
  document === "actor" ? ["big rat", "bat", "o'brien"] : vocabulary ? ["study-door"] : [];

/** A bar stands for the caret. */
const at = (text) => completionsAt(text.replace("|", ""), text.indexOf("|"), scope, textsFor).items;
const labels = (text) => at(text).map(({ label }) => label);

function taking(text, label) {
  const { source, caret } = at(text).find((item) => item.label === label);
  return `${source.slice(0, caret)}|${source.slice(caret)}`;
}

describe("completion", () => {
  it("turns a spawn's bare name into the call that gives it", () => {
    expect(taking("health(door|)", 'called("study-door")')).toBe('health(called("study-door")|)');
  });

  it("offers parameters and keys before functions, and what starts with the word before what holds it", () => {
    expect(labels("ra|")).toEqual(["range"]);
    expect(labels("h|").slice(0, 2)).toEqual(["home", "health"]);
    expect(labels("ALA|")).toEqual(["team.alarm"]);
    expect(labels("grö|")).toEqual(["größe"]);
    expect(at("targ|")[0]).toMatchObject({ detail: "entity", help: "Who is chased." });
  });

  it("replaces the whole word at the caret, and nothing else", () => {
    expect(taking("1 + ra|nk * 2", "range")).toBe("1 + range| * 2");
  });

  it("gives a function its brackets once, with the caret where its values go", () => {
    expect(taking("dis| < 3", "distance")).toBe("distance(|) < 3");
    expect(taking("tim|", "time")).toBe("time()|");
    expect(taking("mi|(1, 2)", "min")).toBe("min(|1, 2)");
    expect(at("dis|")[0].detail).toBe("(from, to) → number");
  });

  it("offers after a dot what the type before it has", () => {
    expect(labels("target.|")).toEqual(["exists", "stateName", "busy", "health", "x", "y", "z"]);
    expect(labels("home.|")).toEqual(["x", "y", "z"]);
    expect(labels("range.|")).toEqual([]);
    expect(labels("unknown.|")).toEqual([]);
    expect(taking('1 < abs(nearest("a)b").he|)', "health")).toBe('1 < abs(nearest("a)b").health|)');
    expect(labels("(home + home).|")).toEqual(["x", "y", "z"]);
  });

  it("offers the shared keys after team and world", () => {
    expect(labels("team.|")).toEqual(["alarm"]);
    expect(taking("world.s|", "score")).toBe("world.score|");
  });

  it("offers ids inside the quotes of an argument that takes them, and closes the quotes once", () => {
    expect(labels('nearest("b|')).toEqual(["big rat", "bat", "o'brien"]);
    expect(taking('nearest("big r|', "big rat")).toBe('nearest("big rat"|');
    expect(taking('nearest("b|ug").x', "bat")).toBe('nearest("bat"|).x');
    expect(taking('nearest("|) == nearest("bat")', "bat")).toBe('nearest("bat"|) == nearest("bat")');
    expect(taking("nearest('o|", "o'brien")).toBe("nearest('o\\'brien'|");
  });

  it("offers no names inside other text or within a number", () => {
    expect(labels('"ra|')).toEqual([]);
    expect(labels("1.|")).toEqual([]);
    expect(labels("2e|")).toEqual([]);
  });

  it("offers the joining words after a value, and values after them", () => {
    expect(labels("team.alarm a|")).toEqual(["and"]);
    expect(labels("team.alarm and ra|")).toEqual(["range"]);
    expect(labels("not ra|")).toEqual(["range"]);
  });
});

describe("the signature", () => {
  const call = (text) => {
    const found = callAt(text.replace("|", ""), text.indexOf("|"), scope);
    return found && [found.call.name, found.index];
  };

  it("is that of the innermost open call", () => {
    expect(call("clamp(1, abs(|), 3)")).toEqual(["abs", 0]);
    expect(call("clamp(1, abs(2), |")).toEqual(["clamp", 2]);
    expect(call('nearest("a, (|')).toEqual(["nearest", 0]);
    expect(call("abs(2)|")).toBeUndefined();
  });
});

describe("a missing key", () => {
  it.each([
    ["team.alarm or scared", "scared", "boolean"],
    ["ammo > 3", "ammo", "number"],
    ["prey.health > 3", "prey", "entity"],
    ['world.phase == "night"', "world.phase", "text"],
  ])("in %s is %s, most likely of the type %s", (source, name, type) => {
    const missing = missingKeyIn(source, "boolean", scope);
    expect([missing.name, missing.types[0]]).toEqual([name, type]);
  });

  it.each(["range", "range >", "fly(1)", "target.wings > 1", "self", "distance"])(
    "is not the fault of %s",
    (source) => {
      expect(missingKeyIn(source, "boolean", scope)).toBeUndefined();
    },
  );
});
