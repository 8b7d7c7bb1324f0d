import { clamp, own, roundTo, sameJson } from "@rehearse/bt-core";
import { type Clip, frameCount, type Look } from "@rehearse/gameplay";
import { Play } from "lucide-react";
import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from "react";
import { frameAspect, type Picture, Sheet, Sprite, usePicture, usePlaying } from "../../assets/sprite.tsx";
import { heldLook } from "../model/held-look.ts";
import { recordSlots, type Slot, write } from "../model/slot.ts";
import "../../assets/assets.css";

const NUDGES = new Map<string, readonly [number, number]>([
  ["ArrowLeft", [-0.01, 0]],
  ["ArrowRight", [0.01, 0]],
  ["ArrowUp", [0, -0.01]],
  ["ArrowDown", [0, 0.01]],
]);

interface StageProps {
  readonly look: Look;
  readonly picture: Picture;
  readonly pivot: Slot;
  readonly frame: number;
}

/** One frame over a grid of metres. A click or a drag on it sets the pivot. */
function Stage({ look, picture, pivot, frame }: StageProps): ReactNode {
  const gesture = useRef({});
  const place = (...shares: number[]): void => {
    const point = shares.map((share) => roundTo(clamp(share, 0, 1), 2));
    write(pivot, point, gesture.current);
  };
  const follow = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    place((clientX - left) / width, (clientY - top) / height);
  };
  const grab = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    gesture.current = {};
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  };
  const nudge = (event: KeyboardEvent): void => {
    const by = NUDGES.get(event.key);
    if (!by) return;
    event.preventDefault();
    place(look.pivot.x + by[0], look.pivot.y + by[1]);
  };
  const style = {
    "--aspect": frameAspect(picture, look.sheet),
    "--x": look.pivot.x,
    "--y": look.pivot.y,
    "--scale": look.scale,
  } as CSSProperties;
  return (
    <div className="stage" style={style}>
      <button
        type="button"
        className="frame"
        aria-label="Set the pivot"
        onPointerDown={grab}
        onPointerMove={follow}
        onKeyDown={nudge}
      >
        <span className="metres" />
        <Sprite look={look} picture={picture} frame={frame} />
        <span className="pivot" />
      </button>
    </div>
  );
}

function holds(clip: Clip | undefined, frame: number): boolean {
  return clip !== undefined && frame >= clip.from && frame < clip.from + frameCount(clip);
}

type Chosen = string | number | undefined;

/** A clip's name plays it, and a number holds that frame. A clip that is added or edited becomes the chosen one. */
function useChosen(clips: Look["clips"]): [Chosen, (chosen: Chosen) => void] {
  const [chosen, setChosen] = useState<Chosen>();
  const [seen, setSeen] = useState(clips);
  const edited = Object.keys(clips).find((name) => !sameJson(own(clips, name), own(seen, name)));
  if (edited !== undefined) {
    setSeen(clips);
    setChosen(edited);
  }
  return [chosen, setChosen];
}

/** Stands above the fields of a look, and shows what they add up to. */
export function LookEditor({ slot }: { readonly slot: Slot }): ReactNode {
  const look = heldLook(slot);
  const picture = usePicture(look.image);
  const names = Object.keys(look.clips);
  const [chosen, setChosen] = useChosen(look.clips);
  const playing = typeof chosen === "number" ? undefined : (names.find((name) => name === chosen) ?? names[0]);
  const clip = playing === undefined ? undefined : own(look.clips, playing);
  const played = usePlaying(clip);
  if (!picture) return null;
  const frames = look.sheet.columns * look.sheet.rows;
  const frame = Math.min(typeof chosen === "number" ? chosen : played, frames - 1);
  const cell = (index: number): ReactNode => (
    <button
      key={index}
      type="button"
      tabIndex={index === 0 ? 0 : -1}
      aria-label={`Frame ${index}`}
      aria-current={index === frame}
      data-in-clip={holds(clip, index)}
      onClick={() => setChosen(index)}
    >
      {index}
    </button>
  );
  return (
    <div className="look-editor">
      <Stage look={look} picture={picture} pivot={recordSlots(slot).get("pivot") as Slot} frame={frame} />
      <div className="look-side">
        {frames > 1 && <Sheet picture={picture} grid={look.sheet} cell={cell} />}
        <div className="chips">
          {names.map((name) => (
            <button
              key={name}
              type="button"
              className="chip"
              aria-label={`Play ${name}`}
              aria-pressed={name === playing}
              onClick={() => setChosen(name)}
            >
              <Play />
              {name}
            </button>
          ))}
        </div>
        <p className="soft">
          Click the picture to set the pivot. A square of its grid is 1 m.
          {frames === 1 && " For a sprite sheet, give its columns and rows under Sheet."}
        </p>
      </div>
    </div>
  );
}
