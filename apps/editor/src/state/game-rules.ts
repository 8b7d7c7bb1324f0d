// All that the editor takes from the built-in game. A linked game's own manifest replaces this one.
import type { Manifest } from "@rehearse/bt-core";
import { gameRegistry } from "@rehearse/gameplay";

export {
  Cast,
  type Clip,
  checkWorldDocuments as gameProblems,
  DECORATION_STAND_IN,
  frameAt,
  frameCount,
  gameRegistry,
  hasExpectations,
  keyCaption,
  LOOK_FIELDS,
  type Look,
  MOUSE_BUTTONS,
  OUTLINE,
  readLevel,
  SHADING,
  STAND_IN_ART,
  type StandIn,
  standInFor,
  testScenario,
  variedDefault,
} from "@rehearse/gameplay";

export const builtInManifest: Manifest = gameRegistry.manifest;
