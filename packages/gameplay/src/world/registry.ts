import { createRegistry, type Manifest, type Registry } from "@rehearse/bt-core";
import { abilitiesFeature } from "../abilities/index.ts";
import { actorKind } from "../actors/index.ts";
import { clipsFeature } from "../clips/index.ts";
import { combatFeature } from "../combat/index.ts";
import { controlsFeature } from "../controls/index.ts";
import { cuesFeature } from "../cues/index.ts";
import { dialogueFeature } from "../dialogue/index.ts";
import { effectsFeature } from "../effects/index.ts";
import { entityFunctions } from "../entities/index.ts";
import { formationsFeature } from "../formations/index.ts";
import { gesturesFeature } from "../gestures/index.ts";
import { itemsFeature } from "../items/index.ts";
import { levelKind } from "../level/index.ts";
import { meshesFeature } from "../meshes/index.ts";
import { movementFeature } from "../movement/index.ts";
import { navigationFeature } from "../navigation/index.ts";
import { photographyFeature } from "../photography/index.ts";
import { propsFeature } from "../props/index.ts";
import { railsFeature } from "../rails/index.ts";
import { scenarioFeature } from "../scenario/index.ts";
import { sensesFeature } from "../senses/index.ts";
import { spawningFeature } from "../spawning/index.ts";
import { worldSteeringFeature } from "../steering/index.ts";
import type { Stage } from "./stage.ts";

/** The built-in kinds, nodes and functions, with those of every feature of the world. */
export const gameRegistry: Registry<Stage> = createRegistry<Stage>(
  { kinds: [actorKind, levelKind], functions: entityFunctions },
  meshesFeature,
  navigationFeature,
  movementFeature,
  worldSteeringFeature,
  formationsFeature,
  sensesFeature,
  combatFeature,
  effectsFeature,
  spawningFeature,
  controlsFeature,
  itemsFeature,
  abilitiesFeature,
  propsFeature,
  railsFeature,
  photographyFeature,
  dialogueFeature,
  gesturesFeature,
  clipsFeature,
  cuesFeature,
  scenarioFeature,
);

export const gameManifest: Manifest = gameRegistry.manifest;
