export * from "./clips.ts";
