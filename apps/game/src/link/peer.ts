import { type EditorMessage, type GameMessage, seal, TRACE_IN_TRAY, type TrayHolder, unseal } from "@rehearse/bt-core";

/** The editor's end of the link. */
export interface Peer {
  send(message: GameMessage): void;
  listen(receive: (message: EditorMessage) => void): void;
}

function isSameOrigin(other: Window): boolean {
  try {
    return other.location.origin === location.origin;
  } catch {
    return false;
  }
}

/** The page that embeds the game or popped it out. A page of another origin is no peer: the game then plays alone. */
export function findPeer(): Peer | undefined {
  const other: Window | null = window.parent === window ? window.opener : window.parent;
  if (!other || !isSameOrigin(other)) return undefined;
  return {
    send(message) {
      // The window that opened this one may since have gone to another site.
      const tray = message.type === "trace" && isSameOrigin(other) && (other as TrayHolder).rehearseTray;
      if (tray) tray.latest = message;
      other.postMessage(tray ? TRACE_IN_TRAY : seal(message), location.origin);
    },
    listen(receive) {
      window.addEventListener("message", ({ source, origin, data }) => {
        const message = source === other && origin === location.origin ? unseal<EditorMessage>(data) : undefined;
        if (message) receive(message);
      });
    },
  };
}
