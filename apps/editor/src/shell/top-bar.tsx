import { CircleHelp, Moon, Redo2, Search, Sun, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { showKeys } from "../commands/commands.ts";
import { helpCommands } from "../help/help-commands.ts";
import { SaveStatus } from "../saving/save-status.tsx";
import { ShareMenu } from "../sharing/share-menu.tsx";
import { redo, undo, useHistory } from "../state/history.ts";
import { useProject } from "../state/project-store.ts";
import { toggleTheme, useTheme } from "../state/theme.ts";
import { IconButton } from "../ui/buttons.tsx";
import logo from "../ui/logo.svg";
import { DropMenu } from "../ui/menus.tsx";
import { editorCommands } from "./editor-commands.ts";

export function TopBar(): ReactNode {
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
      <button type="button" className="input search-button" onClick={editorCommands.palette.run}>
        <Search />
        Search or run a command
        <kbd>{showKeys("Mod+K")}</kbd>
      </button>
      <div>
        <span className="toolbar-gap" />
        <SaveStatus />
        <ShareMenu />
        <DropMenu items={Object.values(helpCommands)}>
          <IconButton icon={CircleHelp} label="Help" />
        </DropMenu>
        <IconButton
          icon={theme === "dark" ? Sun : Moon}
          label={theme === "dark" ? "Light theme" : "Dark theme"}
          onClick={toggleTheme}
        />
      </div>
    </header>
  );
}
