import { own } from "@rehearse/bt-core";
import type { CSSProperties, ReactNode } from "react";
import type { Look } from "../state/game-rules.ts";
import { frameAspect, Sprite, usePicture, usePlaying } from "./sprite.tsx";
import "./assets.css";

/** A look at rest. */
export function LookPreview({ look }: { readonly look: Look }): ReactNode {
  const picture = usePicture(look.image);
  const frame = usePlaying(picture && own(look.clips, "idle"));
  const style = { "--aspect": frameAspect(picture, look.sheet) } as CSSProperties;
  return (
    <div className="stage small" style={style} role="img" aria-label="Preview of the look">
      <span className="frame">
        <Sprite look={look} picture={picture} frame={frame} />
      </span>
    </div>
  );
}
