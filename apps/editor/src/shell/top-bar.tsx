import { Moon, Redo2, Search, Sun, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { usePalette } from "../commands/command-palette.tsx";
import { type Command, showKeys, useCommands } from "../commands/commands.ts";
import { SaveStatus } from "../saving/save-status.tsx";
import { ShareMenu } from "../sharing/share-menu.tsx";
import { redo, undo, useHistory } from "../state/history.ts";
import { useProject } from "../state/project-store.ts";
import { toggleTheme, useTheme } from "../state/theme.ts";
import { notify } from "../state/toasts.ts";
import { IconButton } from "../ui/buttons.tsx";
import logo from "../ui/logo.svg";

const openPalette = (): void => usePalette.setState({ mode: "all" });

const COMMANDS: readonly Command[] = [
  { title: "Undo", group: "Editor", keys: ["Mod+Z"], run: undo },
  { title: "Redo", group: "Editor", keys: ["Mod+Shift+Z", "Mod+Y"], run: redo },
  {
    title: "Search the project",
    group: "Editor",
    keys: ["Mod+F"],
    whileTyping: true,
    run: () => usePalette.setState({ mode: "search" }),
  },
  { title: "All commands", group: "Editor", keys: ["Mod+K"], whileTyping: true, run: openPalette },
  {
    title: "Save",
    group: "Editor",
    keys: ["Mod+S"],
    whileTyping: true,
    run: () => notify("Every edit is saved as you make it."),
  },
  { title: "Switch between dark and light theme", group: "Editor", run: toggleTheme },
];

export function TopBar(): ReactNode {
  useCommands(COMMANDS);
  const name = useProject((state) => state.name);
  const theme = useTheme((state) => state.theme);
  const toUndo = useHistory(({ done }) => done.at(-1)?.label);
  const toRedo = useHistory(({ undone }) => undone.at(-1)?.label);
  return (
    <header className="top-bar">
      <div>
        <img src={logo} alt="" width={20} height={20} />
        <h1>Rehearse</h1>
        <span className="soft clipped">{name}</span>
        <IconButton icon={Undo2} label={`Undo ${toUndo ?? ""}`.trim()} keys="Mod+Z" disabled={!toUndo} onClick={undo} />
        <IconButton
          icon={Redo2}
          label={`Redo ${toRedo ?? ""}`.trim()}
          keys="Mod+Shift+Z"
          disabled={!toRedo}
          onClick={redo}
        />
      </div>
      <button type="button" className="input search-button" onClick={openPalette}>
        <Search />
        Search or run a command
        <kbd>{showKeys("Mod+K")}</kbd>
      </button>
      <div>
        <span className="toolbar-gap" />
        <SaveStatus />
        <ShareMenu />
        <IconButton
          icon={theme === "dark" ? Sun : Moon}
          label={theme === "dark" ? "Light theme" : "Dark theme"}
          onClick={toggleTheme}
        />
      </div>
    </header>
  );
}
