import {
  compareText,
  PROJECT_ROUTES,
  type Project,
  type ProjectChange,
  type ProjectListing,
  SITE_META,
  seenFromPage,
} from "@rehearse/bt-core";
import { gameManifest, hasExpectations, readScenario } from "@rehearse/gameplay";
import type { Session } from "../session/session.ts";
import { ProjectFeed } from "./project-feed.ts";

const RETRY_MILLISECONDS = 1000;

function metaOf(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
}

/** The scenario that `opensFirst`, or else the first by id: games before tests, and those with a player before others. */
export function firstPlayable(project: Project): string | undefined {
  const rank = (id: string): number =>
    2 * Number(hasExpectations(project, id)) +
    Number(readScenario(project, `scenario:${id}`).player === "") -
    4 * Number(project.documents.get(`scenario:${id}`)?.opensFirst === true);
  const ids = project.documentsOf("scenario").map(({ id }) => id);
  return ids.sort((a, b) => rank(a) - rank(b) || compareText(a, b))[0];
}

/**
 * Plays a static site's project, or the served one and follows its files. The query may give `scenario` and `paused`.
 * The function that it gives says what the player should know, or nothing.
 */
export function playAlone(session: Session, query: URLSearchParams): () => string {
  const feed = new ProjectFeed(gameManifest, (message) => session.receive(message));
  let connection: "opening" | "open" | "lost" | "missing" = "opening";

  const startIfIdle = (): void => {
    const scenario =
      session.state.scenario === null && !session.isLoading
        ? (query.get("scenario") ?? metaOf(SITE_META.start) ?? firstPlayable(feed.running))
        : undefined;
    if (scenario !== undefined) session.receive({ type: "start", scenario, paused: query.has("paused") });
  };

  const connect = (): void => {
    const socket = new WebSocket(new URL(PROJECT_ROUTES.changes, location.href.replace(/^http/, "ws")));
    // The listing is asked for once the socket listens, and changes queue behind it, so that none is missed.
    let queue: Promise<void> = Promise.resolve();
    const enqueue = (work: () => Promise<void> | void): void => {
      queue = queue
        .then(work)
        .then(() => feed.readMeshes())
        .then(startIfIdle, () => socket.close());
    };
    socket.addEventListener("open", () =>
      enqueue(async () => {
        const response = await fetch(PROJECT_ROUTES.project);
        feed.replace((await response.json()) as ProjectListing);
        connection = "open";
      }),
    );
    socket.addEventListener("message", ({ data }) => enqueue(() => feed.change(JSON.parse(data) as ProjectChange)));
    socket.addEventListener("close", () => {
      connection = "lost";
      setTimeout(connect, RETRY_MILLISECONDS);
    });
  };
  const site = metaOf(SITE_META.project);
  const openSite = async (url: string): Promise<void> => {
    feed.replace(seenFromPage((await (await fetch(url, { cache: "no-cache" })).json()) as ProjectListing, url));
    await feed.readMeshes();
    connection = "open";
    startIfIdle();
  };
  if (site === undefined) connect();
  else {
    openSite(site).catch(() => {
      connection = "missing";
    });
  }

  return () => {
    if (connection === "missing")
      return "The game's files cannot be loaded. Check your connection, and load the page again.";
    if (connection === "lost") return "The project's server does not answer. Trying again…";
    if (feed.heldBack.length > 0) {
      return `Errors in ${feed.heldBack.join(", ")}. The game keeps the last good version. Run "rehearse check" to see them.`;
    }
    const isEmpty = connection === "open" && session.state.scenario === null && !session.isLoading;
    return isEmpty ? "This project has no scenario yet. Make one in the editor, and it plays here." : "";
  };
}
