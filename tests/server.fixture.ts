import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { PROJECT_ROUTES } from "@rehearse/bt-core";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { projectOf } from "./command.fixture.ts";
import { DevServer } from "./project.fixture.ts";

/** Serves a new project for the running test. Requests go out as written, where `fetch` would tidy paths and headers. */
export async function serve(files = {}) {
  const project = projectOf(files);
  const server = new DevServer(project.folder);
  onTestFinished(() => server.stop());
  await server.start();

  async function send(method, path, { body = undefined, headers = {} } = {}) {
    const [response] = await once(
      request({ host: "127.0.0.1", port: server.port, method, path, headers }).end(body),
      "response",
    );
    const bytes = await buffer(response);
    return { status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() };
  }
  const list = async () => JSON.parse((await send("GET", PROJECT_ROUTES.project)).text);
  return {
    project,
    server,
    send,
    list,
    revisionOf: async (path) => (await list()).files.find((file) => file.path === path).revision,
    save: async (...writes) =>
      JSON.parse((await send("POST", PROJECT_ROUTES.save, { body: JSON.stringify({ writes }) })).text).results,
    /** Gives the list to which each change is added as it comes. */
    async listen(headers = {}) {
      const changes = [];
      const socket = new WebSocket(`ws://127.0.0.1:${server.port}${PROJECT_ROUTES.changes}`, { headers });
      socket.on("message", (message) => changes.push(JSON.parse(String(message))));
      await once(socket, "open");
      return changes;
    },
  };
}
