// A project without a server: files that it came with, and over them the edits that the browser keeps.

import {
  type AssetEntry,
  type Committed,
  type FileEntry,
  type FileWrite,
  messageOf,
  nameIn,
  newNameFault,
  PROJECT_ROUTES,
  type ProjectListing,
  parseFileName,
  pathFault,
  quote,
  type SaveRequest,
  type WriteResult,
} from "@rehearse/bt-core";
import { isObjPath, sameBytes, toBase64 } from "@rehearse/gameplay";
import type { StandIn } from "./server.ts";

/** One file as it has been edited. With neither text nor bytes, it has been deleted. */
export interface Edited {
  readonly revision: string;
  readonly text?: string;
  readonly bytes?: Uint8Array<ArrayBuffer>;
}

export interface EditStore {
  entries(): Promise<[path: string, edited: Edited][]>;
  /** Nothing comes between reading the old and writing the new. */
  update(path: string, change: (old: Edited | undefined) => Edited | undefined): Promise<void>;
  /** Tells other tabs of a change, and hears of theirs. */
  readonly channel?: BroadcastChannel;
}

export function newRevision(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** An SVG gets a data URL, since one with a blob's URL would be a page of our origin if it were opened. */
function urlOf(path: string, bytes: Uint8Array<ArrayBuffer>): string {
  return /\.svg$/i.test(path) ? `data:image/svg+xml;base64,${toBase64(bytes)}` : URL.createObjectURL(new Blob([bytes]));
}

function refusal(status: number, message: string): Response {
  return new Response(message, { status });
}

export class LocalProject implements StandIn {
  private readonly urls = new Map<string, string>();
  private changed: (() => void) | undefined;

  constructor(
    private readonly base: ProjectListing,
    private readonly store: EditStore,
  ) {}

  watch(changed: () => void): void {
    this.changed = changed;
    this.store.channel?.addEventListener("message", changed);
  }

  private async listing(): Promise<ProjectListing> {
    const edits = new Map((await this.store.entries()).filter(([, edited]) => edited));
    const files: FileEntry[] = this.base.files.filter(({ path }) => !edits.has(path));
    const assets: AssetEntry[] = this.base.assets.filter(({ path }) => !edits.has(path));
    for (const [path, { revision, text, bytes }] of edits) {
      if (text !== undefined) files.push({ path, revision, text });
      if (!bytes) continue;
      const url = this.urls.get(revision) ?? urlOf(path, bytes);
      this.urls.set(revision, url);
      assets.push({ path, revision, url, ...(isObjPath(path) && { bytes: bytes.length }) });
    }
    return { ...this.base, files, assets };
  }

  private async save({ path, text, base }: FileWrite): Promise<WriteResult> {
    const fault = pathFault(path) ?? (parseFileName(path) ? undefined : `${quote(path)} is not a document.`);
    if (fault) return { path, outcome: "failed", message: fault };
    const original = this.base.files.find((file) => file.path === path);
    let result: WriteResult | undefined;
    await this.store.update(path, (old) => {
      const current = old
        ? old.text === undefined
          ? null
          : { path, revision: old.revision, text: old.text }
        : (original ?? null);
      if ((current?.revision ?? null) !== base && (current?.text ?? null) !== text) {
        result = { path, outcome: "conflict", current };
        return old;
      }
      // A file that is as it came again follows the site's next version.
      const edited =
        text === (original?.text ?? null) ? undefined : { revision: newRevision(), text: text ?? undefined };
      result = { path, outcome: "saved", revision: text === null ? null : ((edited ?? original)?.revision ?? null) };
      return edited;
    });
    return result as WriteResult;
  }

  private async answerAsset(path: string, replaces: boolean, { method = "GET", body }: RequestInit): Promise<Response> {
    const find = async (): Promise<AssetEntry | undefined> =>
      (await this.listing()).assets.find((each) => each.path === path);
    const asset = await find();
    const held = asset?.url === undefined ? undefined : await fetch(asset.url);
    if (method === "GET") return held ?? refusal(404, `The project has no asset ${quote(path)}.`);
    const bytes = method === "PUT" ? new Uint8Array(await new Response(body).arrayBuffer()) : undefined;
    const fault = bytes && !asset && (pathFault(path) ?? newNameFault(nameIn(path), []));
    if (fault) return refusal(400, fault);
    const isSame = bytes && held && sameBytes(bytes, new Uint8Array(await held.arrayBuffer()));
    if (bytes && held && !isSame && !replaces) return refusal(409, `The project already has another ${quote(path)}.`);
    if (!isSame) await this.store.update(path, () => ({ revision: newRevision(), bytes }));
    this.store.channel?.postMessage(null);
    this.changed?.();
    return Response.json((await find()) ?? null);
  }

  async answer(route: string, init: RequestInit = {}): Promise<Response> {
    const [address = "", query = ""] = route.split("?");
    const after = (start: string): string => decodeURIComponent(address.slice(start.length));
    try {
      if (address === PROJECT_ROUTES.project) return Response.json(await this.listing());
      if (address.startsWith(PROJECT_ROUTES.asset))
        return await this.answerAsset(after(PROJECT_ROUTES.asset), query === "replace", init);
      if (address.startsWith(PROJECT_ROUTES.committed)) {
        const original = this.base.files.find(({ path }) => path === after(PROJECT_ROUTES.committed));
        return Response.json({ text: original?.text ?? null } satisfies Committed);
      }
      if (address !== PROJECT_ROUTES.save) return refusal(404, "That needs the project's server, and a site has none.");
      const results: WriteResult[] = [];
      for (const write of (JSON.parse(String(init.body)) as SaveRequest).writes) results.push(await this.save(write));
      this.store.channel?.postMessage(null);
      return Response.json({ results });
    } catch (error) {
      return refusal(507, `The browser cannot keep this: ${messageOf(error)}. Export your work from the Share menu.`);
    }
  }
}
