import type { ReactNode } from "react";

export function NodePalette(): ReactNode {
  return <section className="pane" aria-label="Palette" />;
}
