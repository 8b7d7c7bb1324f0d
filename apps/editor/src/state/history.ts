import { type Document, type DocumentKey, invertRenames, type Rename, sameJson } from "@rehearse/bt-core";
import { create } from "zustand";
import { CLASH, mergeJson } from "./merge.ts";
import { currentProject, type DocumentChanges, updateProject } from "./project-store.ts";
import { notify } from "./toasts.ts";
import { type Focus, restoreFocus, useView } from "./view-store.ts";

/** Versions share all that an edit left alone, so keeping both costs only what changed. */
interface Step {
  readonly label: string;
  readonly before: DocumentChanges;
  readonly after: DocumentChanges;
  readonly renames: readonly Rename[];
  readonly gesture: unknown;
  readonly focusBefore: Focus;
  readonly focusAfter?: Focus;
}

export const useHistory = create<{ readonly done: readonly Step[]; readonly undone: readonly Step[] }>(() => ({
  done: [],
  undone: [],
}));

export interface CommitOptions {
  /** Consecutive commits with the same token, such as an object made when a drag begins, are one undo step. */
  readonly gesture?: unknown;
  readonly renames?: readonly Rename[];
  /** Where new documents are saved. */
  readonly paths?: Iterable<readonly [DocumentKey, string]>;
}

function currentFocus(): Focus {
  const { open, selection } = useView.getState();
  return { open, selection };
}

/** Changes any number of documents as one undo step. The label finishes "Undo …". */
export function commit(label: string, changes: DocumentChanges, options: CommitOptions = {}): void {
  const { gesture, renames = [], paths } = options;
  const { documents } = currentProject();
  const real = new Map([...changes].filter(([key, document]) => !sameJson(documents.get(key), document)));
  if (real.size === 0) return;
  const { done, undone } = useHistory.getState();
  const last = done.at(-1);
  const begun = gesture !== undefined && last?.gesture === gesture && undone.length === 0 ? last : undefined;
  const step: Step = {
    label: begun?.label ?? label,
    before: new Map([...[...real.keys()].map((key) => [key, documents.get(key)] as const), ...(begun?.before ?? [])]),
    after: new Map([...(begun?.after ?? []), ...real]),
    renames: [...(begun?.renames ?? []), ...renames],
    gesture,
    focusBefore: begun?.focusBefore ?? currentFocus(),
  };
  const earlier = begun ? done.slice(0, -1) : done;
  const cancelsOut = [...step.after].every(([key, document]) => sameJson(step.before.get(key), document));
  useHistory.setState({ done: cancelsOut ? earlier : [...earlier, step], undone: [] });
  updateProject({ changes: real, renames, paths });
}

/** Goes from one side of a step to the other, keeping whatever has come from the disk since. */
function travel(from: DocumentChanges, to: DocumentChanges, renames: readonly Rename[]): boolean {
  const changes = new Map<DocumentKey, Document | undefined>();
  for (const [key, target] of to) {
    const merged = mergeJson(from.get(key), currentProject().documents.get(key), target);
    if (merged === CLASH) return false;
    changes.set(key, merged as Document | undefined);
  }
  updateProject({ changes, renames });
  return true;
}

function skipped(step: Step): void {
  notify(`Skipped "${step.label}": what it changed has since been changed on disk.`, "warning");
}

export function undo(): void {
  const { done, undone } = useHistory.getState();
  const step = done.at(-1);
  if (!step) return;
  const focusAfter = currentFocus();
  const worked = travel(step.after, step.before, invertRenames(step.renames));
  useHistory.setState({ done: done.slice(0, -1), undone: worked ? [...undone, { ...step, focusAfter }] : undone });
  if (worked) restoreFocus(step.focusBefore);
  else skipped(step);
}

export function redo(): void {
  const { done, undone } = useHistory.getState();
  const step = undone.at(-1);
  if (!step) return;
  const worked = travel(step.before, step.after, step.renames);
  useHistory.setState({
    done: worked ? [...done, { ...step, gesture: undefined }] : done,
    undone: undone.slice(0, -1),
  });
  if (!worked) skipped(step);
  else restoreFocus(step.focusAfter && step.after.has(step.focusAfter.open ?? "") ? step.focusAfter : step.focusBefore);
}
