// What the game shows of the player's camera.
import { NONE } from "@rehearse/bt-core";
import { slotFor } from "../entities/index.ts";
import type { Anomaly, Outlook, Photo, PhotographyHost } from "./album.ts";
import { outlookOf } from "./lens.ts";

export interface ClipboardView {
  readonly photos: readonly Photo[];
  /** Only the results have it, and only they highlight anomalies. */
  readonly verdict?: {
    readonly score: number;
    readonly found: readonly Anomaly[];
    readonly missed: readonly Anomaly[];
  };
}

export interface CameraGear {
  readonly filmLeft: number;
  readonly photos: readonly Photo[];
  readonly clipboard: ClipboardView | undefined;
}

/** Undefined if the player has neither film nor photos. */
export function gearOf(
  { album, actions: { player }, entities }: PhotographyHost,
  isOver: boolean,
): CameraGear | undefined {
  const slot = entities.isAlive(player) ? slotFor(player) : undefined;
  const photos = album.photosBy(player);
  const filmLeft = slot === undefined ? 0 : album.filmLeft(slot);
  const shows = (clipboard: "day" | "results"): boolean => slot !== undefined && album.showing[clipboard][slot] > 0;
  const hasCamera = slot !== undefined && entities.actorAt(slot).camera.film > 0;
  if (player === NONE || (!hasCamera && filmLeft === 0 && photos.length === 0)) return undefined;
  if (!isOver && !shows("results")) return { filmLeft, photos, clipboard: shows("day") ? { photos } : undefined };
  const verdict = { score: album.scoreOf(player), found: album.foundBy(player), missed: album.missedBy(player) };
  return { filmLeft, photos, clipboard: { photos: photos.filter(({ anomalies }) => anomalies.length > 0), verdict } };
}

export function viewfinderOf(host: PhotographyHost): Outlook | undefined {
  const { player } = host.actions;
  const shows = host.entities.isAlive(player) && host.album.showing.viewfinder[slotFor(player)] > 0;
  return shows ? outlookOf(host, slotFor(player)) : undefined;
}
