// Installs the package as its users do, in temporary folders.
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { ROOT, toolScript } from "../../scripts/steps/processes.js";
import { TemporaryProject } from "../project.fixture.ts";

const versionsIn = (file) => JSON.parse(readFileSync(join(ROOT, file), "utf8"));
// What `npm test` and Playwright tell their children is no part of a user's shell.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(lifecycle|package|config_(local_)?prefix)|FORCE_COLOR|NODE_ENV)/.test(name),
  ),
);

/** Gives all that it printed, or throws that. */
export function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  const shell = process.platform === "win32" && program === "npm";
  return new Promise((resolve, reject) =>
    execFile(program, args, { cwd, env, shell, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      error
        ? reject(new Error(`${program} ${args.join(" ")}\n${stdout}${stderr}`))
        : resolve(stripVTControlCharacters(stdout)),
    ),
  );
}

export const typeCheck = (cwd: string, ...args: string[]) =>
  run(cwd, process.execPath, toolScript("typescript", "tsc"), ...args);

async function install(project: TemporaryProject, dependencies: object): Promise<TemporaryProject> {
  project.write("package.json", { private: true, type: "module", dependencies });
  await run(project.folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline");
  return project;
}

/** With the tools of the sample and the guides, at the workspace's versions. */
export async function installPacked(): Promise<TemporaryProject> {
  const project = new TemporaryProject();
  await run(ROOT, "npm", "pack", "--pack-destination", project.parent);
  const file = readdirSync(project.parent).find((name) => name.endsWith(".tgz"));
  const { vite, vitest, "@types/node": node } = versionsIn("package.json").devDependencies;
  const { phaser } = versionsIn("apps/game/package.json").dependencies;
  return install(project, { rehearse: `file:../${file}`, phaser, vite, vitest, "@types/node": node });
}

/** From a repository of the files as they are now, committed or not. */
export async function installFromGit(): Promise<TemporaryProject> {
  const project = new TemporaryProject();
  const repository = join(project.parent, "repository");
  const left = [".git", "node_modules", "dist", "test-results"];
  cpSync(ROOT, repository, { recursive: true, filter: (file) => !left.includes(basename(file)) });
  const git = (...args) =>
    run(
      repository,
      "git",
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@localhost",
      "-c",
      "commit.gpgsign=false",
      ...args,
    );
  await git("init", "--quiet");
  await git("add", "--all");
  await git("commit", "--quiet", "--no-verify", "--message", "All");
  return install(project, { rehearse: `git+${pathToFileURL(repository)}` });
}

/** Each block of TypeScript in the guides, by the file that its first line names. */
export function codeOfGuides(): Record<string, string> {
  const text = ["api", "custom-nodes", "your-game"]
    .map((page) => readFileSync(join(ROOT, `docs/${page}.md`), "utf8"))
    .join("");
  const blocks = Array.from(text.matchAll(/^```ts\n(.*?)^```/gms), ([, code]) => [
    /^\/\/ (\S+\.ts)\n/.exec(code)[1],
    code,
  ]);
  return Object.fromEntries(blocks);
}

/** Node programs that run until the test ends. */
export class Programs {
  private readonly children: ChildProcess[] = [];

  /** Settles with the first group of `ready`, once the program has printed that. */
  start(cwd: string, args: string[], ready?: RegExp, variables = {}): Promise<string> {
    const child = spawn(process.execPath, args, { cwd, env: { ...env, ...variables } });
    this.children.push(child);
    let output = "";
    return new Promise((resolve, reject) => {
      if (!ready) resolve("");
      const take = (chunk) => {
        output += chunk;
        const match = ready?.exec(stripVTControlCharacters(output));
        if (match) resolve(match[1]);
      };
      child.stdout.on("data", take);
      child.stderr.on("data", take);
      child.on("close", () => reject(new Error(`It ended: ${output}`)));
    });
  }

  async stopLast(): Promise<void> {
    const child = this.children.pop();
    if (child.exitCode === null && child.kill()) await once(child, "close");
  }

  async stopAll(): Promise<void> {
    while (this.children.length > 0) await this.stopLast();
  }
}
