import { fileURLToPath } from "node:url";
import { createRegistry } from "@rehearse/bt-core";
import { ProjectFolder } from "../project/folder.ts";
import { startServer } from "../server/server.ts";
import { printLines } from "../terminal/output.ts";

export async function dev(directory: string, { port }: { port?: number }): Promise<void> {
  const folder = new ProjectFolder(directory, createRegistry().manifest);
  const server = await startServer({
    folder,
    builds: fileURLToPath(new URL("..", import.meta.url)),
    port,
    warn: (message) => printLines(process.stderr, [`warning: ${message}`]),
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, server.close);
  printLines(process.stdout, [`Rehearse is serving ${folder.root}`, "", `  ${server.address}`, "", "Ctrl+C stops it."]);
}
