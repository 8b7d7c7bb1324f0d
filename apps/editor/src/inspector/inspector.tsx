import type { ReactNode } from "react";

export function Inspector(): ReactNode {
  return <section className="pane" aria-label="Inspector" />;
}
