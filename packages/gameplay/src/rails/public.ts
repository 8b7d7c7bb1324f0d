export { besideTrack, closestSpot, decorationsOf, pointOnTrack, type Track, trackOf } from "./track.ts";
