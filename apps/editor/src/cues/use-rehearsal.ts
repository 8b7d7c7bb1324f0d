import { assetUrl, type Document, type EditorMessage, type GameMessage, quote, seal, unseal } from "@rehearse/bt-core";
import { type RefObject, useCallback, useEffect, useState } from "react";
import { assetUrls, useProject } from "../state/project-store.ts";
import { SCENARIO } from "./rehearsal.ts";

/** Edits that follow each other faster than this, as those of a drag do, play once. */
const SETTLE_MILLISECONDS = 120;

/** The game reports a file once, and the report holds for as long as the file has this URL. */
interface Fault {
  readonly text: string;
  readonly url: string | undefined;
}

export interface Rehearsal {
  readonly replay: () => void;
  /** What the game has found wrong with the files as they now are. */
  readonly faults: readonly string[];
}

/** Links to the game in a frame, and has it play some documents anew whenever they or the assets change. */
export function useRehearsal(frame: RefObject<HTMLIFrameElement | null>, documents: readonly Document[]): Rehearsal {
  const assets = useProject((state) => state.assets);
  const [greetings, setGreetings] = useState(0);
  const [faults, setFaults] = useState<readonly Fault[]>([]);
  useEffect(() => {
    const listen = ({ source, origin, data }: MessageEvent): void => {
      const isOurs = source === frame.current?.contentWindow && origin === location.origin;
      const message = isOurs ? unseal<GameMessage>(data) : undefined;
      if (message?.type === "hello") setGreetings((count) => count + 1);
      if (message?.type !== "notes") return;
      const found = message.notes.map(({ text }) => {
        const file = useProject.getState().assets.find(({ path }) => text.includes(quote(path)));
        return { text, url: file && assetUrl(file) };
      });
      setFaults((known) => [...known, ...found]);
    };
    addEventListener("message", listen);
    return () => removeEventListener("message", listen);
  }, [frame]);

  const replay = useCallback((): void => {
    if (greetings === 0 || documents.length === 0) return;
    const messages: EditorMessage[] = [
      { type: "assets", urls: assetUrls(assets) },
      { type: "documents", version: 0, whole: true, changed: documents, removed: [], renames: [] },
      { type: "start", scenario: SCENARIO, paused: false },
    ];
    for (const message of messages) frame.current?.contentWindow?.postMessage(seal(message), location.origin);
  }, [frame, greetings, documents, assets]);

  useEffect(() => {
    const timer = setTimeout(replay, SETTLE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [replay]);
  const current = faults.filter(({ url }) => assets.some((asset) => assetUrl(asset) === url));
  return { replay, faults: current.map(({ text }) => text) };
}
