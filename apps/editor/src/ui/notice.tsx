import type { ReactNode } from "react";
import type { Tone } from "../state/toasts.ts";
import { ToneIcon } from "./icons.tsx";

interface NoticeProps {
  readonly tone: Tone;
  readonly text: string;
  readonly details?: readonly string[];
  /** The choices. */
  readonly children?: ReactNode;
}

const MOST_DETAILS = 4;

/** A message that stays until its cause is gone. */
export function Notice({ tone, text, details = [], children }: NoticeProps): ReactNode {
  return (
    <div className="notice" data-tone={tone} role="alert">
      <ToneIcon tone={tone} />
      <div>
        <p>{text}</p>
        <ul className="soft">
          {details.slice(0, MOST_DETAILS).map((line) => (
            <li key={line}>{line}</li>
          ))}
          {details.length > MOST_DETAILS && <li>and {details.length - MOST_DETAILS} more</li>}
        </ul>
        {children && <div className="dialog-buttons">{children}</div>}
      </div>
    </div>
  );
}
