import { splitKey } from "@rehearse/bt-core";
import { Command as Menu } from "cmdk";
import { Braces, TextCursorInput } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useMemo, useState } from "react";
import { create } from "zustand";
import { showKeys, useCommandList } from "../commands/commands.ts";
import { currentProject } from "../state/project-store.ts";
import { openDocument } from "../state/view-store.ts";
import { FamilyIcon, KindIcon } from "../ui/icons.tsx";
import { bestMatches, type Found, search, searchIndex } from "./search.ts";

/** "all" lists commands as well as what the search finds. */
export const usePalette = create<{ readonly mode: "all" | "search" | undefined }>(() => ({ mode: undefined }));

const MOST_RESULTS = 60;

export function closePalette(): void {
  usePalette.setState({ mode: undefined });
}

function FoundIcon({ found: { what, document, node } }: { readonly found: Found }): ReactNode {
  const project = currentProject();
  if (what === "document") return <KindIcon kind={splitKey(document).kind} />;
  if (what !== "node") return what === "key" ? <Braces className="soft" /> : <TextCursorInput className="soft" />;
  const type = project.shapeOf(document).nodes.get(node ?? "")?.type ?? "";
  return <FamilyIcon family={project.nodeTypes.get(type)?.family} />;
}

function Results({ mode }: { readonly mode: "all" | "search" }): ReactNode {
  const [query, setQuery] = useState("");
  const index = useMemo(() => searchIndex(currentProject()), []);
  const commands = useMemo(
    () => (mode === "all" ? useCommandList.getState().commands.filter(({ enabled }) => enabled?.() ?? true) : []),
    [mode],
  );
  const matching = query ? bestMatches(commands, query, ({ group }) => [group]) : commands;
  const found = query ? search(index, query) : index.filter(({ what }) => what === "document");
  // What is chosen runs once the dialog has given the focus back, so that it can take it.
  const choose = (run: () => void) => (): void => {
    closePalette();
    setTimeout(run);
  };
  return (
    <Menu label="Search" shouldFilter={false} loop vimBindings={false}>
      <Menu.Input
        value={query}
        onValueChange={setQuery}
        placeholder={
          mode === "all" ? "Run a command, or search the project…" : "Search documents, nodes, keys and expressions…"
        }
      />
      <Menu.List>
        <Menu.Empty>Nothing matches.</Menu.Empty>
        {[...new Set(matching.map(({ group }) => group))].map((group) => (
          <Menu.Group key={group} heading={group}>
            {matching
              .filter((command) => command.group === group)
              .map(({ title, keys, run }) => (
                <Menu.Item key={title} value={`${group} ${title}`} onSelect={choose(run)}>
                  {title}
                  {keys?.[0] && <kbd>{showKeys(keys[0])}</kbd>}
                </Menu.Item>
              ))}
          </Menu.Group>
        ))}
        {found.length > 0 && (
          <Menu.Group
            heading={
              found.length > MOST_RESULTS
                ? `In the project: the first ${MOST_RESULTS} of ${found.length}`
                : "In the project"
            }
          >
            {found.slice(0, MOST_RESULTS).map((each) => {
              const id = JSON.stringify([each.document, each.node, each.path]);
              const { kind, id: name } = splitKey(each.document);
              return (
                <Menu.Item key={id} value={id} onSelect={choose(() => openDocument(each.document, each))}>
                  <FoundIcon found={each} />
                  <span className="clipped">{each.title}</span>
                  <kbd>{each.what === "document" ? kind : `${name} ${kind}`}</kbd>
                </Menu.Item>
              );
            })}
          </Menu.Group>
        )}
      </Menu.List>
    </Menu>
  );
}

export function CommandPalette(): ReactNode {
  const mode = usePalette((palette) => palette.mode);
  if (!mode) return null;
  return (
    <Dialog.Root open onOpenChange={closePalette}>
      <Dialog.Portal>
        <Dialog.Overlay className="overlay" />
        <Dialog.Content className="floating dialog command-palette" aria-describedby={undefined}>
          <Dialog.Title hidden>{mode === "all" ? "Commands" : "Search the project"}</Dialog.Title>
          <Results mode={mode} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
