// All that the editor takes from the built-in game. A linked game's own manifest replaces this one.
import type { Manifest } from "@rehearse/bt-core";
import { gameRegistry } from "@rehearse/gameplay";

export {
  type Clip,
  checkWorldDocuments as gameProblems,
  frameAt,
  frameCount,
  keyCaption,
  LOOK_FIELDS,
  type Look,
  MOUSE_BUTTONS,
  readLevel,
} from "@rehearse/gameplay";

export const builtInManifest: Manifest = gameRegistry.manifest;
