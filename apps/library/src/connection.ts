import type { Director } from "@rehearse/api/core";
import { LinkedSession } from "@rehearse/api/link";
import { DEFAULT_PORT, type EditorMessage, REFUSED_CODE, RELAY_ROUTES, seal, unseal } from "@rehearse/bt-core";

export interface LinkOptions {
  /** The address that `rehearse dev` prints. Defaults to http://127.0.0.1:4680/. */
  readonly url?: string;
  /** What the editor calls the game. */
  readonly name?: string;
}

export interface Link<T> {
  /** The object whose graph the editor watches, for a game to mark. */
  readonly watched: T | undefined;
  /** Has the editor watch an object's graph, as for a click on it. */
  select(object: T): void;
  close(): void;
}

/** What differs between a page and Node. */
export interface Platform {
  open(url: URL): WebSocket;
  /** Calls back over and over, until the function that it gives is called. */
  every(milliseconds: number, call: () => void): () => void;
  readonly name: string;
  readonly frame: string;
}

const REPORT_MS = 33;
const RETRY_MS = 1000;
const OPEN = 1;

/** Keeps a director linked until it is closed, connecting again whenever the server returns. */
export function keepLinked<T>(director: Director<T>, options: LinkOptions, platform: Platform): Link<T> {
  const { url = `http://127.0.0.1:${DEFAULT_PORT}/`, name = platform.name } = options;
  const address = new URL(RELAY_ROUTES.game, url.replace(/^http/, "ws"));
  address.search = String(new URLSearchParams({ name, frame: platform.frame }));
  let socket: WebSocket | undefined;
  const session = new LinkedSession(director, {
    name,
    clock: () => performance.now(),
    send: (message) => void (socket?.readyState === OPEN && socket.send(JSON.stringify(seal(message)))),
  });
  const open = (): void => {
    if (socket) return;
    socket = platform.open(address);
    socket.onopen = () => session.greet();
    socket.onmessage = ({ data }) => {
      const message = unseal<EditorMessage>(JSON.parse(data));
      if (message) session.receive(message);
    };
    // A close follows.
    socket.onerror = () => {};
    socket.onclose = ({ code, reason }) => {
      socket = undefined;
      session.release();
      if (code !== REFUSED_CODE) return;
      console.warn(`Rehearse: ${reason}`);
      close();
    };
  };
  const timers = [
    platform.every(RETRY_MS, open),
    // An editor that lags behind is told less often.
    platform.every(REPORT_MS, () => socket?.readyState === OPEN && socket.bufferedAmount === 0 && session.poll()),
  ];
  const close = (): void => {
    for (const stop of timers) stop();
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
    session.close();
  };
  open();
  return {
    get watched() {
      return session.watched;
    },
    select: (object) => session.receive({ type: "select", entity: director.entityOf(object) }),
    close,
  };
}
