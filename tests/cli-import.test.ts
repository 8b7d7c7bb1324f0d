import { expect, test } from "vitest";
import { projectOf, rehearse } from "./command.fixture.ts";

const xml = (id: string, body: string) =>
  `<root BTCPP_format="4"><BehaviorTree ID="${id}">${body}</BehaviorTree></root>`;

test("two files that use one type differently import into one project, which checks", () => {
  const project = projectOf({
    "a.xml": xml("A", '<Walk speed="2"/>'),
    "b.xml": xml("B", '<Walk speed="{pace}" to="home"><Walk/></Walk>'),
  });
  expect(rehearse(project, "import", "a.xml", "--out", "ai", "--json").json).toMatchObject({
    documents: [
      { file: "A.tree.json", kind: "tree", id: "A" },
      { file: "a.nodes.json", kind: "nodes", id: "a" },
    ],
    diagnostics: [],
  });
  expect(rehearse(project, "import", "b.xml", "--out", "ai").status).toBe(0);
  expect(rehearse(project, "check", "ai", "--json").json.diagnostics).toEqual([]);
  expect(rehearse(project, "fmt", "ai", "--check").status).toBe(0);
});

test("importing again changes nothing, and a different tree of that id is refused whole", () => {
  const project = projectOf({ "a.xml": xml("A", "<Walk/>"), "b.xml": xml("a", "<Run/>") });
  const statuses = ["a.xml", "a.xml"].map((file) => rehearse(project, "import", file, "--out", ".").status);
  const before = [project.list(), project.read("A.tree.json")];
  const { status, json } = rehearse(project, "import", "b.xml", "--out", ".", "--json");
  expect([statuses, status, json.diagnostics[0].message]).toEqual([
    [0, 0],
    1,
    expect.stringContaining('another "a.tree.json"'),
  ]);
  expect([project.list(), project.read("A.tree.json")]).toEqual(before);
});

test("a prefix lets in trees whose ids are taken, and their calls of each other follow", () => {
  const calls = '<Sequence><SubTree ID="Leg"/><SubTree ID="x-Leg"/></Sequence>';
  const trees = { Main: calls, Leg: "<Run/>", "x-Leg": "<Hop/>" };
  const body = Object.entries(trees).map(([id, nodes]) => `<BehaviorTree ID="${id}">${nodes}</BehaviorTree>`);
  const project = projectOf({
    "a.xml": xml("Main", "<Walk/>"),
    "b.xml": `<root BTCPP_format="4">${body.join("")}</root>`,
  });
  const run = (...args: string[]) => rehearse(project, "import", ...args, "--out", "ai", "--json");
  run("a.xml");
  expect(run("b.xml").json.diagnostics[0].message).toContain("import with a prefix");
  expect(run("b.xml", "--prefix", "x/").json.diagnostics[0].message).toContain('"x/Main" cannot name a file');
  const { documents } = run("b.xml", "--prefix", "x-").json;
  expect(documents.map(({ id }) => id)).toEqual(["x-Main", "x-Leg", "x-x-Leg", "x-b"]);
  const { root, nodes } = JSON.parse(project.read("ai/x-Main.tree.json"));
  expect(nodes[root].children.map((id) => nodes[id].params.tree)).toEqual(["x-Leg", "x-x-Leg"]);
  expect(rehearse(project, "check", "ai", "--json").json.diagnostics).toEqual([]);
});

test("any other file is refused by name, and no folder is made", () => {
  const project = projectOf({ "notes.txt": "milk" });
  const { status, stdout, stderr } = rehearse(project, "import", "notes.txt", "--out", "ai");
  expect([status, stdout + stderr, project.exists("ai")]).toEqual([
    1,
    expect.stringMatching(/notes\.txt: error: It is none of/),
    false,
  ]);
});

test("a packed scenario takes its declared types along", () => {
  const project = projectOf({
    "a.xml": xml("A", "<Walk/>"),
    "bot.actor.json": { format: 1, kind: "actor", id: "bot", graph: "A" },
    "room.level.json": { format: 1, kind: "level", id: "room" },
    "try.scenario.json": {
      format: 1,
      kind: "scenario",
      id: "try",
      level: "room",
      spawns: [{ actor: "bot", position: [2, 2] }],
    },
  });
  rehearse(project, "import", "a.xml", "--out", ".");
  expect(rehearse(project, "pack", "try", "--out", "try.rehearse.json", "--json").json.files).toContain("a.nodes.json");
  expect(rehearse(project, "run", "try.rehearse.json", "--ticks", "2").stderr).toContain('"Walk" is only declared');
});
