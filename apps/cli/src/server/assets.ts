import { accessSync, constants, createReadStream, readFileSync, rmSync, statSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { ASSET_EXTENSIONS, type AssetEntry, isAssetPath, quote } from "@rehearse/bt-core";
import { isObjPath } from "@rehearse/gameplay";
import { lookup } from "mrmime";
import type { ProjectFolder } from "../project/folder.ts";
import { writeAtomically } from "../project/write-atomically.ts";
import { Refusal } from "../terminal/refusal.ts";
import { HttpRefusal } from "./http.ts";

/** An SVG opened in a tab is a page of our origin. This keeps it from running scripts and from fetching anything. */
const INERT = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

function tagOf(folder: ProjectFolder, path: string): string {
  const asset = folder.findAsset(path);
  if (!asset) throw new HttpRefusal(404, `The project has no asset ${quote(path)}.`);
  return `"${asset.revision}"`;
}

export async function sendAsset(
  folder: ProjectFolder,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const tag = tagOf(folder, path);
  accessSync(folder.locate(path), constants.R_OK);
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

/** Refuses to write over other bytes, unless it is to `replace` them. */
export function storeBytes(folder: ProjectFolder, path: string, bytes: Uint8Array, replace: boolean): void {
  const file = folder.locateForWriting(path);
  const existing = statSync(file, { throwIfNoEntry: false });
  const same = existing?.isFile() && existing.size === bytes.length && readFileSync(file).equals(bytes);
  if (existing && !same && !replace) {
    throw new HttpRefusal(409, `The project already has another ${quote(path)}. Replace it or choose another name.`);
  }
  if (!same) writeAtomically(file, bytes);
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
  storeBytes(folder, path, bytes, replace);
  return folder.findAsset(path);
}

/** The tag shows that the caller has read the file as it is now, and so can bring it back. */
export function removeMesh(folder: ProjectFolder, path: string, tag: string | undefined): void {
  if (!isObjPath(path)) throw new Refusal(`${quote(path)} is not a mesh. Only .obj files are deleted.`);
  if (tag !== tagOf(folder, path)) throw new HttpRefusal(412, `${quote(path)} has changed on disk. Try again.`);
  // Of a link, only the link goes.
  rmSync(join(folder.root, path));
}
