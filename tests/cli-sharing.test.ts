import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { COMMAND } from "../scripts/steps/processes.js";
import { documentOf, filesOf, projectOf, rehearse, tree } from "./command.fixture.ts";

const EXAMPLES = join(import.meta.dirname, "../examples");

describe("pack and unpack", () => {
  test.each(readdirSync(EXAMPLES))("%s, packed and unpacked into an empty folder, gives the same hash", (id) => {
    const project = projectOf();
    const hashOf = (...args: string[]) => rehearse(project, "run", ...args, "--ticks", "240", "--json").json.hash;
    expect(rehearse(project, "pack", id, "--project", EXAMPLES, "--out", "sent.json", "--json").json.warnings).toEqual(
      [],
    );
    expect(rehearse(project, "unpack", "sent.json", "--out", "there").status).toBe(0);
    expect(
      rehearse(project, "check", "there", "--json").json.diagnostics.filter(({ severity }) => severity === "error"),
    ).toEqual([]);
    const hash = hashOf(id, "--project", EXAMPLES);
    expect(hash).toMatch(/^\w+$/);
    expect([hashOf(id, "--project", "there"), hashOf("sent.json")]).toEqual([hash, hash]);
    for (const path of project.list().filter((each) => each.startsWith("there/")))
      expect(
        readFileSync(project.path(path)).equals(readFileSync(join(EXAMPLES, path.slice("there/".length)))),
        path,
      ).toBe(true);
  });

  const walker = documentOf("actor", "walker", { graph: "walk", look: { image: "skin.svg" } });
  const yard = documentOf("scenario", "yard", { spawns: [{ actor: "walker" }] });
  const sender = () => {
    const project = projectOf({
      ...filesOf(yard, walker, tree("walk"), tree("unused")),
      "art/skin.svg": "<svg/>",
      "art/other.svg": "<svg/>",
    });
    rehearse(project, "pack", "yard", "--out", "../yard.json");
    return join(project.parent, "yard.json");
  };

  test("nothing is overwritten unasked, wherever the project keeps its own version", () => {
    const file = sender();
    const mine = {
      "mine/walk.tree.json": tree("walk", { a: { type: "succeed" } }),
      "pictures/skin.svg": "<svg></svg>",
      "mine/walker.actor.json": walker,
    };
    const project = projectOf(mine);
    const before = project.list().map((path) => [path, project.read(path)]);
    const refused = rehearse(project, "unpack", file, "--out", ".", "--json");
    expect([refused.status, refused.json.files.map(({ file, status }) => `${status} ${file}`)]).toEqual([
      1,
      [
        "different pictures/skin.svg",
        "different mine/walk.tree.json",
        "same mine/walker.actor.json",
        "new yard.scenario.json",
      ],
    ]);
    expect(rehearse(project, "unpack", file, "--out", ".", "--overwrite", "--dry-run").status).toBe(0);
    expect(project.list().map((path) => [path, project.read(path)])).toEqual(before);
    rehearse(project, "unpack", file, "--out", ".", "--keep");
    expect([project.exists("yard.scenario.json"), project.read("pictures/skin.svg")]).toEqual([true, "<svg></svg>"]);
    rehearse(project, "unpack", file, "--out", ".", "--overwrite");
    expect([project.readJson("mine/walk.tree.json"), project.read("pictures/skin.svg"), project.list().length]).toEqual(
      [tree("walk"), "<svg/>", 4],
    );
  });

  test("a file that cannot be read is in the way too, and a link out of the project is not followed", () => {
    const file = sender();
    const broken = projectOf({ "sub/walk.tree.json": "{ half" });
    expect(rehearse(broken, "unpack", file, "--out", ".").stdout).toContain("different  sub/walk.tree.json");
    const linked = projectOf();
    mkdirSync(join(linked.parent, "outside"));
    symlinkSync(join(linked.parent, "outside"), linked.path("art"));
    expect(rehearse(linked, "unpack", file, "--out", ".").stderr).toContain("leads outside the project");
    expect([readdirSync(join(linked.parent, "outside")), linked.list()]).toEqual([[], []]);
  });

  test("a packed file in a project is no document, and pack replaces no other file", () => {
    const project = projectOf(filesOf(documentOf("scenario", "yard")));
    expect(rehearse(project, "pack", "yard", "--out", "yard.rehearse.json").status).toBe(0);
    expect(rehearse(project, "check", "--strict").status).toBe(0);
    expect(rehearse(project, "pack", "yard", "--out", "yard.scenario.json").stderr).toContain("is no packed scenario");
  });

  const bundle = (...files) => ({
    rehearseBundle: 1,
    scenario: "yard",
    files: [{ path: "yard.scenario.json", document: documentOf("scenario", "yard") }, ...files],
  });
  const zeros = (megabytes: number) => deflateRawSync(Buffer.alloc(megabytes * 1024 * 1024)).toString("base64");

  test.each([
    ["../ in a name", () => bundle({ path: "../evil.svg", text: "x" }), "is not a path inside the project"],
    ["../ further in", () => bundle({ path: "art/../../evil.svg", text: "x" }), "is not a path inside the project"],
    ["backslashes", () => bundle({ path: "..\\evil.svg", text: "x" }), "is not a path inside the project"],
    ["an absolute name", () => bundle({ path: "/evil.svg", text: "x" }), "is not a path inside the project"],
    ["a drive", () => bundle({ path: "C:/evil.svg", text: "x" }), "Windows does not allow"],
    ["a hidden folder", () => bundle({ path: ".git/hooks/evil.svg", text: "x" }), "left to other tools"],
    ["code", () => bundle({ path: "evil.nodes.ts", text: "x" }), "never code"],
    [
      "a document under another tool's name",
      () => bundle({ path: "package.json", document: tree("a") }),
      "does not belong under that name",
    ],
    [
      "two spellings of a name",
      () => bundle({ path: "A/x.svg", text: "" }, { path: "a/y.svg", text: "" }),
      "two spellings",
    ],
    [
      "a file that is a folder too",
      () => bundle({ path: "a.svg", text: "" }, { path: "a.svg/b.svg", text: "" }),
      "twice",
    ],
    [
      "one id twice",
      () => bundle({ path: "b/yard.scenario.json", document: documentOf("scenario", "yard") }),
      "two documents",
    ],
    [
      "a file that inflates past the limit",
      () => bundle({ path: "bomb.png", deflated: zeros(200) }),
      "limit of 128 MB",
    ],
    [
      "files that do so together",
      () => bundle(...["a", "b"].map((name) => ({ path: `${name}.png`, deflated: zeros(70) }))),
      "limit of 128 MB",
    ],
    ["damaged content", () => bundle({ path: "a.png", deflated: zeros(1).slice(0, 400) }), "damaged"],
    ["a newer format", () => ({ ...bundle(), rehearseBundle: 2 }), "Update Rehearse"],
    ["no bundle", () => tree("walk"), "not a packed scenario"],
  ])("%s is refused, and nothing is written", (_, make, words) => {
    const project = projectOf({ "sent.json": make() });
    const { status, stderr } = rehearse(project, "unpack", "sent.json", "--out", "there");
    expect([status, project.list(), readdirSync(project.parent)]).toEqual([1, ["sent.json"], ["project"]]);
    expect(stderr).toContain(words);
  });

  test("node types that the project lacks are named", () => {
    const project = projectOf({
      "sent.json": bundle({ path: "a.tree.json", document: tree("a", { top: { type: "castFireball" } }) }),
    });
    expect(rehearse(project, "unpack", "sent.json", "--out", "there").stdout).toContain(
      'does not have: "castFireball"',
    );
  });
});

