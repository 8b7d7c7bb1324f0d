import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { COMMAND, ROOT } from "../scripts/steps/processes.js";

/** Text and bytes are written as they are, and anything else as JSON. */
export type Content = string | Uint8Array | object;

/** A project in a temporary folder. Paths run from that folder. */
export class TemporaryProject {
  /** Holds the project's folder, and whatever a test wants to lie outside the project. */
  readonly parent = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "rehearse-")));
  readonly folder: string;

  constructor({ examples = false, files = {} }: { examples?: boolean; files?: Record<string, Content> } = {}) {
    this.folder = join(this.parent, examples ? "examples" : "project");
    fs.mkdirSync(this.folder);
    if (examples) fs.cpSync(join(ROOT, "examples"), this.folder, { recursive: true });
    for (const [path, content] of Object.entries(files)) this.write(path, content);
  }

  path(path: string): string {
    return join(this.folder, path);
  }

  exists(path: string): boolean {
    return fs.existsSync(this.path(path));
  }

  /** Every file, sorted. */
  list(): string[] {
    const paths = fs.readdirSync(this.folder, { recursive: true, encoding: "utf8" });
    const files = paths.filter((path) => fs.statSync(this.path(path), { throwIfNoEntry: false })?.isFile());
    return files.map((path) => path.replaceAll("\\", "/")).sort();
  }

  read(path: string): string {
    return fs.readFileSync(this.path(path), "utf8");
  }

  readJson(path: string) {
    return JSON.parse(this.read(path));
  }

  write(path: string, content: Content): void {
    const raw = typeof content === "string" || content instanceof Uint8Array;
    fs.mkdirSync(dirname(this.path(path)), { recursive: true });
    fs.writeFileSync(this.path(path), raw ? content : `${JSON.stringify(content, null, 2)}\n`);
  }

  remove(path: string): void {
    fs.rmSync(this.path(path), { recursive: true });
  }

  dispose(): void {
    fs.rmSync(this.parent, { recursive: true, force: true });
  }
}

/** The built `rehearse dev`. It takes a free port, and the same one when it is started again. */
export class DevServer {
  port = 0;
  private child: ChildProcess | undefined;

  constructor(private readonly folder: string) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  /** With `mostFileBlocks`, the system refuses the server any file that is larger, as a full disk would. */
  async start(options = ["--port", String(this.port)], { mostFileBlocks = Infinity } = {}): Promise<void> {
    if (this.child) throw new Error("The server is already running.");
    const limit = mostFileBlocks < Infinity ? ["sh", "-c", `ulimit -f ${mostFileBlocks} && exec "$0" "$@"`] : [];
    const [program = "", ...args] = [...limit, process.execPath, COMMAND, "dev", this.folder, ...options];
    const child = spawn(program, args);
    this.child = child;
    let output = "";
    this.port = await new Promise((resolve, reject) => {
      const take = (chunk: Buffer): void => {
        output += chunk;
        const [, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(output) ?? [];
        if (port) resolve(Number(port));
      };
      child.stdout.on("data", take);
      child.stderr.on("data", take);
      child.on("close", () => reject(new Error(`The server ended: ${output}`)));
    });
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (child?.kill(signal)) await once(child, "close");
  }
}
