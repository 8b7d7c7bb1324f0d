import type { ReactNode } from "react";
import { useToasts } from "../state/toasts.ts";
import { ToneIcon } from "./icons.tsx";

export function ToastHost(): ReactNode {
  const toasts = useToasts((state) => state.toasts);
  return (
    <div className="toasts" role="status" aria-label="Messages">
      {toasts.map(({ text, tone }) => (
        <div key={text} className="floating toast">
          <ToneIcon tone={tone} />
          {text}
        </div>
      ))}
    </div>
  );
}
