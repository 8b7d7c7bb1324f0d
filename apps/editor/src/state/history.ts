import { type Document, type DocumentKey, invertRenames, type Rename, sameJson, splitKey } from "@rehearse/bt-core";
import { create } from "zustand";
import { withNamesFollowed } from "./follow-names.ts";
import { mergeVersions } from "./merge.ts";
import { usePast } from "./past-store.ts";
import { currentProject, type DocumentChanges, updateProject } from "./project-store.ts";
import { notify } from "./toasts.ts";
import { type Focus, restoreFocus, useView } from "./view-store.ts";

/** A change outside the documents: to how the open one is shown, or to a mesh's file. */
export interface ViewChange {
  readonly apply: () => void;
  readonly revert: () => void;
}

/** Versions share all that an edit left alone, so keeping both costs only what changed. */
interface Step {
  readonly label: string;
  readonly before: DocumentChanges;
  readonly after: DocumentChanges;
  readonly renames: readonly Rename[];
  readonly gesture: unknown;
  readonly focusBefore: Focus;
  readonly focusAfter?: Focus;
  readonly view?: ViewChange;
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
  /** What the caller has done besides, to be undone and redone with the step. */
  readonly view?: ViewChange;
}

function currentFocus(): Focus {
  const { open, selection } = useView.getState();
  return { open, selection };
}

/**
 * Changes any number of documents as one undo step. The label finishes "Undo …". If the edit changes a declared name,
 * such as a spawn's or a node's, its uses change in the same step.
 */
export function commit(label: string, edit: DocumentChanges, options: CommitOptions = {}): void {
  const { gesture, paths, view } = options;
  const past = [...edit.keys()].find((key) => usePast.getState().documents.has(key));
  if (past !== undefined) {
    notify(`This is ${splitKey(past).id} as it was. To edit it, go on from here or back to the present.`, "warning");
    return;
  }
  const { changes, renames } = options.renames?.length
    ? { changes: edit, renames: options.renames }
    : withNamesFollowed(currentProject(), edit);
  const { documents } = currentProject();
  const real = new Map([...changes].filter(([key, document]) => !sameJson(documents.get(key), document)));
  if (real.size === 0 && !view) return;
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
    view,
  };
  const earlier = begun ? done.slice(0, -1) : done;
  const cancelsOut = !view && [...step.after].every(([key, document]) => sameJson(step.before.get(key), document));
  useHistory.setState({ done: cancelsOut ? earlier : [...earlier, step], undone: [] });
  updateProject({ changes: real, renames, paths });
}

/** Changes the view as one undo step. Edits that were undone can still be redone, so looking around loses nothing. */
export function commitView(label: string, view: ViewChange): void {
  const none: DocumentChanges = new Map();
  const focusBefore = currentFocus();
  const step: Step = { label, before: none, after: none, renames: [], gesture: undefined, focusBefore, view };
  useHistory.setState(({ done }) => ({ done: [...done, step] }));
  view.apply();
}

/** Goes from one side of a step to the other, keeping whatever has come from the disk since. */
function travel(from: DocumentChanges, to: DocumentChanges, renames: readonly Rename[]): boolean {
  if (to.size + renames.length === 0) return true;
  const changes = new Map<DocumentKey, Document | undefined>();
  for (const [key, target] of to) {
    const merge = mergeVersions(from.get(key), currentProject().documents.get(key), target);
    if (!merge.fits) return false;
    changes.set(key, merge.merged);
  }
  updateProject({ changes, renames });
  return true;
}

function skipped(step: Step): void {
  notify(`Skipped "${step.label}": what it changed has since been changed on disk.`, "warning");
}

/** Says where a step was, unless that is the document that the user had open. */
function announce(verb: string, { label, after, view, focusBefore }: Step, open: DocumentKey | undefined): void {
  const keys = view ? [focusBefore.open] : [...after.keys()];
  const key = keys.includes(focusBefore.open) ? focusBefore.open : keys[0];
  if (key !== undefined && !keys.includes(open)) notify(`${verb} "${label}" in ${splitKey(key).id}.`);
}

export function undo(): void {
  const { done, undone } = useHistory.getState();
  const step = done.at(-1);
  if (!step) return;
  const focusAfter = currentFocus();
  const worked = travel(step.after, step.before, invertRenames(step.renames));
  useHistory.setState({ done: done.slice(0, -1), undone: worked ? [...undone, { ...step, focusAfter }] : undone });
  if (worked) {
    restoreFocus(step.focusBefore);
    step.view?.revert();
    announce("Undid", step, focusAfter.open);
  } else skipped(step);
}

export function redo(): void {
  const { done, undone } = useHistory.getState();
  const step = undone.at(-1);
  if (!step) return;
  const { open } = currentFocus();
  const worked = travel(step.before, step.after, step.renames);
  useHistory.setState({
    done: worked ? [...done, { ...step, gesture: undefined }] : done,
    undone: undone.slice(0, -1),
  });
  if (worked) {
    restoreFocus(step.focusAfter && step.after.has(step.focusAfter.open ?? "") ? step.focusAfter : step.focusBefore);
    step.view?.apply();
    announce("Redid", step, open);
  } else skipped(step);
}
