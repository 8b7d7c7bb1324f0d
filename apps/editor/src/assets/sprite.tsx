import { assetUrl, type Size } from "@rehearse/bt-core";
import { type Clip, frameAt, type Look, OUTLINE, SHADING, STAND_IN_ART, type StandIn } from "@rehearse/gameplay";
import { type CSSProperties, type ReactNode, useEffect, useId, useState } from "react";
import { useAsset, useImageSize } from "./images.ts";
import type { Grid } from "./looks.ts";

export interface Picture extends Size {
  readonly url: string;
}

export function usePicture(name: string): Picture | undefined {
  const asset = useAsset(name);
  const url = asset && assetUrl(asset);
  const size = useImageSize(url);
  return url && size ? { ...size, url } : undefined;
}

/** The width of one frame over its height. */
export function frameAspect(picture: Size | undefined, { columns, rows }: Grid): number {
  return picture ? picture.width / columns / (picture.height / rows) : 1;
}

/** The frame that a clip has got to. It starts again whenever it is edited. */
export function usePlaying(clip: Clip | undefined): number {
  const { from = 0, to = 0, fps = 1, loop = true } = clip ?? {};
  const [frame, setFrame] = useState(from);
  useEffect(() => {
    setFrame(from);
    if (to <= from) return;
    let passed = 0.5;
    const timer = setInterval(() => setFrame(frameAt({ from, to, fps, loop }, ++passed / fps)), 1000 / fps);
    return () => clearInterval(timer);
  }, [from, to, fps, loop]);
  return frame;
}

/** What the game draws in place of a missing image, filling its parent. */
export function PlainShape({ shape, color }: StandIn): ReactNode {
  const shading = useId();
  return (
    <svg
      className="sprite"
      viewBox="0 0 100 100"
      width="100%"
      height="100%"
      aria-hidden="true"
      data-shape={shape}
      fill={color}
    >
      <linearGradient id={shading} gradientUnits="userSpaceOnUse" {...SHADING.line}>
        {SHADING.stops.map(([offset, shade]) => (
          <stop key={offset} offset={offset} stopColor={shade} />
        ))}
      </linearGradient>
      {STAND_IN_ART[shape].map(({ path, fill }) => (
        <g key={path}>
          {!fill && (
            <path
              d={path}
              stroke={OUTLINE.color}
              strokeWidth={2 * OUTLINE.width}
              strokeLinejoin="round"
              paintOrder="stroke"
            />
          )}
          <path d={path} fill={fill ?? `url(#${shading})`} />
        </g>
      ))}
    </svg>
  );
}

interface SpriteProps {
  readonly look: Look;
  readonly picture: Picture;
  readonly frame: number;
}

/** One frame of a look, filling its parent. */
export function Sprite({ look: { sheet, color }, picture, frame }: SpriteProps): ReactNode {
  const share = (index: number, count: number): string => `${count > 1 ? (100 * index) / (count - 1) : 0}%`;
  const place = `${share(frame % sheet.columns, sheet.columns)} ${share(Math.floor(frame / sheet.columns), sheet.rows)}`;
  const layer = `url("${picture.url}") ${place} / ${sheet.columns * 100}% ${sheet.rows * 100}% no-repeat`;
  const style = { "--layer": layer, "--tint": color } as CSSProperties;
  return <span className={color ? "sprite tinted" : "sprite"} style={style} data-frame={frame} />;
}

/** More cells than this are too small to tell apart or to number. */
const MOST_CELLS = 512;

interface SheetProps {
  readonly picture: Picture;
  readonly grid: Grid;
  /** Draws what lies in each cell. */
  readonly cell?: (frame: number) => ReactNode;
}

/** The whole image with its grid drawn over it. */
export function Sheet({ picture, grid: { columns, rows }, cell }: SheetProps): ReactNode {
  const count = columns * rows;
  const style = { "--aspect": picture.width / picture.height, "--columns": columns, "--rows": rows } as CSSProperties;
  return (
    <div className="sheet" style={style}>
      <img src={picture.url} alt={`The image, cut into ${columns} by ${rows}`} draggable={false} />
      {cell && count <= MOST_CELLS && Array.from({ length: count }, (_, frame) => cell(frame))}
    </div>
  );
}
