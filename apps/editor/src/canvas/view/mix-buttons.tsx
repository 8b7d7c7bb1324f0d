import type { MouseEvent, ReactNode } from "react";
import { showKeys } from "../../commands/commands.ts";
import { MIX_KEYS, mute, solo } from "../canvas-actions.ts";
import "./mixing.css";

interface MixButtonsProps {
  readonly ids: readonly string[];
  readonly isSolo: boolean;
  readonly isMute: boolean;
  /** On a card they are letters, and leave the keyboard to the canvas. */
  readonly onCard?: boolean;
}

function keepFromCard(event: MouseEvent): void {
  event.stopPropagation();
}

export function MixButtons({ ids, isSolo, isMute, onCard }: MixButtonsProps): ReactNode {
  const button = (name: "Solo" | "Mute", pressed: boolean, help: string, act: (event: MouseEvent) => void) => (
    <button
      type="button"
      data-does={name.toLowerCase()}
      tabIndex={onCard ? -1 : undefined}
      aria-label={name}
      aria-pressed={pressed}
      title={help}
      onMouseDown={(event) => onCard && event.preventDefault()}
      onDoubleClick={keepFromCard}
      onClick={(event) => {
        keepFromCard(event);
        act(event);
      }}
    >
      {onCard ? name[0] : name}
    </button>
  );
  const soloHelp = `Solo (${showKeys(MIX_KEYS.solo)}): mutes all else. With Shift, other solos stay.`;
  const muteHelp = `Mute (${showKeys(MIX_KEYS.mute)}): it is still drawn, but has no effect.`;
  return (
    <span className="mix-buttons nodrag">
      {button("Solo", isSolo, soloHelp, ({ shiftKey }) => solo(ids, shiftKey))}
      {button("Mute", isMute, muteHelp, () => mute(ids))}
    </span>
  );
}
