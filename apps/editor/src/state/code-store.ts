import { type GameRegistry, loadCode } from "@rehearse/api";
import { type Diagnostic, messageOf, type ProjectCode } from "@rehearse/bt-core";
import { gameRegistry } from "@rehearse/gameplay";
import { create } from "zustand";

interface CodeState {
  /** Of the project's own code as it last loaded, or "" for none. */
  readonly url: string;
  /** The built-in game's, with that code. */
  readonly registry: GameRegistry;
  readonly diagnostics: readonly Diagnostic[];
}

export const useCode = create<CodeState>(() => ({ url: "", registry: gameRegistry, diagnostics: [] }));

/** While the files have mistakes, whatever loaded last stays, also if the server has forgotten it. */
export async function takeInCode(
  { url: given, diagnostics }: ProjectCode = { url: "", diagnostics: [] },
): Promise<void> {
  const url = given ? new URL(given, location.href).href : diagnostics.length > 0 ? useCode.getState().url : "";
  try {
    useCode.setState({ url, registry: await loadCode(url), diagnostics });
  } catch (error) {
    const message = `The project's code cannot be loaded in the browser: ${messageOf(error)}`;
    useCode.setState({ diagnostics: [{ severity: "error", file: "*.nodes.ts", message }] });
  }
}
