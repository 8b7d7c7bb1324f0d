import type { Command } from "../commands/commands.ts";
import { closeWelcome } from "../help/help-store.ts";
import { usePalette } from "../search/command-palette.tsx";
import { redo, undo } from "../state/history.ts";
import { toggleTheme } from "../state/theme.ts";
import { notify } from "../state/toasts.ts";

/** The ids of the panels, in the order of a designer's round. */
const PANELS = ["documents", "document", "inspector", "bottom", "game", "palette"];

const CONTROL = ":is(input, textarea, select, button, [tabindex]):not(:disabled, [tabindex='-1'])";

/** What in a panel takes the focus: the first of these that it has. */
const LANDINGS = [
  "[role=application]",
  "[aria-current=true]",
  `.pane-body ${CONTROL}`,
  `.document-body ${CONTROL}`,
  CONTROL,
];

function goToPanel(step: 1 | -1): void {
  closeWelcome();
  const panels = PANELS.flatMap((id) => document.getElementById(id) ?? []).filter((panel) => panel.offsetWidth > 0);
  const current = panels.findIndex((panel) => panel.contains(document.activeElement));
  const panel = panels.at(current < 0 ? Math.min(step, 0) : (current + step) % panels.length);
  const landings = LANDINGS.flatMap((selector) => [...(panel?.querySelectorAll<HTMLElement>(selector) ?? [])]);
  landings.find((element) => element.checkVisibility())?.focus();
}

function command(title: string, keys: readonly string[], run: () => void): Command {
  return { title, group: "Editor", keys, whileTyping: true, run };
}

export const editorCommands = {
  undo: { title: "Undo", group: "Editor", keys: ["Mod+Z"], run: undo },
  redo: { title: "Redo", group: "Editor", keys: ["Mod+Shift+Z", "Mod+Y"], run: redo },
  search: command("Search the project", ["Mod+F"], () => usePalette.setState({ mode: "search" })),
  palette: command("All commands", ["Mod+K"], () => usePalette.setState({ mode: "all" })),
  nextPanel: command("Go to the next panel", ["F6"], () => goToPanel(1)),
  previousPanel: command("Go to the previous panel", ["Shift+F6"], () => goToPanel(-1)),
  save: command("Save", ["Mod+S"], () => notify("Every edit is saved as you make it.")),
  theme: command("Switch between dark and light theme", [], toggleTheme),
} satisfies Record<string, Command>;
