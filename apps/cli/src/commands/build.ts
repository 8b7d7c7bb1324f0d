import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { CODE_SUFFIX } from "@rehearse/api";
import {
  type AssetEntry,
  didYouMean,
  isError,
  type ProjectCode,
  type ProjectListing,
  quote,
  SITE_META,
} from "@rehearse/bt-core";
import { assetsNamedIn, isObjPath, neededBy } from "@rehearse/gameplay";
import { requireCode } from "../code/load.ts";
import { BUILDS } from "../project/builds.ts";
import type { ProjectFolder } from "../project/folder.ts";
import { type LoadedProject, loadProject, openFolder, readProject } from "../project/load.ts";
import { digest, toFileEntry } from "../project/stored-file.ts";
import { diskCause, Refusal } from "../refusal.ts";
import { counted, type Report } from "../terminal/report.ts";

interface Options {
  readonly out: string;
  readonly gameOnly?: boolean;
  readonly start?: string;
}

const DATA = "project";
const LISTING = `${DATA}/listing.json`;
/** All that a build writes at the top of its folder. */
const OWN_NAMES = ["index.html", "assets", "game", DATA];

/** Only an earlier build is replaced, and what else lies beside it stays. */
function clear(out: string): void {
  const names = existsSync(out) ? readdirSync(out).filter((name) => !name.startsWith(".")) : [];
  if (names.length > 0 && !existsSync(join(out, LISTING)))
    throw new Refusal(
      `${JSON.stringify(out)} has files in it, and is no earlier build. Give --out a new or empty folder.`,
    );
  for (const name of OWN_NAMES) rmSync(join(out, name), { recursive: true, force: true });
  mkdirSync(join(out, DATA), { recursive: true });
}

function copyApp(app: string, to: string, meta: Readonly<Record<string, string | undefined>>): void {
  cpSync(join(BUILDS, app), to, { recursive: true, filter: (file) => !basename(file).startsWith(".") });
  const tags = Object.entries(meta).flatMap(([name, content]) =>
    content === undefined
      ? []
      : `<meta name="${name}" content="${content.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)}" />`,
  );
  const page = join(to, "index.html");
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace("</head>", () => `${tags.join("")}</head>`),
  );
}

/**
 * An SVG goes into the listing itself, since a plain server would let one that is opened as a page run its scripts.
 * Other files are named by their content alone, so that a site which lies in its project adds no assets to that.
 */
function copyAsset(folder: ProjectFolder, { path }: AssetEntry, out: string): AssetEntry {
  const bytes = readFileSync(folder.locate(path));
  const entry = { path, revision: digest(bytes), ...(isObjPath(path) && { bytes: bytes.length }) };
  if (extname(path).toLowerCase() === ".svg")
    return { ...entry, url: `data:image/svg+xml;base64,${bytes.toString("base64")}` };
  writeFileSync(join(out, DATA, `${entry.revision}.bin`), bytes);
  return { ...entry, url: `${entry.revision}.bin` };
}

function copyCode(text: string, out: string): ProjectCode | undefined {
  if (text === "") return undefined;
  const url = digest(text) + CODE_SUFFIX;
  writeFileSync(join(out, DATA, url), text);
  return { url, diagnostics: [] };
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

export async function build(directory: string, { out, gameOnly, start }: Options): Promise<Report> {
  const folder = openFolder(directory);
  const loaded = loadProject(readProject(folder), await requireCode(folder, directory));
  const scenarios = loaded.project.documentsOf("scenario").map(({ id }) => id);
  if (start !== undefined && !scenarios.includes(start))
    throw new Refusal(`There is no scenario ${quote(start)} in the project.${didYouMean(start, scenarios)}`);
  const { files, assets } = folder.scan();
  const wanted =
    gameOnly && start !== undefined
      ? filesOfGame(
          loaded,
          assets.map(({ path }) => path),
          start,
        )
      : undefined;
  const isWanted = ({ path }: { readonly path: string }): boolean => wanted?.has(path) ?? true;
  const errors = loaded.diagnostics.filter((diagnostic) => isError(diagnostic) && isWanted({ path: diagnostic.file }));
  if (errors.length > 0)
    throw new Refusal(`Nothing was built, because of ${counted(errors.length, "error")}.`, {
      diagnostics: errors,
      directory,
    });
  try {
    if (existsSync(out) && realpathSync(out) === folder.root)
      throw new Refusal("--out is the project's own folder. Give it another.");
    clear(out);
    const name = basename(folder.root);
    const listing: ProjectListing = {
      name,
      id: digest(`site ${name}`),
      files: files.filter(isWanted).map(toFileEntry),
      assets: assets.filter(isWanted).map((asset) => copyAsset(folder, asset, out)),
      code: copyCode(loaded.code.text, out),
    };
    writeFileSync(join(out, LISTING), JSON.stringify(listing));
    copyApp(gameOnly ? "game" : "editor", out, { [SITE_META.project]: LISTING, [SITE_META.start]: start });
    if (!gameOnly)
      copyApp("game", join(out, "game"), { [SITE_META.project]: `../${LISTING}`, [SITE_META.start]: start });
    const counts = `${counted(listing.files.length, "document")} and ${counted(listing.assets.length, "asset")}`;
    return {
      failed: false,
      json: { out, documents: listing.files.length, assets: listing.assets.length },
      lines: [
        `Built ${gameOnly ? "the game" : "the editor and the game"} into ${out}, with ${counts}. Serve that folder from any web server.`,
      ],
    };
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(`The site cannot be written to ${JSON.stringify(out)}: ${diskCause(error)}.`);
  }
}
