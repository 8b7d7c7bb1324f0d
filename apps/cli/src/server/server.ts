import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { DEFAULT_PORT } from "@rehearse/bt-core";
import { diskCause, errorCode, Refusal } from "../terminal/refusal.ts";
import { serveApps } from "./apps.ts";
import { createProjectApi, type ProjectApi, type ProjectOptions } from "./project-api.ts";

const PORTS_TO_TRY = 100;
const LOOPBACK = "127.0.0.1";

export interface ServerOptions extends ProjectOptions {
  /** Holds the built apps, as `editor` and `game`. */
  readonly builds: string;
  /** Without one, the first free port from the default on. */
  readonly port: number | undefined;
}

export interface RunningServer extends Pick<ProjectApi, "lastGood" | "close"> {
  readonly address: string;
}

async function listen(server: Server, wanted: number | undefined): Promise<void> {
  for (let port = wanted ?? DEFAULT_PORT; ; port++) {
    try {
      await once(server.listen(port, LOOPBACK), "listening");
      return;
    } catch (error) {
      if (wanted === undefined && port < DEFAULT_PORT + PORTS_TO_TRY) continue;
      const cause = errorCode(error) === "EADDRINUSE" ? "is already in use" : `cannot be used: ${diskCause(error)}`;
      throw new Refusal(`Port ${port} ${cause}. Choose another with --port.`);
    }
  }
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const api = await createProjectApi(options);
  const apps = serveApps(options.builds);
  const server = createServer((request, response) => {
    api.middleware(request, response, () => apps(request, response));
  }).on("upgrade", api.upgrade);
  const close = async (): Promise<void> => {
    server.close();
    server.closeAllConnections();
    await api.close();
  };
  try {
    await listen(server, options.port);
  } catch (error) {
    await close();
    throw error;
  }
  return { address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`, lastGood: api.lastGood, close };
}
