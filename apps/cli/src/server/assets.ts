import { accessSync, constants, createReadStream, readFileSync, statSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { ASSET_EXTENSIONS, type AssetEntry, isAssetPath, quote } from "@rehearse/bt-core";
import { isObjPath } from "@rehearse/gameplay";
import { lookup } from "mrmime";
import type { ProjectFolder } from "../project/folder.ts";
import { writeAtomically } from "../project/write-atomically.ts";
import { Refusal } from "../refusal.ts";
import { HttpRefusal } from "./http.ts";

/** An SVG opened in a tab is a page of our origin. This keeps it from running scripts and from fetching anything. */
const INERT = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

export async function sendAsset(
  folder: ProjectFolder,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const asset = folder.findAsset(path);
  if (!asset) throw new HttpRefusal(404, `The project has no asset ${quote(path)}.`);
  accessSync(folder.locate(path), constants.R_OK);
  const tag = `"${asset.revision}"`;
  const cached = request.headers["if-none-match"] === tag;
  response.writeHead(cached ? 304 : 200, {
    "Content-Type": lookup(path),
    "Content-Security-Policy": INERT,
    "Cache-Control": "no-cache",
    ETag: tag,
  });
  if (cached) response.end();
  else await pipeline(createReadStream(folder.locate(path)), response);
}

export function storeAsset(
  folder: ProjectFolder,
  path: string,
  bytes: Buffer,
  replace: boolean,
): AssetEntry | undefined {
  if (!isAssetPath(path) && !isObjPath(path)) {
    const endings = [...ASSET_EXTENSIONS, "obj"].join(", ");
    throw new Refusal(`${quote(path)} is not an asset. Its name must end in one of: ${endings}.`);
  }
  const file = folder.locateForWriting(path);
  const existing = statSync(file, { throwIfNoEntry: false });
  const same = existing?.isFile() && existing.size === bytes.length && readFileSync(file).equals(bytes);
  if (existing && !same && !replace) {
    throw new HttpRefusal(409, `The project already has another ${quote(path)}. Replace it or choose another name.`);
  }
  if (!same) writeAtomically(file, bytes);
  return folder.findAsset(path);
}
