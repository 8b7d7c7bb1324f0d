import { test as base, expect } from "@playwright/test";
import { type Content, DevServer, TemporaryProject } from "../project.fixture.ts";

export { expect };

/** What the browser logs while it cannot reach the server. */
export const SERVER_DOWN = /net::ERR_(CONNECTION|EMPTY_RESPONSE|INCOMPLETE|SOCKET)|WebSocket connection to .* failed/;

/** Set with `test.use({ ... })`. */
interface Options {
  /** Whether the project begins as a copy of the examples, or empty. */
  examples: boolean;
  /** More files, by path, that are there before the server starts. */
  files: Record<string, Content>;
  /** Whether this is the browser's first visit, on which the welcome lies over the inspector. */
  firstVisit: boolean;
  /** Without it the game draws on a plain canvas, as in a browser that has no GPU. */
  webgl: boolean;
}

interface Fixtures {
  project: TemporaryProject;
  /** Serves `project` at `baseURL`. A test that stops it allows `SERVER_DOWN`. */
  server: DevServer;
  /** An uncaught error or a console error, in any page or frame, fails the test unless it is allowed. */
  errors: { allow(...patterns: RegExp[]): void };
}

function refuseWebgl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.includes("webgl") ? null : getContext.call(this, kind, ...rest);
  };
}

export const test = base.extend<Options & Fixtures>({
  examples: [true, { option: true }],
  files: [{}, { option: true }],
  firstVisit: [false, { option: true }],
  webgl: [true, { option: true }],

  context: async ({ context, firstVisit, webgl }, use) => {
    if (!webgl) await context.addInitScript(refuseWebgl);
    if (!firstVisit) await context.addInitScript('try { localStorage["rehearse-welcomed"] = true } catch {}');
    await use(context);
  },

  project: async ({ examples, files }, use) => {
    const project = new TemporaryProject({ examples, files });
    await use(project);
    project.dispose();
  },

  server: async ({ project }, use) => {
    const server = new DevServer(project.folder);
    await server.start();
    await use(server);
    await server.stop();
  },

  baseURL: ({ server }, use) => use(server.url),

  errors: [
    async ({ context }, use) => {
      const seen: string[] = [];
      const allowed: RegExp[] = [];
      context.on("weberror", (event) => seen.push(event.error().stack || event.error().message));
      context.on("console", (message) => {
        if (message.type() === "error") seen.push(`${message.text()} (${message.location().url})`);
      });
      await use({ allow: (...patterns) => allowed.push(...patterns) });
      const unexpected = seen.filter((error) => !allowed.some((pattern) => pattern.test(error)));
      expect(unexpected, "errors in the page").toEqual([]);
    },
    { auto: true },
  ],
});
