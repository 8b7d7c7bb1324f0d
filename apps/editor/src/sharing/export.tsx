import {
  counted,
  type DocumentKey,
  encodeText,
  fileNameOf,
  isError,
  PROJECT_ROUTES,
  printDocument,
  routeTo,
  splitKey,
  withCommas,
} from "@rehearse/bt-core";
import { type Bundle, bundleName, neededBy, packScenario, printBundle, toFragment } from "@rehearse/gameplay";
import { zipSync } from "fflate";
import { firstLevelOf } from "../game/scenarios.ts";
import { LINK_PREFIX, site } from "../saving/homes.ts";
import { isMeshKey, objPaths } from "../saving/mesh-files.ts";
import { untilSaved, useSaving } from "../saving/saving-store.ts";
import { fetchPatiently, served } from "../saving/server.ts";
import { useProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { Button } from "../ui/buttons.tsx";
import { ask, askChoice } from "../ui/dialogs.tsx";
import { currentShelf } from "./shelf.ts";

/** Browsers take far more, but chats and mail programs cut a longer link short. */
const LONGEST_LINK = 32_000;

function download(name: string, content: BlobPart): void {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

function downloadBundle(bundle: Bundle): void {
  download(bundleName(bundle.scenario), printBundle(bundle));
  notify(`Exported ${bundleName(bundle.scenario)}, with ${counted(bundle.files.length, "file")}.`);
}

async function sayingWhyNot(what: string, work: () => Promise<void>): Promise<void> {
  await work().catch((error: Error) => notify(`${what} cannot be exported. ${error.message}`, "error"));
}

export function exportScenario(key: DocumentKey): Promise<void> {
  return sayingWhyNot(splitKey(key).id, async () => downloadBundle(await packScenario(currentShelf(), key)));
}

/** Whoever opens a link has the site's art already, and no run depends on art. */
function withoutSiteArt(bundle: Bundle): Bundle {
  const { assets } = useProject.getState();
  const isSites = (path: string): boolean =>
    assets.some(
      (asset) =>
        asset.path === path && site?.assets.some((each) => each.path === path && each.revision === asset.revision),
    );
  return { ...bundle, files: bundle.files.filter(({ path }) => !isSites(path)) };
}

function showLink(link: string): Promise<unknown> {
  return ask({ title: "Copy the link", text: "The browser did not let the editor copy it." }, (close) => (
    <>
      <input className="input" aria-label="Link" readOnly value={link} onFocus={({ target }) => target.select()} />
      <div className="dialog-buttons">
        <Button onClick={() => close(undefined)}>Close</Button>
      </div>
    </>
  ));
}

export function copyLink(key: DocumentKey): Promise<void> {
  return sayingWhyNot(splitKey(key).id, async () => {
    const bundle = await packScenario(currentShelf(), key);
    const link = location.origin + location.pathname + LINK_PREFIX + toFragment(withoutSiteArt(bundle));
    if (link.length > LONGEST_LINK) {
      const text = `The link would have ${withCommas(link.length)} characters, and one of over ${withCommas(LONGEST_LINK)} may be cut short on its way. Send the file instead.`;
      if (await askChoice({ title: "Too long for a link", text }, ["Export the file"])) downloadBundle(bundle);
      return;
    }
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      await showLink(link);
      return;
    }
    const where = site ? "" : " It opens wherever Rehearse is served at this address.";
    notify(`Copied a link to ${bundle.scenario}.${where}`);
  });
}

async function askWhereToStart(key: DocumentKey): Promise<DocumentKey | undefined> {
  const first = firstLevelOf(useProject.getState().project, key);
  if (first === key) return key;
  const [later, earlier] = [splitKey(key).id, splitKey(first).id];
  const choices = [`Start at ${later}`, `Start at ${earlier}`];
  const text = `${later} is a later level of ${earlier}. The page has only the level that it starts at, and those after it.`;
  const choice = await askChoice({ title: "Where does the game start?", text }, choices);
  return choice && (choice === choices[0] ? key : first);
}

/** The server makes it from the files, so they must hold what the editor shows. */
export async function exportWebPage(inView: DocumentKey): Promise<void> {
  const key = await askWhereToStart(inView);
  if (key === undefined) return;
  const { id } = splitKey(key);
  return sayingWhyNot(id, async () => {
    if (!(await untilSaved())) throw new Error("Some edits are not saved.");
    const { project, problems } = useProject.getState();
    const needed = neededBy(project, key);
    const error = problems.find((problem) => isError(problem) && needed.has(problem.document));
    if (error) throw new Error(`Mend ${splitKey(error.document).id} first: ${error.message}`);
    const response = await served(fetchPatiently(routeTo(PROJECT_ROUTES.site, id)));
    download(`${id}.zip`, await response.blob());
    notify(`Exported ${id}.zip. Unpack it on any web server, and the game plays there.`);
  });
}

/** Every file, as a project's folder has it. */
export function exportProject(): Promise<void> {
  const { name } = useProject.getState();
  return sayingWhyNot(name, async () => {
    const shelf = currentShelf();
    const files = new Map<string, Uint8Array>();
    for (const [key, document] of shelf.project.documents)
      if (!isMeshKey(key))
        files.set(
          shelf.pathOf(key) ?? fileNameOf(document),
          encodeText(printDocument(document, shelf.project.manifest)),
        );
    for (const path of [...shelf.assets, ...objPaths()]) files.set(path, await shelf.read(path));
    download(`${name}.zip`, zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>);
  });
}

export function hasNoServer(): boolean {
  return useSaving.getState().home !== "server";
}
