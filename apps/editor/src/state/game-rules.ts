// All that the editor takes from the built-in game. A linked game's own manifest replaces this one.
import type { Manifest } from "@rehearse/bt-core";
import { gameRegistry } from "@rehearse/gameplay";

export {
  type Box,
  bordersOf,
  boundsOf as boundsOfLevel,
  boxOf,
  Cast,
  type Clip,
  checkWorldDocuments as gameProblems,
  closedAtStart,
  DECORATION_STAND_IN,
  type Floor,
  findPath,
  frameAt,
  frameCount,
  gameRegistry,
  HEADROOM,
  hasExpectations,
  keyCaption,
  LEVEL_FIELDS,
  LOOK_FIELDS,
  type Look,
  MOUSE_BUTTONS,
  navMeshOf,
  OUTLINE,
  type Plot,
  playerSpawn,
  polygonsOf,
  type Ramp,
  readLevel,
  readScenario,
  SCENARIO_FIELDS,
  SHADING,
  STAND_IN_ART,
  type StandIn,
  standInFor,
  testScenario,
  variedDefault,
} from "@rehearse/gameplay";

export const builtInManifest: Manifest = gameRegistry.manifest;
