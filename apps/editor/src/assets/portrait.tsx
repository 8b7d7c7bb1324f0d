import type { DocumentKey } from "@rehearse/bt-core";
import { Cast, DECORATION_STAND_IN, standInFor } from "@rehearse/gameplay";
import type { CSSProperties, ReactNode } from "react";
import { useProject } from "../state/project-store.ts";
import { readLook } from "./looks.ts";
import { frameAspect, PlainShape, Sprite, usePicture } from "./sprite.tsx";
import "./assets.css";

/** An actor's first frame, as an icon. */
export function Portrait({ actor: key = "" }: { readonly actor: DocumentKey | undefined }): ReactNode {
  const project = useProject((state) => state.project);
  const look = readLook(project.inherited(key)?.look);
  const picture = usePicture(look.image);
  const actor = look.image ? undefined : new Cast(project).get(key);
  const { shape, color } = actor ? standInFor(actor) : DECORATION_STAND_IN;
  return (
    <span className="stage portrait" style={{ "--aspect": frameAspect(picture, look.sheet) } as CSSProperties}>
      <span className="frame">
        {picture && <Sprite look={look} picture={picture} frame={0} />}
        {!look.image && <PlainShape shape={shape} color={look.color || color} />}
      </span>
    </span>
  );
}
