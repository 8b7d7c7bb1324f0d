export { besideTrack, closestSpot, decorationsOf, linesOf, pointOnTrack, type Track, trackOf } from "./track.ts";
