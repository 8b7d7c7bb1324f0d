import { type Document, type DocumentKey, fileNameOf, splitKey } from "@rehearse/bt-core";
import type { ReactNode } from "react";
import { commit } from "../state/history.ts";
import { mergeVersions } from "../state/merge.ts";
import { useProject } from "../state/project-store.ts";
import { Button } from "../ui/buttons.tsx";
import { Notice } from "../ui/notice.tsx";
import { differences } from "./differences.ts";
import type { Base, Conflict } from "./reconcile.ts";
import { useSaving } from "./saving-store.ts";
import { baseOf, readAgain, rebase } from "./sync.ts";

/** Goes through the undo history, so that even a wrong choice loses nothing. */
function replaceEdits(key: DocumentKey, document: Document | undefined): void {
  commit(`take ${splitKey(key).id} from the disk`, new Map([[key, document]]));
}

function ConflictNotice({ documentKey: key, conflict }: { documentKey: DocumentKey; conflict: Conflict }): ReactNode {
  const project = useProject((state) => state.project);
  const ours = project.documents.get(key);
  const { disk, unreadable } = conflict;
  const base = baseOf(key)?.document;
  const merge = unreadable ? undefined : mergeVersions(base, ours, disk.document);
  const settle = (document: Document | undefined): void => {
    replaceEdits(key, document);
    rebase(key, disk);
  };
  const discard = (): void => {
    replaceEdits(key, base);
    readAgain();
  };
  const change = unreadable ? "is unreadable on disk" : disk.document ? "changed on disk" : "was deleted on disk";
  const outlook = !merge?.fits
    ? "One version must be kept whole, and the other side's changes are dropped."
    : 'Nothing clashes: "Keep both" saves one version with the changes of both sides.';
  return (
    <Notice
      tone="warning"
      text={`${disk.path} ${change}, and you have unsaved edits to it. Nothing is overwritten until you choose.`}
      details={unreadable ? [] : [...differences(project, base, ours, disk.document), outlook]}
    >
      {merge?.fits && (
        <Button primary onClick={() => settle(merge.merged)}>
          Keep both
        </Button>
      )}
      <Button onClick={() => settle(ours)}>Keep mine</Button>
      <Button onClick={unreadable ? discard : () => settle(disk.document)}>Take the disk's</Button>
    </Notice>
  );
}

/** What stands between an edit and its file, with the choices that the designer has. */
export function SaveNotices(): ReactNode {
  const conflicts = useSaving((state) => state.conflicts);
  const lossy = useSaving((state) => state.lossy);
  const failure = useSaving((state) => state.failure);
  const draftsKept = useSaving((state) => state.draftsKept);
  const where = draftsKept
    ? "Your edits are kept in this browser."
    : "The browser has no room for your edits: keep this tab open.";
  return (
    <>
      {failure && <Notice tone="error" text={`Could not save. ${failure} ${where}`} />}
      {[...conflicts].map(([key, conflict]) => (
        <ConflictNotice key={key} documentKey={key} conflict={conflict} />
      ))}
      {[...lossy]
        .filter(([key]) => !conflicts.has(key))
        .map(([key, unkept]) => (
          <Notice
            key={key}
            tone="warning"
            text={`${fileNameOf(splitKey(key))} has ${unkept}, which saving would lose.`}
          >
            <Button onClick={() => rebase(key, { ...(baseOf(key) as Base), unkept: undefined })}>Save anyway</Button>
            <Button onClick={() => replaceEdits(key, baseOf(key)?.document)}>Discard my edits</Button>
          </Notice>
        ))}
    </>
  );
}
