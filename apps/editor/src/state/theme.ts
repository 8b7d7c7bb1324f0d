import { create } from "zustand";
import { readStored, writeStored } from "./browser-storage.ts";

export type Theme = "dark" | "light";

export const useTheme = create<{ readonly theme: Theme }>(() => ({ theme: "dark" }));

function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  useTheme.setState({ theme });
}

/** The theme last chosen, or else the system's. */
export function startTheme(): void {
  applyTheme(readStored<Theme>("theme") ?? (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark"));
}

export function toggleTheme(): void {
  applyTheme(useTheme.getState().theme === "dark" ? "light" : "dark");
  writeStored("theme", useTheme.getState().theme);
}
