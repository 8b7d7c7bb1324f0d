export * from "./direction.ts";
export * from "./fields.ts";
export * from "./progress.ts";
export * from "./scenario.ts";
export * from "./script.ts";
export { checkScriptedGesture } from "./scripted-gestures.ts";
export * from "./spawners.ts";
