import {
  type EditorMessage,
  type GameMessage,
  LOOK_IN_TRAY,
  seal,
  type TrayHolder,
  trayOf,
  unseal,
} from "@rehearse/bt-core";

const INPUT_EVENTS = ["keydown", "keyup", "pointerdown", "pointerup", "wheel"];

/** The editor's end of the link. */
export interface Peer {
  send(message: GameMessage): void;
  listen(receive: (message: EditorMessage) => void): void;
  /** Takes the messages that are on their way, without waiting for them. */
  collect(): void;
  isDragging(): boolean;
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
  const inbox: EditorMessage[] = [];
  let receive: (message: EditorMessage) => void;
  const collect = (): void => {
    for (let message = inbox.shift(); message; message = inbox.shift()) receive(structuredClone(message));
  };
  return {
    send(message) {
      const tray = message.type === "trace" ? trayOf(other, "rehearseTraces") : undefined;
      if (tray) tray.latest = message;
      other.postMessage(tray ? LOOK_IN_TRAY : seal(message), location.origin);
    },
    listen(listener) {
      receive = listener;
      (window as TrayHolder).rehearseInbox = inbox;
      // The browser lets input overtake messages, and a key pressed just after a restart would go to the run before.
      for (const type of INPUT_EVENTS) window.addEventListener(type, collect, { capture: true, passive: true });
      window.addEventListener("message", ({ source, origin, data }) => {
        if (source !== other || origin !== location.origin) return;
        const message = unseal<EditorMessage>(data);
        if (message) receive(message);
        else if (data === LOOK_IN_TRAY) collect();
      });
    },
    collect,
    isDragging: () => trayOf(other, "rehearseDrags") === true,
  };
}
