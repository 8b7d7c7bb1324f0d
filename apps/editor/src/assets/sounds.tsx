import { type AssetEntry, assetKindOf, assetUrl, type DocumentKey, FORMAT, nameIn, splitKey } from "@rehearse/bt-core";
import { CirclePlay, CircleStop } from "lucide-react";
import { type MouseEvent, type ReactNode, useEffect } from "react";
import { create } from "zustand";
import { addDocument, askForId } from "../documents/document-actions.ts";
import { freeId } from "../documents/naming.ts";
import { setValue } from "../state/edits.ts";
import { currentProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { useView } from "../state/view-store.ts";
import { askChoice } from "../ui/dialogs.tsx";
import { type NamedBytes, upload } from "./upload.ts";

const FORMATS = "a WAV, MP3 or Ogg";

/** Runs `use` with the file if it is a sound, and otherwise says why not. */
export async function withSound(file: File, use: (sound: NamedBytes) => Promise<void>): Promise<void> {
  const name = file.name.normalize("NFC");
  if (assetKindOf(name) !== "sound") {
    notify(`"${name}" was not added. A sound must be ${FORMATS} file.`, "warning");
    return;
  }
  const decoder = new OfflineAudioContext(1, 1, 44_100);
  const decoded = await file
    .arrayBuffer()
    .then((bytes) => decoder.decodeAudioData(bytes))
    .catch(() => undefined);
  if (decoded) await use({ name, bytes: file });
  else notify(`"${name}" was not added: it cannot be read as a sound. Export it again as ${FORMATS} file.`, "warning");
}

async function makeCue(sound: NamedBytes, beside: DocumentKey | undefined): Promise<void> {
  const words = sound.name.replace(/\.[^.]*$/, "").match(/[\p{L}\p{N}]+/gu) ?? ["cue"];
  const id = await askForId("New cue", "cue", freeId(currentProject(), "cue", words.join("-").toLowerCase()), "Create");
  const file = id && (await upload(sound, beside));
  if (id && file) addDocument(`create ${id}`, { format: FORMAT, kind: "cue", id, sound: { file } }, beside);
}

/** Asks what a dropped sound is for. */
export async function offerSound(sound: NamedBytes): Promise<void> {
  const { open } = useView.getState();
  const cue = open !== undefined && splitKey(open).kind === "cue" ? open : undefined;
  const question = { title: `Add ${sound.name}`, text: "A cue plays a sound, and actors and graphs play cues." };
  const choice = await askChoice(question, ["Only add the file", "Make a cue", ...(cue ? ["Use in this cue"] : [])]);
  if (choice === "Make a cue") return makeCue(sound, open);
  const file = choice && (await upload(sound, open));
  if (!file) return;
  if (cue && choice === "Use in this cue") setValue(cue, ["sound", "file"], file, `use ${file} as a sound`);
  else notify(`Added ${file}. Every cue now offers it.`);
}

/** One sound is tried at a time. */
const useTrial = create<{ readonly url?: string; readonly audio?: HTMLAudioElement }>(() => ({}));

function stopTrial(url: string | undefined): void {
  const trial = useTrial.getState();
  if (trial.url !== url) return;
  trial.audio?.pause();
  useTrial.setState({}, true);
}

function startTrial(asset: AssetEntry): void {
  stopTrial(useTrial.getState().url);
  const url = assetUrl(asset);
  const audio = new Audio(url);
  useTrial.setState({ url, audio });
  audio.addEventListener("ended", () => stopTrial(url));
  audio.play().catch(({ name }: Error) => {
    // It was stopped before it began.
    if (name === "AbortError") return;
    stopTrial(url);
    notify(`"${asset.path}" cannot be played. Export it again as ${FORMATS} file.`, "warning");
  });
}

/** Plays the file as it is. It stops when the button goes, as a list's does when the list closes. */
export function PlayButton({ asset }: { readonly asset: AssetEntry }): ReactNode {
  const url = assetUrl(asset);
  const plays = useTrial((trial) => trial.url === url);
  useEffect(() => () => stopTrial(url), [url]);
  const toggle = (event: MouseEvent): void => {
    // In a list, the click would also pick the sound.
    event.stopPropagation();
    if (plays) stopTrial(url);
    else startTrial(asset);
  };
  const label = `${plays ? "Stop" : "Play"} ${nameIn(asset.path)}`;
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} onClick={toggle}>
      {plays ? <CircleStop /> : <CirclePlay />}
    </button>
  );
}
