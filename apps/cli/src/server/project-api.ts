import type { IncomingMessage, ServerResponse } from "node:http";
import { basename } from "node:path";
import type { Duplex } from "node:stream";
import {
  LIMITS,
  PROJECT_ROUTES,
  type ProjectChange,
  type ProjectListing,
  quote,
  type SaveResponse,
} from "@rehearse/bt-core";
import { WebSocketServer } from "ws";
import type { ProjectFolder } from "../project/folder.ts";
import { digest, toFileEntry } from "../project/stored-file.ts";
import { diskCause, Refusal } from "../refusal.ts";
import { removeMesh, sendAsset, storeAsset } from "./assets.ts";
import { ChangeFeed } from "./change-feed.ts";
import { readCommitted } from "./committed.ts";
import { HttpRefusal, type Middleware, readBody, sendJson, sendRefusal, splitUrl, strangerFault } from "./http.ts";
import { LinkedLevels } from "./linked-levels.ts";
import { parseWrites, saveFile } from "./save.ts";
import { answerSource } from "./sources.ts";

/** Room for the largest document once its quotes and line ends are escaped. */
const MOST_SAVE_BYTES = 3 * LIMITS.documentBytes;
const MOST_ASSET_BYTES = 64 * 1024 * 1024;

/** The routes of `PROJECT_ROUTES`, for any Node server. */
export interface ProjectApi {
  /** Refuses strangers on every path, answers its own routes, and passes the rest on. */
  readonly middleware: Middleware;
  /** For the server's "upgrade" event. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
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
  folder: ProjectFolder,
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
      ...(links.diagnostics.length > 0 && { sourceDiagnostics: links.diagnostics }),
    } satisfies ProjectListing);
  } else if (path === PROJECT_ROUTES.save) {
    requireMethod(request, response, "POST");
    const writes = parseWrites(await readBody(request, MOST_SAVE_BYTES, "a save"));
    const results = writes.map((write) => saveFile(folder, write));
    for (const result of results) if (result.outcome !== "failed") feed.touch(result.path);
    sendJson(response, { results } satisfies SaveResponse);
  } else if (path.startsWith(PROJECT_ROUTES.committed)) {
    requireMethod(request, response, "GET");
    sendJson(response, await readCommitted(folder, decodePath(path.slice(PROJECT_ROUTES.committed.length))));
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

export async function createProjectApi(folder: ProjectFolder, warn: (message: string) => void): Promise<ProjectApi> {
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
    publish,
    (error) => warn(`Some changes on the disk may go unnoticed: ${diskCause(error)}.`),
    (path) => links.notice(path),
  );
  await feed.ready;
  links.update();
  return {
    middleware(request, response, next) {
      response.setHeader("X-Content-Type-Options", "nosniff");
      const fault = strangerFault(request);
      if (fault) return sendRefusal(response, 403, fault);
      if (!splitUrl(request).path.startsWith("/api/")) return next();
      answer(folder, feed, links, request, response).catch((error: unknown) => {
        if (error instanceof HttpRefusal) sendRefusal(response, error.status, error.message);
        else if (error instanceof Refusal) sendRefusal(response, 400, error.message);
        else sendRefusal(response, 500, `The project's folder cannot be used: ${diskCause(error)}.`);
      });
    },
    upgrade(request, socket, head) {
      socket.on("error", () => socket.destroy());
      const refusal = strangerFault(request)
        ? "403 Forbidden"
        : splitUrl(request).path !== PROJECT_ROUTES.changes && "404 Not Found";
      if (refusal) socket.end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
      else sockets.handleUpgrade(request, socket, head, (client) => client.on("error", () => client.terminate()));
    },
    async close() {
      for (const client of sockets.clients) client.terminate();
      await feed.close();
      links.close();
    },
  };
}
