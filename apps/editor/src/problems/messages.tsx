import type { ReactNode } from "react";
import { useToasts } from "../state/toasts.ts";
import { ToneIcon } from "../ui/icons.tsx";

/** Passing messages, newest first. They stand below the open document, so they cover none of it. */
export function Messages(): ReactNode {
  const toasts = useToasts((state) => state.toasts);
  return (
    <div className="toasts" role="status" aria-label="Messages">
      {toasts.toReversed().map(({ text, tone }) => (
        <div key={text} className="toast" data-tone={tone}>
          <ToneIcon tone={tone} />
          {text}
        </div>
      ))}
    </div>
  );
}
