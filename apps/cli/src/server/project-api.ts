import type { IncomingMessage, ServerResponse } from "node:http";
import { basename } from "node:path";
import type { Duplex } from "node:stream";
import {
  type Document,
  LIMITS,
  PROJECT_ROUTES,
  type ProjectChange,
  type ProjectListing,
  quote,
  RELAY_ROUTES,
  type SaveResponse,
} from "@rehearse/bt-core";
import { zipSync } from "fflate";
import { type WebSocket, WebSocketServer } from "ws";
import type { ProjectFolder } from "../project/folder.ts";
import { siteOf } from "../project/site.ts";
import { digest, toFileEntry } from "../project/stored-file.ts";
import { diskCause, Refusal } from "../terminal/refusal.ts";
import { removeMesh, sendAsset, storeAsset } from "./assets.ts";
import { ChangeFeed } from "./change-feed.ts";
import { readCommitted } from "./committed.ts";
import { DiskFeed } from "./disk-feed.ts";
import { HttpRefusal, type Middleware, readBody, sendJson, sendRefusal, splitUrl, strangerFault } from "./http.ts";
import { LinkedLevels } from "./linked-levels.ts";
import { Relay } from "./relay.ts";
import { parseWrites, saveFile } from "./save.ts";
import { answerSource } from "./sources.ts";

/** Room for the largest document once its quotes and line ends are escaped. */
const MOST_SAVE_BYTES = 3 * LIMITS.documentBytes;
const MOST_ASSET_BYTES = 64 * 1024 * 1024;

export interface ProjectOptions {
  readonly folder: ProjectFolder;
  warn(message: string): void;
  /** The address of the project's own game, once that is known. */
  gamePage?(): string | undefined;
  /** Hears of each change of the files, and whether any game is linked. */
  changed?(isLinked: boolean): void;
}

/** The routes of `PROJECT_ROUTES` and `RELAY_ROUTES`, for any Node server. */
export interface ProjectApi {
  /** Refuses strangers on every path, answers its own routes, and passes the rest on. */
  readonly middleware: Middleware;
  /** For the server's "upgrade" event. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** The documents as they are fit to run in the latest linked game, if there has been one. */
  lastGood(): Document[] | undefined;
  close(): Promise<void>;
}

function requireMethod(request: IncomingMessage, response: ServerResponse, ...methods: string[]): void {
  if (methods.includes(request.method ?? "")) return;
  response.setHeader("Allow", methods.join(", "));
  throw new HttpRefusal(405, `This address takes ${methods.join(" or ")}.`);
}

function decodePath(encoded: string): string {
  try {
    return decodeURIComponent(encoded);
  } catch {
    throw new Refusal(`The path ${quote(encoded)} is not properly percent-encoded.`);
  }
}

