export { besideTrack, closestSpot, decorationsOf, linesOf, pointOnTrack, trackOf } from "./track.ts";
