import { loadCode, ProjectFeed } from "@rehearse/api";
import {
  PROJECT_ROUTES,
  type ProjectChange,
  type ProjectCode,
  type ProjectListing,
  SITE_META,
  seenFromPage,
} from "@rehearse/bt-core";
import { firstScenario, gameManifest } from "@rehearse/gameplay";
import type { Session } from "../session/session.ts";

const RETRY_MILLISECONDS = 1000;

function metaOf(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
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
        ? (query.get("scenario") ?? metaOf(SITE_META.start) ?? firstScenario(feed.running))
        : undefined;
    if (scenario !== undefined) session.receive({ type: "start", scenario, paused: query.has("paused") });
  };

  let code: ProjectCode = { url: "", diagnostics: [] };
  /** The code comes first, since the documents are checked against it. */
  const takeCode = async (next = code): Promise<void> => {
    const url = next.url && new URL(next.url, location.href).href;
    if (next.url !== code.url) feed.useCode(url, (await loadCode(url)).manifest);
    code = next;
  };
  const takeListing = async (listing: ProjectListing): Promise<void> => {
    await takeCode(listing.code);
    feed.replace(listing);
  };
  const takeChange = async (change: ProjectChange): Promise<void> => {
    await takeCode(change.code);
    feed.change(change);
  };
  const connect = (): void => {
    const socket = new WebSocket(new URL(PROJECT_ROUTES.changes, location.href.replace(/^http/, "ws")));
    // The listing is asked for once the socket listens, and changes queue behind it, so that none is missed.
    let queue: Promise<void> = Promise.resolve();
    const enqueue = (work: () => Promise<void> | void): void => {
      queue = queue
        .then(work)
        .then(() => feed.readMeshes(fetch))
        .then(startIfIdle, () => socket.close());
    };
    socket.addEventListener("open", () =>
      enqueue(async () => {
        const response = await fetch(PROJECT_ROUTES.project);
        await takeListing(await response.json());
        connection = "open";
      }),
    );
    socket.addEventListener("message", ({ data }) => enqueue(() => takeChange(JSON.parse(data))));
    socket.addEventListener("close", () => {
      connection = "lost";
      setTimeout(connect, RETRY_MILLISECONDS);
    });
  };
  const site = metaOf(SITE_META.project);
  const openSite = async (url: string): Promise<void> => {
    await takeListing(seenFromPage((await (await fetch(url, { cache: "no-cache" })).json()) as ProjectListing, url));
    await feed.readMeshes(fetch);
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
    const broken = [...code.diagnostics.map(({ file }) => file), ...feed.heldBack];
    if (broken.length > 0) {
      return `Errors in ${[...new Set(broken)].join(", ")}. The game keeps the last good version. Run "rehearse check" to see them.`;
    }
    const isEmpty = connection === "open" && session.state.scenario === null && !session.isLoading;
    return isEmpty ? "This project has no scenario yet. Make one in the editor, and it plays here." : "";
  };
}
