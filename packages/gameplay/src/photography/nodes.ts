import { definersFor, field, NONE, type NodeDefinition, remember, Status } from "@rehearse/bt-core";
import { slotFor } from "../entities/index.ts";
import type { Photo, PhotographyHost } from "./album.ts";
import { expose } from "./lens.ts";

const { defineAction } = definersFor<PhotographyHost>();

/** Of one entity at a time, which bounds the pictures that the game keeps. */
const MOST_PHOTOS = 120;

const takePhoto = defineAction({
  type: "takePhoto",
  group: "Photography",
  help: `Spends one film on a photo of all that is in the camera's view, and succeeds. The agent is sent the event "photoTaken", and all in the photo "photographed". Fails without film, or with ${MOST_PHOTOS} photos already.`,
  title: "Take a photo",
  keywords: ["camera", "picture", "shoot", "snap", "capture"],
  events: ["photoTaken", "photographed"],
  params: {
    store: field.key({
      types: ["number"],
      label: "Store anomalies in",
      help: "A key that takes the number of anomalies in the photo.",
    }),
  },
  tick({ host, self, params, send, fail }) {
    const { album, entities } = host;
    const slot = slotFor(self);
    if (album.filmLeft(slot) < 1)
      return fail(entities.actorAt(slot).camera.film > 0 ? "its film is used up" : "its actor's camera has no film");
    if (album.photosBy(self).length >= MOST_PHOTOS) return fail(`it has ${MOST_PHOTOS} photos already`);
    const photo = expose(host, slot);
    album.state = { ...album.state, photos: [...album.state.photos, photo], taken: photo.id };
    album.film.used[slot]++;
    params.store?.set(photo.anomalies.length);
    send(self, "photoTaken");
    for (const { entity } of photo.subjects) send(entity, "photographed");
    return Status.Success;
  },
});

const showViewfinder = defineAction({
  type: "showViewfinder",
  group: "Photography",
  help: "Shows the player what a photo would take in, and runs until it is halted.",
  title: "Show the viewfinder",
  keywords: ["camera", "aim", "raise", "frame"],
  start({ host, self }) {
    host.album.showing.viewfinder[slotFor(self)]++;
  },
  tick: () => Status.Running,
  end({ host, self }) {
    host.album.showing.viewfinder[slotFor(self)]--;
  },
});

const showClipboard = defineAction({
  type: "showClipboard",
  group: "Photography",
  help: "Holds up a clipboard of the player's photos, and runs until it is halted. The results also show by themselves when the game ends.",
  label: "Show the {clipboard} clipboard",
  keywords: ["photos", "album", "results", "score", "pictures"],
  params: {
    clipboard: field.choice(["day", "results"], {
      help: "The day's holds every photo, unmarked. The results' holds those with anomalies, highlighted, and the score.",
    }),
  },
  memory: { day: remember.number(), results: remember.number() },
  tick({ host, self, params, memory }) {
    for (const each of ["day", "results"] as const) {
      const wanted = Number(each === params.clipboard);
      host.album.showing[each][slotFor(self)] += wanted - memory[each];
      memory[each] = wanted;
    }
    return Status.Running;
  },
  end({ host, self, memory }) {
    for (const each of ["day", "results"] as const) host.album.showing[each][slotFor(self)] -= memory[each];
  },
});

const setAnomaly = defineAction({
  type: "setAnomaly",
  group: "Photography",
  help: "Makes an entity an anomaly, or no longer one, and succeeds. Nothing about its look changes. Fails if the target is none.",
  label: "Set anomaly to {active}",
  keywords: ["mark", "wrong", "haunt", "photo"],
  params: {
    active: field.boolean({ default: true, help: "Whether a photo of it counts." }),
    description: field.text({ help: "What the results say is wrong. Left out, what its actor says." }),
    target: field.expression("entity", { default: { expr: "self" }, help: "Who or what." }),
  },
  tick({ host, params: { active, description, target }, fail }) {
    if (target === NONE) return fail("the target is none");
    host.album.mark(target, active ? description : null);
    return Status.Success;
  },
});

const addFilm = defineAction({
  type: "addFilm",
  group: "Photography",
  help: "Gives an entity film for more photos, and succeeds. Fails if the target is none.",
  label: "Add {amount} film",
  keywords: ["reload", "camera", "refill"],
  params: {
    amount: field.number({ default: 1, integer: true, min: 1, max: 999, slider: [1, 24], help: "How many photos." }),
    target: field.expression("entity", { default: { expr: "self" }, help: "Who gets it." }),
  },
  tick({ host, params: { amount, target }, fail }) {
    if (target === NONE) return fail("the target is none");
    host.album.film.used[slotFor(target)] -= Math.max(0, Math.floor(amount)) || 0;
    return Status.Success;
  },
});

const discardPhotos = defineAction({
  type: "discardPhotos",
  group: "Photography",
  help: "Throws away some of the agent's photos, with what they scored, and succeeds. It gets no film back.",
  label: "Discard {which}",
  keywords: ["delete", "clear", "new day", "photo"],
  params: {
    which: field.choice(["all photos", "the latest photo", "photos without anomalies"], {
      help: "Of the agent's own.",
    }),
  },
  tick({ host: { album }, self, params: { which } }) {
    const latest = album.photosBy(self).at(-1);
    const goes = (photo: Photo): boolean =>
      which === "all photos" || (which === "the latest photo" ? photo === latest : photo.anomalies.length === 0);
    album.keep((photo) => photo.by !== self || !goes(photo));
    return Status.Success;
  },
});

export const photographyNodes: readonly NodeDefinition<PhotographyHost>[] = [
  takePhoto,
  showViewfinder,
  showClipboard,
  setAnomaly,
  addFilm,
  discardPhotos,
];
