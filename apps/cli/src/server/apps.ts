import type { RequestListener } from "node:http";
import { join } from "node:path";
import { quote } from "@rehearse/bt-core";
import sirv from "sirv";
import { type Middleware, sendRefusal, splitUrl } from "./http.ts";

/** Serves the built editor at `/` and the built game at `/game/`, from the folder that holds both. */
export function serveApps(builds: string): RequestListener {
  // `dev` looks at the disk on each request, so a new build shows without a restart.
  const serve = (app: string): Middleware => sirv(join(builds, app), { dev: true, etag: true });
  const editor = serve("editor");
  const game = serve("game");
  return (request, response) => {
    const { path, query } = splitUrl(request);
    const notFound = (): void => sendRefusal(response, 404, `There is nothing at ${quote(path)}.`);
    response.setHeader("Content-Security-Policy", "frame-ancestors 'self'");
    // sirv throws on a range that ends before it starts, and the apps ask for none.
    delete request.headers.range;
    if (path === "/game") response.writeHead(302, { Location: query.size ? `/game/?${query}` : "/game/" }).end();
    else if (path.startsWith("/game/")) {
      request.url = path.slice("/game".length);
      game(request, response, notFound);
    } else editor(request, response, notFound);
  };
}
