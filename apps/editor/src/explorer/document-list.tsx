import { hasExpectations } from "@rehearse/gameplay";
import "./document-list.css";
import {
  compareText,
  type Document,
  type DocumentKey,
  documentKey,
  isError,
  type Severity,
  splitKey,
} from "@rehearse/bt-core";
import { ChevronDown, ChevronRight, Plus } from "lucide-react";
import { type KeyboardEvent, memo, type ReactNode, useEffect, useRef, useState } from "react";
import { renameDocumentAsking } from "../documents/document-actions.ts";
import { DocumentIcon } from "../documents/document-icon.tsx";
import { useDraggedDocument } from "../documents/dragged-document.ts";
import { type Games, gamesIn } from "../documents/games.ts";
import { folderOf, folderTitle, topFolder } from "../documents/naming.ts";
import { usePlayer } from "../game/player-store.ts";
import { isMeshKey } from "../saving/mesh-files.ts";
import { readStored, writeStored } from "../state/browser-storage.ts";
import { useProject } from "../state/project-store.ts";
import { openDocument, useView } from "../state/view-store.ts";
import { IconButton } from "../ui/buttons.tsx";
import { ToneIcon } from "../ui/icons.tsx";
import { DropMenu, RightClickMenu } from "../ui/menus.tsx";
import { deleteDocument } from "./delete-document.ts";
import { creationItems, documentItems } from "./document-commands.ts";
import { deleteMesh, renameMesh } from "./mesh-filing.ts";

function onRowKey(event: KeyboardEvent<HTMLElement>, key: DocumentKey): void {
  const rows = [...(event.currentTarget.closest("nav")?.querySelectorAll<HTMLElement>(".document-row") ?? [])];
  const index = rows.indexOf(event.currentTarget);
  const actions = new Map<string, () => unknown>([
    ["ArrowDown", () => rows[index + 1]?.focus()],
    ["ArrowUp", () => rows[index - 1]?.focus()],
  ]);
  const [rename, remove] = isMeshKey(key) ? [renameMesh, deleteMesh] : [renameDocumentAsking, deleteDocument];
  actions.set("F2", () => rename(key));
  if (event.shiftKey) actions.set("Delete", () => remove(key));
  if (actions.has(event.key)) event.preventDefault();
  actions.get(event.key)?.();
}

const Row = memo(function Row({ id: key, severity }: { id: DocumentKey; severity: Severity | undefined }): ReactNode {
  const { kind, id } = splitKey(key);
  const open = useView((view) => view.open === key);
  const row = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (open) row.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  return (
    <li>
      <RightClickMenu items={documentItems(key)}>
        <button
          ref={row}
          type="button"
          className="list-row document-row"
          data-document={key}
          aria-current={open}
          aria-label={`${id} ${kind}`}
          title={kind === "actor" ? `${id}: drag it into the game` : id}
          draggable={kind === "actor"}
          onClick={() => openDocument(key)}
          onKeyDown={(event) => onRowKey(event, key)}
          onDragStart={({ dataTransfer }) => {
            dataTransfer.setData("application/x-rehearse-document", key);
            useDraggedDocument.setState({ key });
          }}
          onDragEnd={() => useDraggedDocument.setState({ key: undefined })}
        >
          <DocumentIcon of={key} />
          <span className="clipped">{id}</span>
          {severity && <ToneIcon tone={severity} />}
          <small className="soft">{kind}</small>
        </button>
      </RightClickMenu>
    </li>
  );
});

interface FolderProps {
  readonly path: string;
  readonly title: string;
  readonly count: number;
  readonly children: ReactNode;
}

function Folder({ path, title, count, children }: FolderProps): ReactNode {
  const [folded, setFolded] = useState(() => readStored<boolean>(`folder:${path}`) ?? false);
  if (path === "") return <ul>{children}</ul>;
  const toggle = (): void => {
    writeStored(`folder:${path}`, !folded || undefined);
    setFolded(!folded);
  };
  return (
    <div>
      <button type="button" className="list-row document-folder" aria-expanded={!folded} onClick={toggle}>
        {folded ? <ChevronRight /> : <ChevronDown />}
        <span className="clipped">{title}</span>
        {folded && <small>{count}</small>}
      </button>
      {!folded && <ul>{children}</ul>}
    </div>
  );
}

/** The game whose documents are listed, or "" for all. It follows the open document, unless all were asked for. */
function useListedGame(games: Games): [string, (folder: string) => void] {
  const open = useView((view) => view.open);
  const running = usePlayer((player) => games.of(`scenario:${player.scenario}`));
  const [all, setAll] = useState(() => readStored<boolean>("all-games") ?? false);
  const [picked, setPicked] = useState<{ folder: string; open: DocumentKey | undefined }>();
  if (picked && (picked.open !== open || !games.folders.includes(picked.folder))) setPicked(undefined);
  const pick = (folder: string): void => {
    writeStored("all-games", folder === "" || undefined);
    setAll(folder === "");
    setPicked({ folder, open });
  };
  return [all ? "" : (picked?.folder ?? games.of(open) ?? running ?? ""), pick];
}

export function DocumentList(): ReactNode {
  const { project, problems, paths } = useProject();
  const games = gamesIn({ project, paths });
  const [game, pickGame] = useListedGame(games);
  const isListed = (key: DocumentKey): boolean => game === "" || (games.of(key) ?? game) === game;
  const titleOf = (path: string): string =>
    folderTitle(path.startsWith(game) && path !== game ? path.slice(game.length) : path);
  const kinds = project.manifest.kinds.toSorted((a, b) => Number(!a.graph) - Number(!b.graph)).map(({ kind }) => kind);
  // Graphs lead and tests come last, and the folders of one game follow their first documents.
  const rank = (document: Document): number =>
    document.kind === "test" || hasExpectations(project, documentKey(document)) || !kinds.includes(document.kind)
      ? kinds.length
      : kinds.indexOf(document.kind);
  const sorted = [...project.documents.values()].sort((a, b) => rank(a) - rank(b) || compareText(a.id, b.id));
  const folders = new Map<string, DocumentKey[]>();
  for (const key of sorted.map(documentKey).filter(isListed))
    folders.set(folderOf(key), [...(folders.get(folderOf(key)) ?? []), key]);
  const severities = new Map(
    [...problems, ...problems.filter(isError)].map(({ document, severity }) => [document, severity]),
  );
  return (
    <nav className="pane" aria-label="Documents">
      <header className="pane-header">
        <h2>Documents</h2>
        {games.folders.length > 0 && (
          <select
            className="input listed-game"
            aria-label="Documents to list"
            value={game}
            onChange={({ target }) => pickGame(target.value)}
          >
            {games.folders.map((folder) => (
              <option key={folder} value={folder}>
                {folderTitle(folder)}
              </option>
            ))}
            <option value="">All games</option>
          </select>
        )}
        <DropMenu items={creationItems()}>
          <IconButton icon={Plus} label="New document" />
        </DropMenu>
      </header>
      <div key={game} className="pane-body document-list">
        {folders.size === 0 && <p className="empty">No documents yet. Add one with +.</p>}
        {[...folders]
          .sort(([a], [b]) => compareText(topFolder(a), topFolder(b)))
          .map(([path, keys]) => (
            <Folder key={path} path={path} title={titleOf(path)} count={keys.length}>
              {keys.map((key) => (
                <Row key={key} id={key} severity={severities.get(key)} />
              ))}
            </Folder>
          ))}
      </div>
    </nav>
  );
}
