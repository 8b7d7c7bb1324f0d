import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { COMMAND } from "../scripts/steps/processes.js";
import { filesOf, projectOf, rehearse, tree, wideNodes } from "./command.fixture.ts";

const COMMANDS = ["dev", "check", "fmt", "run", "test", "nav"];

test("the help lists every command, and each has its own with examples", () => {
  const project = projectOf();
  const overview = rehearse(project, "--help");
  expect(overview.status).toBe(0);
  for (const command of COMMANDS) {
    expect(overview.stdout).toMatch(new RegExp(`^  ${command} `, "m"));
    const { status, stdout } = rehearse(project, command, "--help");
    expect(status).toBe(0);
    expect(stdout).toContain(`Examples:\n  rehearse ${command}`);
  }
});

test.each([
  [[], "Give a command"],
  [["chek"], "Did you mean check?"],
  [["check", "--jsn"], "unknown option '--jsn'"],
  [["check", "a", "b"], "too many arguments"],
  [["run"], "SCENARIO"],
  [["run", "a", "--ticks", "-1"], "whole number"],
  [["run", "a", "--ticks", "1.5"], "whole number"],
  [["run", "a", "--seed", "4294967296"], "whole number"],
  [["nav"], "MESH"],
  [["nav", "a.obj", "--from", "1,2"], "go together"],
  [["nav", "a.obj", "--from", "1,", "--to", "1,2"], "X,Y or X,Y,Z"],
  [["nav", "a.obj", "--from", "1,5,2,5", "--to", "1,2"], "X,Y or X,Y,Z"],
  [["dev", "--port", "http"], "whole number"],
])("wrong usage exits with 2, in JSON too: %j", (args, cause) => {
  const project = projectOf();
  expect(rehearse(project, ...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/\w/) });
  const { status, json } = rehearse(project, ...args, "--json");
  expect(status).toBe(2);
  expect(json.error).toContain(cause);
});

test.each(["dev", "check", "fmt", "test"])("%s refuses a folder that is not there, by name", (command) => {
  const { status, json, stderr } = rehearse(projectOf(), command, "nowhere", "--json");
  expect(status).toBe(1);
  expect(json.diagnostics).toMatchObject([{ severity: "error", file: "nowhere" }]);
  expect(stderr).toBe("nowhere: error: The project cannot be opened: it is not there. Give a folder of documents.\n");
});

test("control characters in documents reach the terminal only as escapes, and JSON keeps their value", () => {
  const node = "a\u001b[2J\u009b31m\u202e\nb";
  const project = projectOf(filesOf(tree("a", { [node]: { type: "\u007f\r" } })));
  const inJson = rehearse(project, "check", "--json");
  for (const output of [rehearse(project, "check").stdout, inJson.stdout, inJson.stderr]) {
    expect(output).toContain("\\u001b[2J\\u009b31m\\u202e\\nb");
    expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
  expect(inJson.json.diagnostics[0].node).toBe(node);
});

function noisyProject() {
  const trees = Array.from({ length: 30 }, (_, index) => tree(`t${index}`, wideNodes(401, { type: "wiat" })));
  return projectOf(filesOf(...trees));
}

test("output far larger than a pipe's buffer arrives whole", () => {
  expect(rehearse(noisyProject(), "check", "--json").json.diagnostics).toHaveLength(30 * 400);
});

test("a reader that stops early causes no crash", async () => {
  const child = spawn(process.execPath, [COMMAND, "check", noisyProject().folder]);
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
});
