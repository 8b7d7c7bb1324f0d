import type { DocumentKey } from "@rehearse/bt-core";
import { Download, FileArchive, Globe, Link, Save, Share2, Trash2, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { type Command, useCommands } from "../commands/commands.ts";
import { usePlayer } from "../game/player-store.ts";
import { discardEdits } from "../saving/homes.ts";
import { useSaving } from "../saving/saving-store.ts";
import { useGame } from "../state/game-store.ts";
import { currentProject } from "../state/project-store.ts";
import { useView } from "../state/view-store.ts";
import { chooseFile } from "../ui/choose-file.ts";
import { askChoice } from "../ui/dialogs.tsx";
import { DropMenu, type MenuItem } from "../ui/menus.tsx";
import { copyLink, exportProject, exportScenario, exportWebPage, hasNoServer } from "./export.tsx";
import { offerBundle } from "./import-bundle.tsx";
import { saveRunAsScenario } from "./save-run.ts";

/** The open document if it is a scenario, and otherwise the one that runs. */
function scenarioInView(): DocumentKey | undefined {
  const { open } = useView.getState();
  const key = open?.startsWith("scenario:") ? open : `scenario:${usePlayer.getState().scenario}`;
  return currentProject().documents.has(key) ? key : undefined;
}

function onScenario(title: string, icon: MenuItem["icon"], act: (key: DocumentKey) => unknown): MenuItem {
  return {
    title,
    icon,
    needs: "a scenario",
    enabled: () => scenarioInView() !== undefined,
    run: () => void act(scenarioInView() ?? ""),
  };
}

async function askToDiscard(): Promise<void> {
  const question = {
    title: "Discard your edits?",
    text: "All that you have changed or added in this browser is lost, unless you have exported it.",
  };
  if (await askChoice(question, ["Discard"])) await discardEdits();
}

const ITEMS: readonly MenuItem[] = [
  {
    title: "Save as scenario…",
    icon: Save,
    needs: "a run of Rehearse's own game",
    enabled: () => useGame.getState().state?.recording !== undefined,
    run: () => void saveRunAsScenario(),
  },
  onScenario("Export the scenario", Download, exportScenario),
  onScenario("Copy link", Link, copyLink),
  { title: "Import a scenario…", icon: Upload, run: () => chooseFile(offerBundle, ["json"]) },
];
/** These are listed only where they apply. */
const BY_HOME: readonly MenuItem[] = [
  {
    ...onScenario("Export the game as a web page", Globe, exportWebPage),
    enabled: () => !hasNoServer() && scenarioInView() !== undefined,
  },
  { title: "Export the whole project", icon: FileArchive, enabled: hasNoServer, run: () => void exportProject() },
  {
    title: "Discard my edits…",
    icon: Trash2,
    enabled: () => useSaving.getState().home === "site",
    run: () => void askToDiscard(),
  },
];
const COMMANDS: readonly Command[] = [...ITEMS, ...BY_HOME].map((item) => ({ ...item, group: "Share" }));

export function ShareMenu(): ReactNode {
  useCommands(COMMANDS);
  usePlayer((player) => player.scenario);
  return (
    <DropMenu items={[...ITEMS, ...BY_HOME.filter(({ enabled }) => enabled?.())]}>
      <button type="button" className="button share-button">
        <Share2 /> Share
      </button>
    </DropMenu>
  );
}
