export { RECORDING_BYTES, Recording } from "./recording.ts";
export { type Chapter, type Trail, takeCensus, tellChapter, traceTrails } from "./studies.ts";
export { takeOf } from "./take.ts";
export type { Documents, Tape } from "./tape.ts";
