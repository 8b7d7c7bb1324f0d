import { definersFor, type Entity, type Feature, field, type Point, Status } from "@rehearse/bt-core";
import { slotFor, whereabouts } from "../entities/index.ts";
import { cueKind } from "./cue.ts";
import { announceCue, type CuesHost, STATE_CUE } from "./playing.ts";

const { defineAction } = definersFor<CuesHost>();

const cue = field.document("cue", { required: true, help: "What to show and sound." });
const keywords = ["sound", "audio", "particles", "effect", "shake", "animation", "feedback"];

export const PLAY_CUE = "playCue";

const playCue = defineAction({
  type: PLAY_CUE,
  group: "Looks",
  help: "Plays a cue once, and succeeds at once, even if there is nobody to play it on: a cue never changes what happens.",
  label: "Play cue {cue}",
  keywords,
  params: {
    cue,
    at: field.expression("any", {
      default: { expr: "self" },
      help: "An entity, which also shows the clip, or a point. At a point, particles take this agent's heading.",
    }),
  },
  tick({ host, self, params }) {
    const { at } = params;
    const isPoint = typeof at === "object";
    const on = isPoint ? self : (at as Entity);
    if (host.entities.isAlive(on))
      announceCue(
        host,
        params.cue,
        whereabouts(host.entities, slotFor(on)),
        false,
        isPoint ? (at as Point) : undefined,
      );
    return Status.Success;
  },
});

const stateCue = defineAction({
  type: STATE_CUE,
  usedIn: "machine",
  group: "Looks",
  title: "State cue",
  help: "Plays a cue for as long as its state is active: the clip shows, a stream flows and the sound repeats. A burst and a shake play at entry.",
  label: "Cue {cue}",
  keywords,
  params: { cue },
  start({ host, self, now, params }) {
    const slot = slotFor(self);
    host.cues.holding.count[slot]++;
    host.cues.holding.since[slot] = host.effects.ownTime(slot, now);
    announceCue(host, params.cue, whereabouts(host.entities, slot), true);
  },
  tick: () => Status.Running,
  end({ host, self }) {
    host.cues.holding.count[slotFor(self)]--;
  },
});

export const cuesFeature: Feature<CuesHost> = { kinds: [cueKind], nodes: [playCue, stateCue] };
