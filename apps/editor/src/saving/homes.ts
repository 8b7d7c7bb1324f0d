// Finds where the project lives: with a server, in a static site, or in the link that opened the page.

import { decodeLooseText, type ProjectListing, SITE_META, seenFromPage } from "@rehearse/bt-core";
import { type Bundle, fromFragment, gameManifest, isObjPath } from "@rehearse/gameplay";
import { clear, createStore, entries, update } from "idb-keyval";
import { keepStorageInMemory } from "../state/browser-storage.ts";
import { type Edited, type EditStore, LocalProject, newRevision } from "./local-project.ts";
import { useSaving } from "./saving-store.ts";
import { standInForServer } from "./server.ts";

export const LINK_PREFIX = "#scenario=";

/** The static site's own files, if the page is part of one. */
export let site: ProjectListing | undefined;
let discard: (() => Promise<void>) | undefined;

function metaOf(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
}

function inMemory(initial: Iterable<[string, Edited]> = []): EditStore {
  const edits = new Map(initial);
  return {
    entries: async () => [...edits],
    async update(path, change) {
      const edited = change(edits.get(path));
      if (edited) edits.set(path, edited);
      else edits.delete(path);
    },
  };
}

/** Undefined if the browser allows no storage. */
async function inBrowser(id: string): Promise<EditStore | undefined> {
  try {
    const store = createStore(`rehearse ${id}`, "files");
    await entries(store);
    discard = () => clear(store);
    return {
      entries: () => entries<string, Edited>(store),
      update: (path, change) => update<Edited | undefined>(path, change, store),
      channel: new BroadcastChannel(`rehearse ${id}`),
    };
  } catch {
    return undefined;
  }
}

/** A link leaves out the art that its site has. */
function asGuest({ scenario, files }: Bundle): LocalProject {
  const isText = ({ path, document }: Bundle["files"][number]): boolean => document !== undefined && !isObjPath(path);
  const base: ProjectListing = {
    name: scenario,
    id: "link",
    code: site?.code,
    files: files.filter(isText).map(({ path, bytes }) => ({ path, revision: "link", text: decodeLooseText(bytes) })),
    assets: site?.assets.filter(({ path }) => !isObjPath(path)) ?? [],
  };
  const assets = files.filter((file) => !isText(file));
  return new LocalProject(base, inMemory(assets.map(({ path, bytes }) => [path, { revision: newRevision(), bytes }])));
}

/** Gives the scenario to open with, if the site or the link says. Throws a BundleRefusal for a link that cannot be used. */
export async function findHome(): Promise<{ readonly start?: string; readonly linked?: Bundle }> {
  const url = metaOf(SITE_META.project);
  if (url !== undefined) {
    const listing = (await (await fetch(url, { cache: "no-cache" })).json()) as ProjectListing;
    // Two sites on one server keep their edits apart.
    site = {
      ...seenFromPage(listing, new URL(url, location.href).href),
      id: `${listing.id} ${new URL(".", location.href).pathname}`,
    };
  }
  if (location.hash.startsWith(LINK_PREFIX)) {
    const linked = fromFragment(location.hash.slice(LINK_PREFIX.length), gameManifest);
    keepStorageInMemory();
    standInForServer(asGuest(linked));
    useSaving.setState({ home: "link" });
    return { start: linked.scenario, linked };
  }
  if (site) {
    const store = await inBrowser(site.id);
    standInForServer(new LocalProject(site, store ?? inMemory()));
    useSaving.setState({ home: store ? "site" : "page" });
  }
  return { start: metaOf(SITE_META.start) };
}

/** Goes back to the files of the site. */
export async function discardEdits(): Promise<void> {
  await discard?.();
  location.reload();
}
