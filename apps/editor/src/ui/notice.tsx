import type { ReactNode } from "react";
import type { Tone } from "../state/toasts.ts";
import { ToneIcon } from "./icons.tsx";

/** A message that stays until its cause is gone. Its children are the choices. */
export function Notice({ tone, text, children }: { tone: Tone; text: string; children?: ReactNode }): ReactNode {
  return (
    <div className="notice" data-tone={tone} role="alert">
      <ToneIcon tone={tone} />
      <p>{text}</p>
      {children}
    </div>
  );
}
