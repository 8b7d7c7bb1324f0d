import { own } from "@rehearse/bt-core";
import type { CSSProperties, ReactNode } from "react";
import { frameAspect, PlainShape, Sprite, usePicture, usePlaying } from "../../assets/sprite.tsx";
import { heldLook, standInAt } from "../model/held-look.ts";
import type { Slot } from "../model/slot.ts";
import "../../assets/assets.css";

/** A look at rest. */
export function LookPreview({ slot }: { readonly slot: Slot }): ReactNode {
  const look = heldLook(slot);
  const { shape, color } = standInAt(slot);
  const picture = usePicture(look.image);
  const frame = usePlaying(picture && own(look.clips, "idle"));
  const style = { "--aspect": frameAspect(picture, look.sheet) } as CSSProperties;
  return (
    <div className="stage small" style={style} role="img" aria-label="Preview of the look">
      <span className="frame">
        {picture ? (
          <Sprite look={look} picture={picture} frame={frame} />
        ) : (
          <PlainShape shape={shape} color={look.color || color} />
        )}
      </span>
    </div>
  );
}
