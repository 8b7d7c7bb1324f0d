// A linked game need not let its agents be clicked, so the editor watches one of the open graph by itself.
import { type EditorMessage, type GameMessage, splitKey } from "@rehearse/bt-core";
import { isLinked } from "../state/linked-store.ts";
import { currentProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { useView } from "../state/view-store.ts";

const RETRY_MS = 500;

let seeking = false;
let retry: ReturnType<typeof setTimeout> | undefined;

export function isSeeking(): boolean {
  return seeking && isLinked();
}

/** Gives the listener to the game's messages. */
export function seekAgent(tell: (message: EditorMessage) => void): (message: GameMessage) => void {
  const ask = (): void => {
    const { open = "" } = useView.getState();
    clearTimeout(retry);
    if (!isSeeking()) return;
    if (currentProject().isGraph(open)) tell({ type: "watch", actor: open });
    retry = setTimeout(ask, RETRY_MS);
  };
  return (message) => {
    if (message.type === "hello") {
      seeking = true;
      ask();
    } else if (message.type === "selected" && message.agent) seeking = false;
    else if (message.type === "absent" && isLinked() && !seeking)
      notify(`Nobody in the game runs ${splitKey(message.actor).id} just now.`);
  };
}
