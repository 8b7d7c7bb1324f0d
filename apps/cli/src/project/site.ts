// A project as a static site, for `rehearse build` to write and for the editor to download.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, extname, join, sep } from "node:path";
import { CODE_SUFFIX } from "@rehearse/api";
import {
  type AssetEntry,
  counted,
  didYouMean,
  isError,
  type ProjectListing,
  quote,
  SITE_META,
} from "@rehearse/bt-core";
import { assetsNamedIn, isObjPath, neededBy } from "@rehearse/gameplay";
import { Refusal } from "../terminal/refusal.ts";
import { BUILDS } from "./builds.ts";
import { requireCode } from "./code/load.ts";
import type { ProjectFolder } from "./folder.ts";
import { type LoadedProject, loadProject, readProject } from "./load.ts";
import { digest, toFileEntry } from "./stored-file.ts";

export interface SiteOptions {
  readonly gameOnly?: boolean;
  readonly start?: string;
}

/** By path, with forward slashes. */
type SiteFiles = Map<string, Buffer>;

const DATA = "project";
export const LISTING = `${DATA}/listing.json`;
/** All that a site has at its top. */
export const OWN_NAMES = ["index.html", "assets", "game", DATA];

/** Browsers run no modules from a disk, and would show an empty page. */
const FROM_DISK = `<script>if (location.protocol === "file:") onload = () => {
  document.body.style.cssText = "margin: 2em; font: 18px system-ui; color: #222; background: #fff";
  document.body.textContent = "This page needs a web server. Upload its folder to one, or run “npx serve” in it.";
};</script>`;

function addApp(site: SiteFiles, app: string, to: string, meta: Readonly<Record<string, string | undefined>>): void {
  for (const path of readdirSync(join(BUILDS, app), { recursive: true, encoding: "utf8" })) {
    const file = join(BUILDS, app, path);
    if (!basename(path).startsWith(".") && statSync(file).isFile())
      site.set(to + path.replaceAll(sep, "/"), readFileSync(file));
  }
  const tags = Object.entries(meta).flatMap(([name, content]) =>
    content === undefined
      ? []
      : `<meta name="${name}" content="${content.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)}" />`,
  );
  const page = `${to}index.html`;
  site.set(page, Buffer.from(String(site.get(page)).replace("</head>", () => `${tags.join("")}${FROM_DISK}</head>`)));
}

/** Files are named by their content alone, so that a site which lies in its project adds no assets to that. */
function addData(site: SiteFiles, bytes: Buffer, suffix: string): string {
  const name = digest(bytes) + suffix;
  site.set(`${DATA}/${name}`, bytes);
  return name;
}

/** An SVG goes into the listing itself, since a plain server would let one that is opened as a page run its scripts. */
function addAsset(site: SiteFiles, folder: ProjectFolder, path: string): AssetEntry {
  const bytes = readFileSync(folder.locate(path));
  const isSvg = extname(path).toLowerCase() === ".svg";
  const url = isSvg ? `data:image/svg+xml;base64,${bytes.toString("base64")}` : addData(site, bytes, ".bin");
  return { path, revision: digest(bytes), ...(isObjPath(path) && { bytes: bytes.length }), url };
}

/** The files of a game alone: those that its scenario needs. */
function filesOfGame(
  { project, files }: LoadedProject,
  assets: readonly string[],
  start: string,
): Set<string | undefined> {
  const keys = neededBy(project, `scenario:${start}`);
  return new Set([...[...keys].map((key) => files.get(key)?.path), ...assetsNamedIn({ project, assets }, keys)]);
}

/** `directory` is the folder as messages name it. It refuses a project that has errors in what the site would hold. */
export async function siteOf(
  folder: ProjectFolder,
  directory: string,
  { gameOnly, start }: SiteOptions,
): Promise<{ site: SiteFiles; listing: ProjectListing }> {
  const loaded = loadProject(readProject(folder), await requireCode(folder, directory));
  const scenarios = loaded.project.documentsOf("scenario").map(({ id }) => id);
  if (start !== undefined && !scenarios.includes(start))
    throw new Refusal(`There is no scenario ${quote(start)} in the project.${didYouMean(start, scenarios)}`);
  const { files, assets } = folder.scan();
  const assetPaths = assets.map(({ path }) => path);
  const wanted = gameOnly && start !== undefined ? filesOfGame(loaded, assetPaths, start) : undefined;
  const isWanted = (path: string): boolean => wanted?.has(path) ?? true;
  const errors = loaded.diagnostics.filter((diagnostic) => isError(diagnostic) && isWanted(diagnostic.file));
  if (errors.length > 0)
    throw new Refusal(`Nothing was built, because of ${counted(errors.length, "error")}.`, {
      diagnostics: errors,
      directory,
    });

  const site: SiteFiles = new Map();
  const name = basename(folder.root);
  const { text: code } = loaded.code;
  const listing: ProjectListing = {
    name,
    id: digest(`site ${name}`),
    files: files.filter(({ path }) => isWanted(path)).map(toFileEntry),
    assets: assetPaths.filter(isWanted).map((path) => addAsset(site, folder, path)),
    code: code === "" ? undefined : { url: addData(site, Buffer.from(code), CODE_SUFFIX), diagnostics: [] },
  };
  site.set(LISTING, Buffer.from(JSON.stringify(listing)));
  addApp(site, gameOnly ? "game" : "editor", "", { [SITE_META.project]: LISTING, [SITE_META.start]: start });
  if (!gameOnly) addApp(site, "game", "game/", { [SITE_META.project]: `../${LISTING}`, [SITE_META.start]: start });
  return { site, listing };
}
