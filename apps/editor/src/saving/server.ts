import {
  type Committed,
  type FileWrite,
  PROJECT_ROUTES,
  type ProjectChange,
  type ProjectListing,
  routeTo,
  type SaveResponse,
  type WriteResult,
} from "@rehearse/bt-core";

/** The server answered, and said no. Any other error means that it could not be reached. */
export class ServerRefusal extends Error {}

const PATIENCE_MS = 20_000;

/** Answers the routes of a project where there is no server. */
export interface StandIn {
  answer(route: string, init?: RequestInit): Promise<Response>;
  /** Calls back whenever the files may have changed. */
  watch(changed: () => void): void;
}

let standIn: StandIn | undefined;

export function standInForServer(local: StandIn): void {
  standIn = local;
}

export function hasServer(): boolean {
  return standIn === undefined;
}

export function fetchRoute(route: string, init?: RequestInit): Promise<Response> {
  return standIn && route.startsWith("/api/") ? standIn.answer(route, init) : fetch(route, init);
}

export function fetchPatiently(route: string, init?: RequestInit): Promise<Response> {
  return fetchRoute(route, { ...init, cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
}

/** Throws the server's refusal, if that is its answer. */
export async function served(answer: Promise<Response>): Promise<Response> {
  const response = await answer;
  if (!response.ok) throw new ServerRefusal((await response.text()) || response.statusText);
  return response;
}

async function request<T>(route: string, init?: RequestInit): Promise<T> {
  return (await (await served(fetchPatiently(route, init))).json()) as T;
}

export function fetchListing(): Promise<ProjectListing> {
  return request(PROJECT_ROUTES.project);
}

export async function saveFiles(writes: readonly FileWrite[]): Promise<readonly WriteResult[]> {
  const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ writes }) };
  return (await request<SaveResponse>(PROJECT_ROUTES.save, init)).results;
}

export function fetchCommitted(path: string): Promise<Committed> {
  return request(routeTo(PROJECT_ROUTES.committed, path));
}

export const RETRY_MS = 1000;

interface ChangeListener {
  connected(): void;
  changed(change: ProjectChange): void;
  disconnected(): void;
}

/** Listens for changes on disk for good. */
export function watchChanges(listener: ChangeListener): void {
  if (standIn) {
    standIn.watch(listener.connected);
    return;
  }
  keepSocket(PROJECT_ROUTES.changes, {
    opened: listener.connected,
    received: (change) => listener.changed(change as ProjectChange),
    closed: listener.disconnected,
  });
}

interface SocketListener {
  opened(socket: WebSocket): void;
  received(message: unknown): void;
  closed(): void;
}

/** Connects again whenever the server returns. Where there is no server, it does nothing. */
export function keepSocket(route: string, listener: SocketListener): void {
  if (standIn) return;
  const socket = new WebSocket(new URL(route, location.href.replace(/^http/, "ws")));
  socket.onopen = () => listener.opened(socket);
  socket.onmessage = ({ data }) => listener.received(JSON.parse(data));
  socket.onclose = () => {
    listener.closed();
    void awaitServer().then(() => keepSocket(route, listener));
  };
}

/** Asks over HTTP, because browsers make a page wait longer after each socket that fails to open. */
async function awaitServer(): Promise<void> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    if (await fetch("/", { method: "HEAD", cache: "no-store" }).catch(() => undefined)) return;
  }
}
