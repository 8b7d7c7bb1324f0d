import { createRegistry, definersFor, field, GRAPH_FIELDS, Project } from "@rehearse/bt-core";
import { describe, expect, it } from "vitest";
import { blankContent } from "../../documents/blank-graph.ts";
import { choicesFor, misfitNamed, typeChoice } from "../model/choices.ts";
import { calleeOf, readGraph } from "../model/graph.ts";
import { outlineOf, treeOf } from "../trees.fixture.ts";
import { copyBranches, duplicate, pasteClip, readClip } from "./clips.ts";
import { extractSubtree } from "./extract.ts";
import { clearSolo, toggleMute, toggleSolo } from "./mix-edits.ts";
import { addNode, changeType, deleteBranches, deleteNodes, makeRoot, wrapping } from "./node-edits.ts";
import { placementBy } from "./placement.ts";
import { connect } from "./wire-edits.ts";

const { defineAction, defineCall, defineComposite } = definersFor();

// A kind that the editor has never heard of.
const node = (type, more) => ({ type, usedIn: "song", help: "", tick: () => "running", ...more });
const params = { song: field.document("song", { joins: true }) };
const { manifest } = createRegistry({
  kinds: [{ kind: "song", title: "Song", help: "", graph: true, rootType: "out", mixes: true, fields: GRAPH_FIELDS }],
  nodes: [
    defineComposite(node("out")),
    defineComposite(node("bus", { params: { gains: field.perChild(field.number()) } })),
    defineAction(node("tone")),
    defineCall(node("sample", { params })),
    defineCall(node("play", { params, usedIn: "tree" })),
  ],
});

function songOf(outline, patches) {
  const document = treeOf(outline, patches, { kind: "song" });
  return readGraph(new Project([document], manifest), document);
}

const choiceOf = (type) => typeChoice(manifest.nodes.find((each) => each.type === type));
const outline = ({ document }) => outlineOf(document);
const song = songOf("o:out(b:bus(x:tone y:tone))", { b: { params: { gains: { x: 2 } } } });

describe("a kind with a fixed root", () => {
  it("starts with it, and gets it with its first node if its file had none", () => {
    expect(outlineOf(blankContent(manifest, "song"))).toBe("+out");
    expect(blankContent(manifest, "tree")).toEqual({});
    expect(outline(addNode(songOf(""), choiceOf("tone"), { at: "free" }))).toBe("+out(+tone)");
  });

  it("adds below the root while nothing is selected", () => {
    expect(placementBy(song, undefined)).toEqual({ at: "slot", slot: { parent: "o", index: 1 } });
  });

  it.each([
    ["deleted", () => deleteNodes(song, ["o"])],
    ["wrapped", () => wrapping(song, ["o"])],
    ["wrapped", () => addNode(song, choiceOf("bus"), { at: "above", children: ["o"] })],
    ["changed", () => changeType(song, "o", choiceOf("bus"))],
    ["duplicated", () => duplicate(song, ["o"])],
    ["extracted", () => extractSubtree(song, "o", "part")],
    ["a child", () => connect(songOf("o:out b:bus"), "b", "o")],
  ])("says that the root cannot be %s", (done, edit) => {
    expect(edit()).toBe(`Out is the root of every song, so it cannot be ${done}.`);
  });

  it("keeps it when all is deleted, and when another node is made the root", () => {
    expect(outline(deleteBranches(song, ["o"]))).toBe("o");
    expect(outline(makeRoot(song, "y"))).toBe("o(y) b(x)");
  });

  it("offers it only when it is missing, and then puts it on top", () => {
    const titles = ({ project, key }) => choicesFor(project, key).map(({ title }) => title);
    const headless = songOf("b:bus(x:tone)");
    expect(titles(song)).toEqual(["Bus", "Tone", "Sample"]);
    expect(titles(headless)).toContain("Out");
    expect(outline(addNode(headless, choiceOf("out"), placementBy(headless, "x")))).toBe("+out(b(x))");
    expect(changeType(headless, "x", choiceOf("out"))).toBe("Out can only be the root.");
  });

  it("pastes a whole graph without a second root", () => {
    const pasted = pasteClip(song, copyBranches(song, ["o"]), placementBy(song, "o"));
    expect(outline(pasted)).toBe("o(b(x y) +bus(+tone +tone))");
  });

  it("extracts a branch below a root of its own, and leaves its weight and its mute with the call", () => {
    const muted = readGraph(song.project, toggleMute(song, ["x"]).document);
    const { document, created, selection } = extractSubtree(muted, "x", "part");
    expect([outlineOf(document), outlineOf(created)]).toEqual(["o(b(+sample y))", "+out(x)"]);
    expect(document.nodes.b.params).toEqual({ gains: { [selection[0]]: 2 } });
    expect(document.nodes[selection[0]]).toEqual({ type: "sample", params: { song: "part" }, mute: true });
    expect(created.nodes.x).toEqual({ type: "tone" });
  });
});

describe("nodes of another kind", () => {
  it("are refused, with where they belong", () => {
    const reason = "Wait belongs in a tree, not in a song.";
    expect(addNode(song, choiceOf("wait"), { at: "free" })).toBe(reason);
    expect(changeType(song, "x", choiceOf("wait"))).toBe(reason);
    expect(readClip(song, JSON.stringify(treeOf("w")))).toBe(`${reason} Nothing was pasted.`);
    expect(misfitNamed(song.project, "song", "wait")).toBe(reason);
  });

  it("are reached by a call, which a tree's palette offers by name", () => {
    const tree = treeOf("p:play", { p: { params: { song: "main" } } });
    const project = new Project([tree, song.document], manifest);
    const calls = choicesFor(project, "tree:main").filter((choice) => choice.params);
    expect(calls).toMatchObject([{ title: "main", group: "Songs", type: { type: "play" }, params: { song: "main" } }]);
    expect(calleeOf(readGraph(project, tree), "p")).toBe("song:main");
  });
});

describe("solo and mute", () => {
  const mixed = songOf("o:out(x:tone y:tone z:tone)", { x: { solo: true }, y: { mute: true } });
  const flags = ({ document }) =>
    Object.entries(document.nodes).flatMap(([id, each]) =>
      ["solo", "mute"].filter((flag) => flag in each).map((flag) => `${id} ${flag}`),
    );

  it("moves the solo, unless it is asked to add one, and ends it", () => {
    expect(flags(toggleSolo(mixed, ["z"]))).toEqual(["y mute", "z solo"]);
    expect(flags(toggleSolo(mixed, ["z"], true))).toEqual(["x solo", "y mute", "z solo"]);
    expect(flags(toggleSolo(mixed, ["x"]))).toEqual(["y mute"]);
    expect(flags(clearSolo(mixed))).toEqual(["y mute"]);
  });

  it("never leaves a node both solo and muted, nor mutes the root", () => {
    expect(flags(toggleSolo(mixed, ["y"]))).toEqual(["y solo"]);
    expect(flags(toggleMute(mixed, ["o", "x", "y"]))).toEqual(["x mute", "y mute"]);
  });
});
