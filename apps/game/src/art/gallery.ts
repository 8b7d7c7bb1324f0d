import { resolveAsset } from "@rehearse/bt-core";
import type { Picture } from "./picture.ts";

interface Entry {
  readonly url: string;
  /** While a changed asset loads, this is still its former picture, so nothing blinks. */
  picture: Picture | "loading" | undefined;
}

/** The project's pictures by the names that documents give them, each loaded when it is first asked for. */
export class Gallery {
  /** Grows whenever an answer of `picture` may have changed. */
  revision = 0;
  private loads = 0;
  private urls = new Map<string, string>();
  private readonly entries = new Map<string, Entry>();
  private readonly paths = new Map<string, string | undefined>();

  constructor(private readonly load: (path: string, url: string) => Promise<Picture>) {}

  get isLoading(): boolean {
    return this.loads > 0;
  }

  setUrls(urls: Readonly<Record<string, string>>): void {
    this.urls = new Map(Object.entries(urls));
    this.paths.clear();
    // What failed to load is forgotten too, since the server may only have been away.
    for (const [path, { picture }] of this.entries) if (!picture || !this.urls.has(path)) this.entries.delete(path);
    this.revision++;
  }

  private pathOf(name: string): string | undefined {
    if (!this.paths.has(name)) this.paths.set(name, resolveAsset(name, [...this.urls.keys()]));
    return this.paths.get(name);
  }

  /** Undefined for a name that is missing, ambiguous or not an image. */
  picture(name: string): Picture | "loading" | undefined {
    const path = this.pathOf(name);
    if (path === undefined) return undefined;
    const url = this.urls.get(path) as string;
    const known = this.entries.get(path);
    if (known?.url === url) return known.picture;
    const entry: Entry = { url, picture: known ? known.picture : "loading" };
    this.entries.set(path, entry);
    const settle = (picture: Picture | undefined): void => {
      entry.picture = picture;
      this.loads--;
      this.revision++;
    };
    this.loads++;
    this.load(path, url).then(settle, () => settle(undefined));
    return entry.picture;
  }
}
