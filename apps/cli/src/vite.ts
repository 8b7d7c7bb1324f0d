// `rehearse/vite`. All that is exported here is promised for good.

import { resolve } from "node:path";
import type { Plugin, ViteDevServer } from "vite";
import { checkForGame } from "./plugin/check.ts";
import { PROJECT_MODULE, projectModule, readForGame } from "./plugin/project-module.ts";
import { BUILDS } from "./project/builds.ts";
import { isCodePath } from "./project/code/load.ts";
import type { ProjectFolder } from "./project/folder.ts";
import { openFolder } from "./project/load.ts";
import { type RunningServer, startServer } from "./server/server.ts";
import { describeError } from "./terminal/report.ts";

export interface RehearseOptions {
  /** The project's folder, from Vite's root. Defaults to "ai". */
  readonly folder?: string;
  /** The editor's. Defaults to the first free one from 4680. */
  readonly port?: number;
  /** The page that the editor shows as the game, from Vite's address. Defaults to "". */
  readonly page?: string;
}

const RESOLVED = `\0${PROJECT_MODULE}`;
/** On Vite's own server, this leads to the editor. */
const SHORTCUT = "/__rehearse";

function explained(error: unknown): never {
  throw new Error(describeError(error).join("\n"));
}

function forget(vite: ViteDevServer): void {
  for (const { moduleGraph } of Object.values(vite.environments)) {
    const module = moduleGraph.getModuleById(RESOLVED);
    if (module) moduleGraph.invalidateModule(module);
  }
}

/**
 * Gives a game the module `virtual:rehearse`, and in development serves the editor. That has a server of its own, so that
 * it stays on this computer whatever Vite's `host`, and takes none of the game's routes.
 */
export default function rehearse({ folder: directory = "ai", port, page = "" }: RehearseOptions = {}): Plugin {
  let folder: ProjectFolder;
  let serving: Promise<RunningServer> | undefined;
  return {
    name: "rehearse",
    // Bundled one by one as they turn up, these would each get a copy of what they share.
    config: () => ({ optimizeDeps: { include: ["rehearse/core", "rehearse/link", "rehearse/steering"] } }),
    configResolved({ root }) {
      try {
        folder = openFolder(resolve(root, directory));
      } catch (error) {
        explained(error);
      }
    },
    configureServer(vite) {
      const { httpServer, config } = vite;
      // Vitest and other users of Vite's middleware have no page to link.
      if (!httpServer) return;
      const start = (): Promise<RunningServer> =>
        startServer({
          folder,
          builds: BUILDS,
          port,
          warn: (message) => config.logger.warn(message, { timestamp: true }),
          gamePage() {
            const [address] = vite.resolvedUrls?.local ?? [];
            return address && new URL(page, address).href;
          },
          changed(isLinked) {
            forget(vite);
            // A game that threw before it could link may start now.
            if (!isLinked) vite.ws.send({ type: "full-reload" });
          },
        });
      // When Vite restarts, it listens only once the old server has closed, and has given up its port.
      httpServer.once("listening", () => {
        serving = start();
        serving.then(
          ({ address, close }) => {
            config.logger.info(`  ➜  Rehearse: ${address}`);
            if (httpServer.listening) httpServer.once("close", close);
            else void close();
          },
          (error) => config.logger.error(`Rehearse's editor cannot start. ${describeError(error).join(" ")}`),
        );
      });
      vite.middlewares.use(SHORTCUT, (_, response, next) => {
        serving?.then(({ address }) => response.writeHead(302, { Location: address }).end(), next);
      });
    },
    hotUpdate({ type, file }) {
      // Vite follows the files that the module imports, but cannot know that it should import one more.
      if (type !== "update" && isCodePath(file) && folder.pathOf(file) !== undefined) {
        const module = this.environment.moduleGraph.getModuleById(RESOLVED);
        return module && [module];
      }
      return undefined;
    },
    resolveId: (id) => (id === PROJECT_MODULE ? RESOLVED : undefined),
    async load(id) {
      if (id !== RESOLVED) return undefined;
      const server = await serving?.catch(() => undefined);
      const { documents, code, files } = readForGame(folder);
      if (this.environment.mode === "build") {
        for (const file of files) this.addWatchFile(file);
        const { errors, doubts } = await checkForGame(folder);
        for (const doubt of doubts) this.warn(doubt);
        if (errors.length > 0) this.error(errors.join("\n"));
      }
      return projectModule(documents, server?.lastGood() ?? [], code, server?.address);
    },
  };
}
