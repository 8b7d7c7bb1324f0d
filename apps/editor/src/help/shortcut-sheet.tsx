import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import { showKeys, useCommandList } from "../commands/commands.ts";
import { IconButton } from "../ui/buttons.tsx";
import { useHelp } from "./help-store.ts";
import { shortcutGroups } from "./shortcuts.ts";
import "./help.css";

export function closeShortcuts(): void {
  useHelp.setState({ showsShortcuts: false });
}

function Sheet(): ReactNode {
  const [filter, setFilter] = useState("");
  const words = filter.toLowerCase().split(/\s+/);
  const groups = shortcutGroups(useCommandList((list) => list.commands))
    .map((group) => ({
      ...group,
      shortcuts: group.shortcuts.filter(({ title, keys = [] }) => {
        const text = [group.title, title, ...keys.map(showKeys)].join(" ").toLowerCase();
        return words.every((word) => text.includes(word));
      }),
    }))
    .filter(({ shortcuts }) => shortcuts.length > 0);
  return (
    <>
      <header>
        <Dialog.Title>Keyboard shortcuts</Dialog.Title>
        <input
          className="input"
          aria-label="Filter the shortcuts"
          placeholder="Filter"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        <IconButton icon={X} label="Close" onClick={closeShortcuts} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys can only scroll what can have the focus. */}
      <section tabIndex={0} aria-label="Shortcuts">
        <div>
          {groups.map(({ title, shortcuts }) => (
            <div key={title}>
              <h3>{title}</h3>
              <dl>
                {shortcuts.map(({ title: deed, keys = [] }) => (
                  <div key={`${deed} ${keys}`}>
                    <dt>{deed}</dt>
                    <dd>
                      <kbd>{showKeys(keys[0] ?? "")}</kbd>
                    </dd>
                  </div>
                ))}
              </dl>
            </div>
          ))}
        </div>
        {groups.length === 0 && <p className="empty">No shortcut matches.</p>}
      </section>
      <Dialog.Description className="soft">
        {showKeys("Mod+K")} finds every command, also those without keys.
      </Dialog.Description>
    </>
  );
}

export function ShortcutSheet(): ReactNode {
  if (!useHelp((help) => help.showsShortcuts)) return null;
  return (
    <Dialog.Root open onOpenChange={closeShortcuts}>
      <Dialog.Portal>
        <Dialog.Overlay className="overlay" />
        <Dialog.Content className="floating dialog shortcut-sheet">
          <Sheet />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
