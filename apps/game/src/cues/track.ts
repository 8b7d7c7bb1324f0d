import { type Entity, type Point, TICKS_PER_SECOND, toTicks } from "@rehearse/bt-core";
import { type Cue, type Happening, SHORTEST_REPEAT, type World } from "@rehearse/gameplay";

export interface Source extends Point {
  readonly heading: number;
}

/** Something that a cue set off at one place, on one tick. */
export interface Onset extends Source {
  readonly cue: Cue;
  readonly tick: number;
}

/** Particles that were born together. Where each is follows from its age and from `seed`. */
export interface Puff extends Onset {
  readonly count: number;
  readonly seed: number;
}

/** A cue that a state holds, or a stream that has yet to run dry. */
interface Lasting {
  cue: Cue;
  /** It follows its entity. */
  source: Source;
  readonly entity: Entity;
  readonly since: number;
}

export interface Hold extends Lasting {
  /** The tick on which its sound last began. */
  soundedAt: number;
}

/** Enough for every particle that the stage would draw. */
const MOST_PUFFS = 4000;
const MOST_AT_ONCE = 256;

/** What a stream lasts if its cue gives no time. */
const STREAM_SECONDS = 1;

export function hasSound({ sound }: Cue): boolean {
  return sound.volume > 0 && (sound.file !== "" || sound.preset !== "none");
}

function sourceOf({ x, y, z, heading }: Source): Source {
  return { x, y, z, heading };
}

/**
 * Turns what a world says of its cues, tick by tick, into particles, shakes and sounds. It counts in ticks, so all of
 * them pause and step with the game, and it never writes to the world.
 */
export class CueTrack {
  /** Oldest first. */
  puffs: Puff[] = [];
  shakes: Onset[] = [];
  /** By entity and cue. A hold is one object from its state's entry to its exit. */
  holds = new Map<string, Hold>();
  private streams: Lasting[] = [];
  private sounds: Onset[] = [];
  private silent = false;
  private next = 0;
  private puffCount = 0;

  /** Whether there is anything to hear just now. */
  get wantsSound(): boolean {
    return this.sounds.length > 0 || [...this.holds.values()].some(({ cue }) => hasSound(cue));
  }

  /** Runs ticks that are not to be heard, such as those of a seek. */
  silently(work: () => void): void {
    const { silent } = this;
    this.silent = true;
    try {
      work();
    } finally {
      this.silent = silent;
    }
  }

  /** The sounds that have been set off since the last call, apart from those of holds. */
  takeSounds(): Onset[] {
    return this.sounds.splice(0);
  }

  forget(): void {
    Object.assign(this, { puffs: [], shakes: [], streams: [], sounds: [], holds: new Map() });
  }

  /** Takes in the tick that the world has just run. After a jump in time, all that was in the air is forgotten. */
  follow(world: World): void {
    const tick = world.tick - 1;
    if (tick !== this.next) this.forget();
    this.next = world.tick;
    this.puffs = this.puffs.filter((puff) => tick - puff.tick < toTicks(puff.cue.particles.life)).slice(-MOST_PUFFS);
    this.shakes = this.shakes.filter((shake) => tick - shake.tick < toTicks(shake.cue.shake.seconds));
    this.begin(world, world.happenings, tick);
    this.hold(world, tick);
    this.streams = this.streams.filter(({ cue, since }) => tick - since < toTicks(cue.seconds || STREAM_SECONDS));
    for (const stream of this.streams) stream.source = sourceOf(world.view(stream.entity) ?? stream.source);
    for (const lasting of [...this.streams, ...this.holds.values()]) this.flow(lasting, tick);
  }

  /** Sets off the cues among some happenings. Call it for those that an input brings about between ticks. */
  begin(world: World, happenings: readonly Happening[], tick: number): void {
    for (const happening of happenings) {
      const cue = happening.type === "cue" ? world.cue(happening.cue) : undefined;
      if (!cue || happening.type !== "cue") continue;
      const { entity, held } = happening;
      const source = sourceOf(happening);
      const onset = { ...source, cue, tick };
      const { count, emit } = cue.particles;
      // A state that is left and entered within a tick begins its hold anew.
      if (held) this.holds.delete(`${entity} ${cue.id}`);
      if (count > 0 && emit === "burst") this.puffs.push({ ...onset, count, seed: ++this.puffCount });
      if (count > 0 && emit === "stream" && !held && this.streams.length < MOST_AT_ONCE)
        this.streams.push({ cue, source, entity, since: tick });
      if (cue.shake.strength > 0 && this.shakes.length < MOST_AT_ONCE) this.shakes.push(onset);
      if (hasSound(cue) && !held && !this.silent && this.sounds.length < MOST_AT_ONCE) this.sounds.push(onset);
    }
  }

  private hold(world: World, tick: number): void {
    const before = this.holds;
    this.holds = new Map();
    for (const { cues, ...where } of world.cueHolders()) {
      for (const cue of cues) {
        const key = `${where.entity} ${cue.id}`;
        const source = sourceOf(where);
        const hold = before.get(key) ?? { cue, source, entity: where.entity, since: tick, soundedAt: tick };
        const { repeat } = cue.sound;
        if (repeat > 0 && tick - hold.soundedAt >= toTicks(Math.max(repeat, SHORTEST_REPEAT))) hold.soundedAt = tick;
        this.holds.set(key, Object.assign(hold, { cue, source }));
      }
    }
  }

  private flow({ cue, source, since }: Lasting, tick: number): void {
    if (cue.particles.emit !== "stream") return;
    const bornBy = (ticks: number): number => Math.ceil((ticks * cue.particles.count) / TICKS_PER_SECOND);
    const count = bornBy(tick - since + 1) - bornBy(tick - since);
    if (count > 0) this.puffs.push({ ...source, cue, tick, count, seed: ++this.puffCount });
  }
}
