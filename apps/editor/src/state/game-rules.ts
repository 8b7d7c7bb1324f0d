// All that the editor takes from the built-in game. A linked game's own manifest replaces this one.
import { createRegistry, type Manifest, type Problem, type Project } from "@rehearse/bt-core";

export const builtInManifest: Manifest = createRegistry().manifest;

export function gameProblems(_project: Project): Problem[] {
  return [];
}
