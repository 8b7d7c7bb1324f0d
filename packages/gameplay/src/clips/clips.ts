import { definersFor, type Feature, field, own, Status, TICKS_PER_SECOND, toTicks } from "@rehearse/bt-core";
import { type Clip, frameAt, frameCount } from "../actors/index.ts";
import { type Columns, type Entities, type Slot, slotFor } from "../entities/index.ts";
import { ENDLESS, type MovementHost } from "../movement/index.ts";

/** The clips that nodes have asked for. Only drawing reads them, so they are in the snapshot but not in the hash. */
export class Clips {
  /** `until` is a tick of the world. `from` and `ownUntil` are in the entity's own time, which passes at its tempo. */
  readonly played: Columns<"from" | "until" | "ownUntil">;
  names: string[] = [];

  constructor(entities: Entities) {
    this.played = entities.columns.declare({ from: 0, until: 0, ownUntil: 0 }, { hashed: false });
  }

  snapshot(): readonly string[] {
    return this.names.slice();
  }

  restore(names: readonly string[]): void {
    this.names = names.slice();
  }
}

export interface ClipsHost extends MovementHost {
  readonly clips: Clips;
}

function ticksOf(clip: Clip | undefined): number {
  return clip ? toTicks(frameCount(clip) / clip.fps) : 0;
}

function isPlaying({ clips: { played }, effects }: ClipsHost, slot: Slot, tick: number): boolean {
  return tick < played.until[slot] && effects.ownTime(slot, tick) < played.ownUntil[slot];
}

export interface ShownClip {
  /** Undefined if the look has no clip that fits. */
  readonly clip: string | undefined;
  /** The frame of the sheet. */
  readonly frame: number;
}

/** The clips that states ask for, the most wanted first, and when they began, in the entity's own time. */
export interface HeldClips {
  readonly names: readonly string[];
  readonly since: number;
}

/** What the latest tick shows: the first that the look has of a node's clip, hit, a state's clip, stunned, move and idle. */
export function shownClip(host: ClipsHost, slot: Slot, held?: HeldClips): ShownClip {
  const { entities, clips, combat, motion, now } = host;
  const tick = Math.max(0, now - 1);
  const known = entities.actorAt(slot).look.clips;
  const { hitAt } = combat.vitals;
  const ownTick = host.effects.ownTime(slot, tick);
  const show = (clip: string, ticks: number, applies: boolean): ShownClip | undefined => {
    const found = applies ? own(known, clip) : undefined;
    return found && { clip, frame: frameAt(found, ticks / TICKS_PER_SECOND) };
  };
  return (
    show(clips.names[slot] ?? "", ownTick - clips.played.from[slot], isPlaying(host, slot, tick)) ??
    show("hit", tick - hitAt[slot], hitAt[slot] >= 0 && tick < hitAt[slot] + ticksOf(own(known, "hit"))) ??
    show(held?.names.find((name) => own(known, name)) ?? "", ownTick - (held?.since ?? 0), held !== undefined) ??
    show("stunned", tick - combat.stunOf(slot).stunnedAt, combat.isStunned(slot, tick)) ??
    show("move", ownTick - entities.body.bornAt[slot], motion.drive.speed[slot] > 0) ??
    show("idle", ownTick - entities.body.bornAt[slot], true) ?? { clip: undefined, frame: 0 }
  );
}

/** Shows a clip for some seconds, or at 0 once through. One that is showing already goes on. */
export function showClip(host: ClipsHost, slot: Slot, clip: string, seconds: number): void {
  const { entities, clips, effects, now } = host;
  const { from, until, ownUntil } = clips.played;
  const goesOn = clips.names[slot] === clip && isPlaying(host, slot, now);
  if (!goesOn) from[slot] = effects.ownTime(slot, now);
  clips.names[slot] = clip;
  until[slot] = seconds > 0 ? now + toTicks(seconds) : ENDLESS;
  ownUntil[slot] = seconds > 0 ? ENDLESS : from[slot] + ticksOf(own(entities.actorAt(slot).look.clips, clip));
}

/** Ends a clip that a node asked for, if it is the one that shows. */
export function stopClip({ clips }: ClipsHost, slot: Slot, clip: string): void {
  if (clips.names[slot] === clip) clips.played.until[slot] = 0;
}

const playClip = definersFor<ClipsHost>().defineAction({
  type: "playClip",
  group: "Looks",
  help: "Shows a clip of the actor's look, and succeeds at once, even if the look has no such clip: art never changes what happens.",
  label: "Play clip {clip}",
  keywords: ["animation", "animate", "sprite"],
  params: {
    clip: field.text({
      required: true,
      vocabulary: "clip",
      suggestions: ["idle", "move", "hit", "stunned"],
      help: "The clip's name.",
    }),
    seconds: field.duration({ help: "How long to show it. At 0 it plays through once." }),
  },
  tick({ host, self, params: { clip, seconds } }) {
    showClip(host, slotFor(self), clip, seconds);
    return Status.Success;
  },
});

export const clipsFeature: Feature<ClipsHost> = { nodes: [playClip] };
