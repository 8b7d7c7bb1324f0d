// Loads a project's code by its URL, in a page or a worker. The URL "" stands for no code.
import type { Registry } from "@rehearse/bt-core";
import { gameRegistry, type Stage } from "@rehearse/gameplay";
import { type CodeModule, registryOf } from "./module.ts";

export type GameRegistry = Registry<Stage>;

const loaded = new Map([["", gameRegistry]]);

export async function loadCode(url: string): Promise<GameRegistry> {
  if (!loaded.has(url)) {
    const module: { readonly default: CodeModule } = await import(/* @vite-ignore */ url);
    if (!loaded.has(url)) loaded.set(url, registryOf(module.default));
  }
  return codeAt(url);
}

export class CodeNeeded extends Error {
  constructor(readonly url: string) {
    super("The project's code has not been loaded.");
  }
}

/** Throws CodeNeeded until `loadCode` is done. */
export function codeAt(url: string): GameRegistry {
  const registry = loaded.get(url);
  if (!registry) throw new CodeNeeded(url);
  return registry;
}
