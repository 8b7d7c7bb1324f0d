import { expect, it } from "vitest";
import { projectOf, waitTree } from "../state/documents.fixture.ts";
import { search, searchIndex } from "./search.ts";

const project = projectOf(
  {
    format: 1,
    kind: "test",
    id: "trial",
    graph: "rest",
    stubs: { "wait-y2et": ["running"] },
    steps: [{ status: "running", send: ["wait"], events: [["tick", "wait-y2et", "running"]] }],
  },
  waitTree("rest", 1, {
    root: "wait-y2et",
    nodes: { "wait-y2et": { type: "wait", params: { seconds: 2 } }, doze: { type: "wait", name: "Doze" } },
    blackboard: { waited: { type: "number" } },
  }),
  waitTree("long-wait", 1, { nodes: {} }),
);
const titlesFor = (query) => search(searchIndex(project), query).map(({ title }) => title);

it("lists documents and nodes before keys and fields, and a stub once, by its node's label", () => {
  expect(titlesFor("wait")).toEqual([
    "Wait 2 s",
    "long-wait",
    "Doze",
    "waited",
    "Stubs: Wait 2 s",
    "Steps 1 › Send 1: wait",
  ]);
});

it("finds a node by the id that its file gives it", () => {
  expect(titlesFor("y2et")).toEqual(["Wait 2 s"]);
});
