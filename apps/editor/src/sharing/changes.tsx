// The changes of the open document against git's HEAD.

import {
  type Committed,
  type Difference,
  type DocumentFile,
  type DocumentKey,
  diffDocuments,
  readDocument,
} from "@rehearse/bt-core";
import { GitCompareArrows, Minus, MoveVertical, Pencil, Plus } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { create } from "zustand";
import { type Command, useCommands } from "../commands/commands.ts";
import { Words } from "../debug/words.tsx";
import { useSaving } from "../saving/saving-store.ts";
import { fetchCommitted } from "../saving/server.ts";
import { useCanvasMarks } from "../state/marks-store.ts";
import { useProject } from "../state/project-store.ts";
import { openDocument } from "../state/view-store.ts";
import { IconButton } from "../ui/buttons.tsx";

const ICONS = { added: Plus, removed: Minus, moved: MoveVertical, changed: Pencil };
const MOST_LINES = 200;

const useShown = create(() => ({ shown: false }));
const toggle = (): void => useShown.setState(({ shown }) => ({ shown: !shown }));
const COMMANDS: readonly Command[] = [
  { title: "Show or hide the changes since the last commit", group: "Document", run: toggle },
];

export function ChangesToggle(): ReactNode {
  useCommands(COMMANDS);
  const label = useSaving(({ home }) =>
    home === "server" ? "Changes since the last commit" : "Changes that you have made",
  );
  return (
    <IconButton icon={GitCompareArrows} label={label} aria-pressed={useShown(({ shown }) => shown)} onClick={toggle} />
  );
}

/** It is asked for again whenever the window gets the focus, since a commit is made elsewhere. */
function useCommitted(path: string): Committed | undefined {
  const [answer, setAnswer] = useState<{ readonly path: string; readonly committed: Committed }>();
  useEffect(() => {
    const listening = new AbortController();
    const ask = async (): Promise<void> => {
      const committed = await fetchCommitted(path).catch(() => ({ unavailable: "The server does not answer." }));
      if (!listening.signal.aborted) setAnswer({ path, committed });
    };
    void ask();
    addEventListener("focus", ask, { signal: listening.signal });
    return () => listening.abort();
  }, [path]);
  return answer?.path === path ? answer.committed : undefined;
}

function Changes({ documentKey: key }: { readonly documentKey: DocumentKey }): ReactNode {
  const project = useProject((state) => state.project);
  const path = useProject(({ paths }) => paths.get(key) ?? "");
  const committed = useCommitted(path);
  const found = useMemo((): readonly Difference[] | string => {
    if (!committed || "unavailable" in committed) return committed?.unavailable ?? "Reading the last commit…";
    const { document, refusal } =
      committed.text === null ? ({} as Partial<DocumentFile>) : readDocument(path, committed.text);
    return refusal
      ? `The committed version cannot be read. ${refusal.message}`
      : diffDocuments(project, document, project.documents.get(key));
  }, [committed, project, key, path]);
  useEffect(() => {
    useCanvasMarks.setState({ changes: typeof found === "string" ? undefined : { key, all: found } });
    return () => useCanvasMarks.setState({ changes: undefined });
  }, [found, key]);
  const lines = typeof found === "string" ? [] : [...found.slice(0, MOST_LINES).entries()];
  return (
    <section className="changes" aria-label="Changes">
      {lines.length === 0 && (
        <p className="soft">{typeof found === "string" ? found : "Nothing has changed, unless in layout."}</p>
      )}
      {lines.map(([index, { kind, words, node, path: at }]) => {
        const Icon = ICONS[kind];
        return (
          <button
            key={index}
            type="button"
            className="line"
            data-change={kind}
            disabled={kind === "removed"}
            onClick={() => openDocument(key, { node, path: at })}
          >
            <Icon />
            <span>
              <Words of={words} />
            </span>
          </button>
        );
      })}
      {typeof found !== "string" && found.length > MOST_LINES && (
        <p className="soft">And {found.length - MOST_LINES} more.</p>
      )}
    </section>
  );
}

export function ChangesPanel({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  return useShown(({ shown }) => shown) && !documentKey.startsWith("mesh:") && <Changes documentKey={documentKey} />;
}
