import { BUILDS } from "../project/builds.ts";
import { openFolder } from "../project/load.ts";
import { startServer } from "../server/server.ts";
import { printLines } from "../terminal/output.ts";
import type { Report } from "../terminal/report.ts";

/** Reports once the server listens. The server then keeps the process alive until a signal closes it. */
export async function dev(directory: string, { port }: { port?: number }): Promise<Report> {
  const folder = openFolder(directory);
  const { address, close } = await startServer({
    folder,
    builds: BUILDS,
    port,
    warn: (message) => printLines(process.stderr, [`warning: ${message}`]),
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, close);
  return {
    failed: false,
    json: { address, project: folder.root },
    lines: [
      `Rehearse is serving ${folder.root}`,
      "",
      `  ${address}`,
      "",
      "Open it in a browser. Ctrl+C stops the server.",
    ],
  };
}
