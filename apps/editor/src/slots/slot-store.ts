import { clamp, type Document, type DocumentKey, type NodeDefinition, objectOr, type Project } from "@rehearse/bt-core";
import { type PatternSlot, type Preview, previewPattern } from "@rehearse/steering";
import { create } from "zustand";
import { readStored, writeStored } from "../state/browser-storage.ts";
import { useCode } from "../state/code-store.ts";
import { useTrace } from "../state/game-store.ts";
import { shownProject } from "../state/past-store.ts";
import { currentProject } from "../state/project-store.ts";
import { useView } from "../state/view-store.ts";
import { nameOf } from "./slot-edits.ts";

export const MOST_PREVIEWED = 200;
export const SLOT_SURFACE = ".slot-surface";

interface SlotState {
  readonly headCount: number;
  readonly snap: boolean;
  /** By `nameOf`. Some may not exist at this head count. */
  readonly selection: readonly string[];
}

/** What the slot view is looking at. None of it belongs to a document or to the undo history. */
export const useSlots = create<SlotState>(() => ({ headCount: 7, snap: true, selection: [] }));

/** How many slots the formation gives the watched squad: the number on its root's card. */
function liveCount(key: DocumentKey): number {
  const root = currentProject().documents.get(key)?.root;
  const readouts = useTrace.getState().trace?.readouts ?? [];
  const readout = readouts.find(({ document, node, on }) => document === key && node === root && on === "node");
  return Number.parseInt(readout?.text ?? "", 10);
}

/**
 * Until a head count is chosen, it is that of the first squad that is watched in this formation. It does not follow
 * that squad's losses, which would take slots from under the pointer. Gives the function that stops waiting for one.
 */
export function startSlots(key: DocumentKey): () => void {
  const chosen = (): number | undefined => readStored<number>(`head-count:${key}`);
  useSlots.setState({ headCount: chosen() ?? 7, selection: [] });
  const adopt = (): void => {
    const headCount = liveCount(key);
    if (!(headCount > 0)) return;
    stop();
    if (chosen() === undefined) useSlots.setState({ headCount });
  };
  const stop = useTrace.subscribe(adopt);
  adopt();
  return stop;
}

export function setHeadCount(count: number): void {
  const headCount = clamp(Math.round(count), 0, MOST_PREVIEWED);
  writeStored(`head-count:${useView.getState().open}`, headCount);
  useSlots.setState({ headCount });
}

export function selectSlots(slots: readonly PatternSlot[]): void {
  useSlots.setState({ selection: [...new Set(slots.flatMap((slot) => nameOf(slot) ?? []))] });
}

export function focusSlots(): void {
  document.querySelector<HTMLElement>(SLOT_SURFACE)?.focus({ preventScroll: true });
}

/** The open formation, as the slot view shows it. */
export interface Pattern extends Pick<Preview, "guessed"> {
  readonly key: DocumentKey;
  readonly project: Project;
  readonly document: Document;
  readonly headCount: number;
  /** Whether it could be laid out. If not, it has no slots. */
  readonly sound: boolean;
  /** What a node threw. */
  readonly fault: string | undefined;
  readonly slots: readonly PatternSlot[];
  /** Those that it declares, then any others that its slots have. */
  readonly roles: readonly string[];
}

let latest: Pattern | undefined;
let latestRegistry: unknown;

/** It is the same object until the project, its code or the head count changes. */
export function openPattern(): Pattern | undefined {
  const project = shownProject();
  const key = useView.getState().open ?? "";
  const document = project.documents.get(key);
  const { headCount } = useSlots.getState();
  const { registry } = useCode.getState();
  if (document?.kind !== "formation") return undefined;
  if (
    latest?.project === project &&
    latest.key === key &&
    latest.headCount === headCount &&
    registry === latestRegistry
  )
    return latest;
  latestRegistry = registry;
  const shapes = [...registry.nodes.values()].filter(({ manifest }) => manifest.usedIn === "formation");
  const { slots, guessed, fault } = previewPattern(project, key, headCount, shapes as NodeDefinition[]);
  const roles = new Set([...Object.keys(objectOr(document.roles)).sort(), ...(slots ?? []).map(({ role }) => role)]);
  roles.delete("");
  latest = {
    key,
    project,
    document,
    headCount,
    sound: slots !== undefined,
    fault,
    slots: slots ?? [],
    guessed,
    roles: [...roles],
  };
  return latest;
}

export function selectedIn({ slots }: Pattern): PatternSlot[] {
  const { selection } = useSlots.getState();
  return slots.filter((slot) => selection.includes(nameOf(slot) ?? ""));
}
