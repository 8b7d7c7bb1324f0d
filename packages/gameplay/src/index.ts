export type { AbilityView } from "./abilities/index.ts";
export {
  type Actor,
  Cast,
  type Clip,
  DECORATION_STAND_IN,
  frameAt,
  frameCount,
  isProp,
  LOOK_FIELDS,
  type Look,
  lookOfProp,
  OUTLINE,
  oval,
  SHADING,
  STAND_IN_ART,
  type StandIn,
  standInFor,
} from "./actors/index.ts";
export {
  Devices,
  type HelpLine,
  isBound,
  keyCaption,
  MOUSE_BUTTONS,
  NO_PAD,
  PAD_GESTURES,
  type PadState,
  pointingStick,
  pushOf,
  readPads,
  wheelButton,
} from "./controls/index.ts";
export { type Cue, SHORTEST_REPEAT, type SoundPreset } from "./cues/index.ts";
export type { DialogueView, DismissInput } from "./dialogue/index.ts";
export type { Happening, Zone } from "./entities/index.ts";
export * from "./formations/public.ts";
export type { GestureHint, GestureInput } from "./gestures/index.ts";
export type { InventorySlot } from "./items/index.ts";
export {
  type Box,
  boxOf,
  cellsOf,
  closedAtStart,
  cornersOf,
  type Decoration,
  type Floor,
  HEADROOM,
  LEVEL_FIELDS,
  type Level,
  type Plot,
  paintTiles,
  RAIL_FIELDS,
  type Rail,
  type Ramp,
  type Region,
  readLevel,
  TILE_FLIPS,
  TILE_NUMBER,
  type TileLayer,
  type Tileset,
  tileWord,
  type Wall,
} from "./level/index.ts";
export * from "./meshes/public.ts";
export * from "./navigation/public.ts";
export type { ClipboardView, Fan, Outlook, Photo, Subject } from "./photography/index.ts";
export { type ArmView, loadPhysics, PhysicsNeeded, type PropSpot } from "./props/index.ts";
export * from "./rails/public.ts";
export * from "./recording/index.ts";
export {
  type Carried,
  playerSpawn,
  readScenario,
  SCENARIO_FIELDS,
  type Scenario,
  variedDefault,
} from "./scenario/index.ts";
export * from "./sharing/index.ts";
export * from "./testing/index.ts";
export * from "./world/index.ts";