async function answer(
  { folder, gamePage }: ProjectOptions,
  feed: ChangeFeed,
  links: LinkedLevels,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { path, query } = splitUrl(request);
  // An image tag on a stranger's page sends no Origin.
  response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
  if (path === PROJECT_ROUTES.project) {
    requireMethod(request, response, "GET", "HEAD");
    const { files: stored, assets } = folder.scan();
    const files = stored.map(toFileEntry);
    feed.told([...files, ...assets]);
    sendJson(response, {
      name: basename(folder.root),
      id: digest(folder.root),
      files,
      assets,
      code: feed.code.current,
      gamePage: gamePage?.(),
      ...(links.diagnostics.length > 0 && { sourceDiagnostics: links.diagnostics }),
    } satisfies ProjectListing);
  } else if (feed.code.modules.has(path)) {
    requireMethod(request, response, "GET", "HEAD");
    response.writeHead(200, { "Content-Type": "text/javascript; charset=utf-8" }).end(feed.code.modules.get(path));
  } else if (path === PROJECT_ROUTES.save) {
    requireMethod(request, response, "POST");
    const writes = parseWrites(await readBody(request, MOST_SAVE_BYTES, "a save"));
    const results = writes.map((write) => saveFile(folder, write));
    for (const result of results) if (result.outcome !== "failed") feed.touch(result.path);
    sendJson(response, { results } satisfies SaveResponse);
  } else if (path.startsWith(PROJECT_ROUTES.committed)) {
    requireMethod(request, response, "GET");
    sendJson(response, await readCommitted(folder, decodePath(path.slice(PROJECT_ROUTES.committed.length))));
  } else if (path.startsWith(PROJECT_ROUTES.site)) {
    requireMethod(request, response, "GET");
    const start = decodePath(path.slice(PROJECT_ROUTES.site.length));
    const { site } = await siteOf(folder, ".", { gameOnly: true, start });
    response.writeHead(200, { "Content-Type": "application/zip" }).end(zipSync(Object.fromEntries(site), { level: 1 }));
  } else if (path.startsWith(PROJECT_ROUTES.source)) {
    requireMethod(request, response, "PUT", "POST");
    await answerSource(folder, decodePath(path.slice(PROJECT_ROUTES.source.length)), request, response);
  } else if (path.startsWith(PROJECT_ROUTES.asset)) {
    requireMethod(request, response, "GET", "HEAD", "PUT", "DELETE");
    const asset = decodePath(path.slice(PROJECT_ROUTES.asset.length));
    if (request.method === "PUT") {
      const bytes = await readBody(request, MOST_ASSET_BYTES, "an asset");
      sendJson(response, storeAsset(folder, asset, bytes, query.has("replace")));
    } else if (request.method === "DELETE") {
      removeMesh(folder, asset, request.headers["if-match"]);
      response.writeHead(204).end();
    } else return sendAsset(folder, asset, request, response);
    feed.touch(asset);
  } else throw new HttpRefusal(404, `There is nothing at ${quote(path)}.`);
}

export async function createProjectApi(options: ProjectOptions): Promise<ProjectApi> {
  const { folder, warn } = options;
  const disk = new DiskFeed(folder, warn);
  const relay = new Relay(disk);
  const relayed = new WebSocketServer({ noServer: true, maxPayload: MOST_SAVE_BYTES });
  // Clients only listen.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  const publish = (change: ProjectChange): void => {
    const message = JSON.stringify(change);
    for (const client of sockets.clients) client.send(message);
  };
  const links = new LinkedLevels(folder, {
    warn,
    changed: () => publish({ files: [], assets: [], removed: [], sources: true }),
  });
  const feed = new ChangeFeed(
    folder,
    (change) => {
      publish(change);
      relay.change(change);
      options.changed?.(relay.hasGames);
    },
    (error) => warn(`Some changes on the disk may go unnoticed: ${diskCause(error)}.`),
    (path) => links.notice(path),
  );
  await feed.ready;
  const socketRoutes = new Map<string, readonly [WebSocketServer, (client: WebSocket, query: URLSearchParams) => void]>(
    [
      [PROJECT_ROUTES.changes, [sockets, () => {}]],
      [RELAY_ROUTES.game, [relayed, (client, query) => relay.addGame(client, query)]],
      [RELAY_ROUTES.editor, [relayed, (client) => relay.addEditor(client)]],
    ],
  );
  links.update();
  return {
    lastGood: () => disk.latest,
    middleware(request, response, next) {
      response.setHeader("X-Content-Type-Options", "nosniff");
      const fault = strangerFault(request);
      if (fault) return sendRefusal(response, 403, fault);
      if (!splitUrl(request).path.startsWith("/api/")) return next();
      answer(options, feed, links, request, response).catch((error: unknown) => {
        if (error instanceof HttpRefusal) sendRefusal(response, error.status, error.message);
        else if (error instanceof Refusal) sendRefusal(response, 400, error.message);
        else sendRefusal(response, 500, `The project's folder cannot be used: ${diskCause(error)}.`);
      });
    },
    upgrade(request, socket, head) {
      socket.on("error", () => socket.destroy());
      const { path, query } = splitUrl(request);
      const [server, welcome] = socketRoutes.get(path) ?? [];
      const refusal = strangerFault(request, path === RELAY_ROUTES.game) ? "403 Forbidden" : !server && "404 Not Found";
      if (refusal) socket.end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
      else {
        server?.handleUpgrade(request, socket, head, (client) => {
          client.on("error", () => client.terminate());
          welcome?.(client, query);
        });
      }
    },
    async close() {
      for (const client of [...sockets.clients, ...relayed.clients]) client.terminate();
      await feed.close();
      links.close();
    },
  };
}
