// The sheet is made from the commands themselves, so it cannot fall behind them.
import { graphCommands } from "../canvas/canvas-commands.ts";
import { chartCommands } from "../canvas/chart/chart-commands.ts";
import { flowCommands } from "../canvas/sequence/flow-commands.ts";
import { cameraCommands } from "../canvas/view/use-camera.ts";
import type { Command } from "../commands/commands.ts";
import { MAP_COMMANDS, toolCommand } from "../map/map-commands.ts";
import { TOOLS } from "../map/model/tools.ts";
import { nudgeCommands, slotCommands } from "../slots/slot-commands.ts";

type Shortcut = Pick<Command, "title" | "keys">;

export interface ShortcutGroup {
  readonly title: string;
  readonly shortcuts: readonly Shortcut[];
}

/** `offered` are the commands of the window as it is. Those of each kind's editor are listed whichever is open. */
export function shortcutGroups(offered: readonly Command[]): ShortcutGroup[] {
  const inGroups = (...groups: string[]): Command[] => offered.filter(({ group }) => groups.includes(group));
  const ofGraphs = [...Object.values(graphCommands), ...Object.values(cameraCommands())];
  const beyondGraphs = (commands: Record<string, Command>): Command[] =>
    Object.values(commands).filter(({ title }) => !ofGraphs.some((other) => other.title === title));
  const groups: Record<string, readonly Shortcut[]> = {
    Everywhere: inGroups("Editor", "Help"),
    "Game and time": inGroups("Game", "Debugger"),
    Graphs: [{ title: "Add a node by its name", keys: ["A…Z"] }, ...ofGraphs],
    "State machines": beyondGraphs(chartCommands),
    "Command sequences": beyondGraphs(flowCommands),
    Maps: [...Object.values(TOOLS).map(toolCommand), ...MAP_COMMANDS],
    "Slots of a formation": [...Object.values(slotCommands), ...nudgeCommands],
  };
  return Object.entries(groups).map(([title, all]) => ({ title, shortcuts: all.filter(({ keys }) => keys?.length) }));
}
