// Where the files that come with a map go in the project, and the names by which documents call them.
import {
  assetKindOf,
  assetName,
  decodeLooseText,
  folded,
  matchAssets,
  nameIn,
  newNameFault,
  pathFault,
  quote,
} from "@rehearse/bt-core";
import { assetsNamedIn, sameBytes } from "@rehearse/gameplay";
import { type CopiedFile, type Destination, fitForFile, pathBeside } from "../source.ts";
import type { Reading } from "./reading.ts";
import type { Image } from "./tiled-art.ts";

/** Holds the copies of maps that are linked from outside the project. */
export const LINKED_FOLDER = "tiled";

/** A map may name any file on the disk, and only what is an image by name and by content is ever copied as one. */
function isImage(path: string, bytes: Uint8Array): boolean {
  if (assetKindOf(path) !== "image") return false;
  if (/\.svg$/i.test(path)) return decodeLooseText(bytes.subarray(0, 4096)).includes("<svg");
  return /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s.test(String.fromCharCode(...bytes.subarray(0, 12)));
}

export class Placing {
  readonly files: CopiedFile[] = [];
  /** By the path that the map gives: where it was found. */
  private readonly found = new Map<string, string>();
  /** By the path that the map gives, or at which it was found: where it is in the project. */
  private readonly borrowed = new Map<string, string>();
  private readonly homes = new Map<string, string>();

  /** Looks for the images that a map draws. */
  constructor(
    private readonly reading: Reading,
    private readonly into: Destination,
    images: Iterable<string>,
  ) {
    for (const path of new Set(images)) {
      const found = reading.find(path);
      const namesakes = found
        ? []
        : matchAssets(nameIn(path), into.assets).filter((each) => assetKindOf(each) === "image");
      const subject = `the image ${quote(path)}`;
      if (found && isImage(found, reading.bytesOf(found) as Uint8Array)) this.found.set(path, found);
      else if (found) {
        reading.files.delete(found);
        reading.warn(subject, "not a PNG, JPEG, WebP or SVG image, so its tiles are plain colour.");
      } else if (namesakes.length === 1) {
        reading.lacking.delete(path);
        this.borrowed.set(path, namesakes[0] as string);
        reading.warn(subject, "not found, so the project's image of that name is used.");
      } else reading.warn(subject, "not found, so such tiles are plain colour, and such image layers are left out.");
    }
  }

  private get used(): [path: string, bytes: Uint8Array][] {
    return [...this.reading.files].flatMap(([path, bytes]) => (bytes ? [[path, bytes]] : []));
  }

  pathInProject(path: string): string | undefined {
    return this.homes.get(path) ?? this.into.pathOf(this.reading.sourcePathOf(path));
  }

  /** Of the map and the files that it needs, those that the project does not hold. */
  get outside(): string[] {
    return this.used.map(([path]) => path).filter((path) => this.pathInProject(path) === undefined);
  }

  /** Copies the map and all that it needs, each as far from the others as it was, so that Tiled can open the copy. */
  copyAll(): void {
    const { reading, into, used } = this;
    const depth = used.reduce((most, [path]) => Math.max(most, (/^(\.\.\/)*/.exec(path)?.[0].length ?? 0) / 3), 0);
    const map = `${LINKED_FOLDER}/${"maps/".repeat(depth)}${reading.map}`;
    for (const [path, bytes] of used) {
      const home = pathBeside(map, /^(\/|\w:)/.test(path) ? nameIn(path) : path);
      const fault =
        pathFault(home) ??
        home
          .split("/")
          .map((name) => newNameFault(name, []))
          .find(Boolean);
      if (fault) reading.refuse(`${quote(path)} cannot be copied into the project. ${fault}`);
      const held = this.files.find((file) => file.path === home)?.bytes ?? into.read(home);
      if (held && !sameBytes(held, bytes))
        reading.refuse(
          `Nothing was imported, since the project has another ${quote(home)}. Rename that first, or move the map into the project yourself.`,
        );
      if (!held) this.files.push({ path: home, bytes });
      this.homes.set(path, home);
    }
    // Documents call an image by the end of its path, which a second image of that name would leave in doubt.
    for (const path of assetsNamedIn(into, into.project.documents.keys())) {
      if (matchAssets(assetName(path, into.assets), this.assets).length > 1)
        reading.refuse(
          `Nothing was imported, since documents could not tell ${quote(path)} from the map's image of that name. Rename one, or import without a link.`,
        );
    }
  }

  private get assets(): string[] {
    return [...this.into.assets, ...this.files.map(({ path }) => path)];
  }

  /** The project's file with the same name and bytes, or else a copy under a name that no other has. */
  private copyImage(path: string, bytes: Uint8Array): string {
    const wanted = fitForFile(
      nameIn(path)
        .normalize("NFC")
        .replace(/\.[^.]*$/, ""),
    );
    for (let count = 1; ; count++) {
      const name = `${wanted}${count > 1 ? `-${count}` : ""}${path.slice(path.lastIndexOf("."))}`;
      const namesakes = this.assets.filter((each) => folded(nameIn(each)) === folded(name));
      const same = namesakes.find((each) => {
        const held = this.files.find((file) => file.path === each)?.bytes ?? this.into.read(each);
        return held && sameBytes(held, bytes);
      });
      if (namesakes.length > 0 && !same) continue;
      if (!same) this.files.push({ path: name, bytes });
      if (count > 1)
        this.reading.warn(quote(name), "so named since the project has another image of the original's name.");
      return same ?? name;
    }
  }

  /** By the paths that the map gives. Those that the project lacks are copied. */
  images(): Map<string, Image> {
    const { reading, into } = this;
    const homes = [
      ...Array.from(this.borrowed, ([path, home]) => ({ path, home, bytes: into.read(home) })),
      ...Array.from(this.found, ([path, found]) => {
        const bytes = reading.bytesOf(found) as Uint8Array;
        return { path, bytes, home: this.pathInProject(found) ?? this.copyImage(found, bytes) };
      }),
    ];
    const { assets } = this;
    return new Map(homes.map(({ path, home, bytes }) => [path, { name: assetName(home, assets), bytes }]));
  }
}
