// Input far beyond each limit is refused by name, in a heap too small to have taken it in first.
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/steps/processes.js";
import { documentOf, filesOf, projectOf, rehearseWith, tree, wideNodes } from "./command.fixture.ts";

const HEAP = ["--max-old-space-size=192"];
const range = (count) => Array.from({ length: count }, (_, index) => index);

const chain = (depth) =>
  Object.fromEntries(
    range(depth).map((at) => [
      `n${at}`,
      at + 1 < depth ? { type: "invert", children: [`n${at + 1}`] } : { type: "wait" },
    ]),
  );

/** Each calls the next twice, so 40 of them stand for a million million nodes. */
const doubling = range(40).map((at) => {
  const leaf = at < 39 ? { type: "subtree", params: { tree: `t${at + 1}` } } : { type: "wait" };
  return tree(`t${at}`, wideNodes(3, leaf));
});

const crowdOf = (count) =>
  filesOf(documentOf("actor", "a"), documentOf("scenario", "s", { spawns: range(count).map(() => ({ actor: "a" })) }));

const INPUTS = {
  "a document of a gigabyte": [
    "32 MB",
    (project) => {
      project.write("a.tree.json", "");
      truncateSync(project.path("a.tree.json"), 2 ** 30);
    },
  ],
  "a graph of 100,000 nodes": ["20,000 nodes", () => filesOf(tree("a", wideNodes(100_000)))],
  "a tree 19,000 levels deep": ["256 levels", () => filesOf(tree("a", chain(19_000)))],
  "JSON ten million levels deep": ["256 levels", () => ({ "a.tree.json": "[".repeat(10_000_000) })],
  "subtrees that double 40 times": ["200,000 nodes", () => filesOf(...doubling)],
  "an expression of five million brackets": [
    "2,000 characters",
    () => filesOf(tree("a", { n: { type: "condition", params: { when: { expr: "(".repeat(5_000_000) } } } })),
  ],
  "a scenario of 250,000 spawns": ["200,000 entities", () => crowdOf(250_000)],
  "a navmesh of three million triangles": [
    "200,000 navmesh triangles",
    () => ({
      "m.obj": `v 0 0 0\nv 0 0 1\nv 1 0 0\n${"f 1 2 3\n".repeat(3_000_000)}`,
      ...filesOf(documentOf("level", "l", { mesh: "m" })),
    }),
  ],
};

function expectRefused(project, args, limit) {
  const { status, stdout, stderr } = rehearseWith(HEAP, project, args);
  expect((stdout + stderr).slice(0, 2000)).toContain(`limit of ${limit}`);
  expect(status).toBe(1);
}

test.each(Object.entries(INPUTS))("%s is refused", (_, [limit, make]) => {
  const project = projectOf();
  for (const [path, content] of Object.entries(make(project) ?? {}))
    project.write(path, typeof content === "string" ? content : JSON.stringify(content));
  expectRefused(project, ["check"], limit);
});

test("a packed scenario that would unpack to 400 MB is refused", () => {
  const packed = JSON.parse(readFileSync(join(ROOT, "tests/frozen/format-1/packed.rehearse.json"), "utf8"));
  packed.files.push({ path: "bomb.png", deflated: deflateRawSync(Buffer.alloc(400 * 2 ** 20)).toString("base64") });
  const project = projectOf({ "bomb.rehearse.json": packed });
  expectRefused(project, ["unpack", "bomb.rehearse.json", "--out", "out"], "128 MB");
  expect(project.list()).toEqual(["bomb.rehearse.json"]);
});
