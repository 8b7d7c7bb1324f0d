import { BundleRefusal } from "@rehearse/gameplay";
import { startDebugger } from "./debug/debug-link.ts";
import { startHelp } from "./help/help-store.ts";
import { findHome } from "./saving/homes.ts";
import { warnOfMissingTypes } from "./sharing/import-bundle.tsx";
import { takeInCode, useCode } from "./state/code-store.ts";
import { adoptManifest, currentProject } from "./state/project-store.ts";
import "@fontsource-variable/inter";
import "./ui/theme.css";
import "./ui/controls.css";
import { type DocumentKey, documentKey } from "@rehearse/bt-core";
import { createRoot } from "react-dom/client";
import { listenForKeys } from "./commands/commands.ts";
import { loadLastGood } from "./game/last-good.ts";
import { startLink } from "./game/link.ts";
import { startPlayer, usePlayer } from "./game/player-store.ts";
import { fetchListing, RETRY_MS, ServerRefusal } from "./saving/server.ts";
import { startSync } from "./saving/sync.ts";
import { App } from "./shell/app.tsx";
import { scopeStorageTo } from "./state/browser-storage.ts";
import { startTheme } from "./state/theme.ts";
import { startView } from "./state/view-store.ts";

/** The largest graph of the scenario that runs, which is the best first sight of a project. */
function firstDocument(): DocumentKey | undefined {
  const project = currentProject();
  const used = [...project.dependenciesOf([`scenario:${usePlayer.getState().scenario}`])].filter((key) =>
    project.isGraph(key),
  );
  const graphs = used.length > 0 ? used : project.documentsOf("graph").map(documentKey);
  return graphs.sort((a, b) => project.shapeOf(b).nodes.size - project.shapeOf(a).nodes.size)[0];
}

const root = createRoot(document.getElementById("root") as HTMLElement);

async function open(home: Awaited<ReturnType<typeof findHome>>): Promise<void> {
  const listing = await fetchListing().catch((error: unknown) => {
    const cause = error instanceof ServerRefusal ? error.message : "The project's server does not answer.";
    root.render(<p className="empty">{cause} Trying again…</p>);
    setTimeout(() => open(home), RETRY_MS);
  });
  if (!listing) return;
  scopeStorageTo(listing.id);
  document.title = `${listing.name} · Rehearse`;
  const lastGood = loadLastGood();
  startTheme();
  await takeInCode(listing.code);
  adoptManifest(useCode.getState().registry.manifest);
  await startSync(listing, lastGood);
  startPlayer(home.start);
  startLink(lastGood, listing.gamePage);
  startView(firstDocument());
  startDebugger();
  startHelp();
  listenForKeys();
  root.render(<App />);
  if (home.linked) warnOfMissingTypes(home.linked);
}

function refuse(error: unknown): void {
  startTheme();
  const isLink = error instanceof BundleRefusal;
  root.render(
    <div className="empty" role="alert">
      {isLink
        ? `This link cannot be opened. ${error.message}`
        : "The site's files cannot be loaded. Check your connection."}
      <a href={location.pathname}>{isLink ? "Open the project instead" : "Try again"}</a>
    </div>,
  );
}

// A link that is pasted into a tab which has this page open changes only the fragment.
addEventListener("hashchange", () => location.reload());
findHome().then(open, refuse);
