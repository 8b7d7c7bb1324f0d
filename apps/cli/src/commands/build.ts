import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { counted } from "@rehearse/bt-core";
import { openFolder } from "../project/load.ts";
import { LISTING, OWN_NAMES, type SiteOptions, siteOf } from "../project/site.ts";
import { diskCause, Refusal } from "../terminal/refusal.ts";
import type { Report } from "../terminal/report.ts";

/** Only an earlier build is replaced, and what else lies beside it stays. */
function clear(out: string): void {
  const names = existsSync(out) ? readdirSync(out).filter((name) => !name.startsWith(".")) : [];
  if (names.length > 0 && !existsSync(join(out, LISTING)))
    throw new Refusal(
      `${JSON.stringify(out)} has files in it, and is no earlier build. Give --out a new or empty folder.`,
    );
  for (const name of OWN_NAMES) rmSync(join(out, name), { recursive: true, force: true });
}

export async function build(
  directory: string,
  { out, ...options }: SiteOptions & { readonly out: string },
): Promise<Report> {
  const folder = openFolder(directory);
  try {
    const { site, listing } = await siteOf(folder, directory, options);
    if (existsSync(out) && realpathSync(out) === folder.root)
      throw new Refusal("--out is the project's own folder. Give it another.");
    clear(out);
    for (const [path, bytes] of site) {
      mkdirSync(dirname(join(out, path)), { recursive: true });
      writeFileSync(join(out, path), bytes);
    }
    const counts = `${counted(listing.files.length, "document")} and ${counted(listing.assets.length, "asset")}`;
    return {
      failed: false,
      json: { out, documents: listing.files.length, assets: listing.assets.length },
      lines: [
        `Built ${options.gameOnly ? "the game" : "the editor and the game"} into ${out}, with ${counts}. Serve that folder from any web server.`,
        ...(options.gameOnly ? [] : ["For a page that only plays one game, add --game-only --start SCENARIO."]),
      ],
    };
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(`The site cannot be written to ${JSON.stringify(out)}: ${diskCause(error)}.`);
  }
}