describe("build", () => {
  test("it replaces only an earlier build, and refuses a project with errors", () => {
    const project = projectOf({ ...filesOf(documentOf("scenario", "yard")), "notes/mine.txt": "mine" });
    expect(rehearse(project, "build", "--out", "notes").stderr).toContain("is no earlier build");
    expect(rehearse(project, "build", "--out", "site").status).toBe(0);
    project.write("site/CNAME", "mine");
    expect(rehearse(project, "build", "--out", "site", "--game-only", "--start", "yard").status).toBe(0);
    expect(["site/CNAME", "site/index.html", "site/game"].map((path) => project.exists(path))).toEqual([
      true,
      true,
      false,
    ]);
    expect(rehearse(project, "build", "--out", "site", "--start", "yrad").stderr).toContain('Did you mean "yard"?');
    project.write("bad.tree.json", tree("bad", { a: { type: "wiat" } }));
    expect(rehearse(project, "build", "--out", "site").stderr).toContain("Nothing was built");
  });
});

describe("diff and merge", () => {
  const sentry = (seconds: number, ...more: string[]) =>
    tree("sentry", {
      top: { type: "sequence", children: [...more.filter((id) => id < "n"), "rest", ...more.filter((id) => id > "n")] },
      rest: { type: "wait", params: { seconds } },
      ...Object.fromEntries(more.map((id) => [id, { type: "succeed", name: id }])),
    });

  test("diff speaks of files and of folders", () => {
    const project = projectOf({
      "a/sentry.tree.json": sentry(2),
      "b/sentry.tree.json": sentry(3),
      "b/new.tree.json": tree("new"),
    });
    expect(rehearse(project, "diff", "a/sentry.tree.json", "b/sentry.tree.json").stdout).toBe(
      "sentry.tree.json\n  *Wait*: seconds 2 -> 3\n",
    );
    expect(rehearse(project, "diff", "a", "b", "--json").json.changes.map(({ message }) => message)).toEqual([
      "The tree *new* is new",
      "*Wait*: seconds 2 -> 3",
    ]);
    expect(rehearse(project, "diff", "a", "missing.json").status).toBe(1);
  });

  /** A repository that is set up as the guide says, in which each of two branches has changed the sentry. */
  function merged(ours, theirs) {
    const project = projectOf({ "sentry.tree.json": sentry(2), ".gitattributes": "*.*.json merge=rehearse\n" });
    const env = { ...process.env, GIT_CONFIG_GLOBAL: join(project.parent, "none"), GIT_CONFIG_NOSYSTEM: "1" };
    const git = (...args: string[]) => execFileSync("git", args, { cwd: project.folder, env, stdio: "pipe" });
    const commit = (document) => {
      project.write("sentry.tree.json", document);
      git("add", ".");
      git("commit", "-m", "edit");
    };
    git("init", "-b", "main");
    git("config", "user.name", "test");
    git("config", "user.email", "test@example.invalid");
    git("config", "merge.rehearse.driver", `"${process.execPath}" "${COMMAND}" merge %O %A %B`);
    commit(sentry(2));
    git("checkout", "-b", "other");
    commit(theirs);
    git("checkout", "main");
    commit(ours);
    return {
      project,
      ...spawnSync("git", ["merge", "other", "-m", "merge"], { cwd: project.folder, env, encoding: "utf8" }),
    };
  }

  test("git merges two branches by the driver, where their lines overlap", () => {
    const { project, status, stdout } = merged(sentry(3, "first"), sentry(2, "then"));
    expect([status, project.readJson("sentry.tree.json")]).toEqual([0, sentry(3, "first", "then")]);
    expect(stdout).toContain("Merged sentry.tree.json.");
  });

  test("a true conflict stops git, is named, and has both sides", () => {
    const { project, status, stdout } = merged(sentry(3), sentry(4));
    expect([status, stdout]).toEqual([
      1,
      expect.stringContaining('conflict: "Wait 3 s" › Seconds is changed differently'),
    ]);
    expect(project.read("sentry.tree.json")).toMatch(
      /<{7} ours\n.*"seconds": 3.*\n={7}\n.*"seconds": 4.*\n>{7} theirs/,
    );
  });
});
