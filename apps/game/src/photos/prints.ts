import type { Box, Photo } from "@rehearse/gameplay";

/** A photo's picture. */
export interface Print {
  readonly photo: Photo;
  readonly canvas: HTMLCanvasElement;
  /** Where each of the photo's anomalies is, in shares of the picture. */
  readonly marks: readonly Box[];
}

/** The pictures of the player's photos, by id. They are no state: one that is missing is drawn again from its photo. */
export class Prints {
  /** Grows whenever a picture comes or goes. */
  revision = 0;
  private readonly kept = new Map<number, Print>();

  get ids(): number[] {
    return [...this.kept.keys()];
  }

  /** After a rewind another photo may have the same id, and does not get the old one's picture. */
  of(photo: Photo): Print | undefined {
    const print = this.kept.get(photo.id);
    return print?.photo === photo ? print : undefined;
  }

  add(print: Print): void {
    this.kept.set(print.photo.id, print);
    this.revision++;
  }

  /** Frees the pictures of all other photos, and gives those of these that have none yet. */
  keepOnly(photos: readonly Photo[]): Photo[] {
    for (const [id, { photo, canvas }] of this.kept) {
      if (photos.includes(photo)) continue;
      Object.assign(canvas, { width: 0, height: 0 });
      this.kept.delete(id);
      this.revision++;
    }
    return photos.filter((photo) => !this.kept.has(photo.id));
  }
}
