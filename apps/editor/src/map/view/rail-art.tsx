import type { Spot } from "@rehearse/bt-core";
import { linesOf, pointOnTrack, type Rail, trackOf } from "@rehearse/gameplay";
import type { ReactNode } from "react";
import { useView } from "../../state/view-store.ts";
import { type Camera, toScreen } from "../../ui/plane-camera.ts";
import { middleHandles } from "../gestures.ts";
import { useMap } from "../map-store.ts";
import { linksOf, selectedEnd } from "../model/rail-edits.ts";
import type { Scene, Terrain } from "../model/scene.ts";
import type { Thing } from "../model/things.ts";
import { TOOLS } from "../model/tools.ts";

function listOf(spots: readonly Spot[]): string {
  return spots.map(({ x, y }) => `${x},${y}`).join(" ");
}

/** In metres. The sleepers are the dashes of one broad line. */
export function TrackArt({ rail }: { readonly rail: Rail }): ReactNode {
  const track = trackOf(rail);
  const { gauge } = rail;
  return (
    <g fill="none" strokeLinejoin="round" opacity={rail.visible ? undefined : 0.35}>
      <polyline
        points={listOf(track.corners)}
        stroke={rail.sleepers}
        strokeWidth={1.8 * gauge}
        strokeDasharray={`${0.3 * gauge} ${0.6 * gauge}`}
      />
      {linesOf(rail).map((line, side) => (
        <polyline key={String(side)} points={listOf(line)} stroke={rail.color} strokeWidth={0.14 * gauge} />
      ))}
    </g>
  );
}

interface MarksProps {
  readonly rail: Rail;
  readonly level: Terrain;
  readonly camera: Camera;
}

/** In pixels, as all below: an arrow that points forwards, and a ring round each linked end, with any gap that riders hop. */
export function RailMarks({ rail, level, camera }: MarksProps): ReactNode {
  const track = trackOf(rail);
  const ahead = pointOnTrack(track, (track.knots[1] ?? 0) / 4);
  const { x, y } = toScreen(camera, ahead);
  return (
    <>
      {track.length > 0 && (
        <path
          className="map-rail-arrow"
          d="M-5-5L5 0-5 5z"
          transform={`translate(${x} ${y}) rotate(${ahead.heading})`}
        />
      )}
      {linksOf(level, rail).map((link, end) => {
        const ends = link.map((spot) => toScreen(camera, spot));
        return (
          <g key={String(end)} className="map-link">
            <circle cx={ends[0]?.x} cy={ends[0]?.y} r={9} />
            <polyline points={listOf(ends)} strokeDasharray="3 3" />
          </g>
        );
      })}
    </>
  );
}

interface HandlesProps {
  readonly scene: Scene;
  readonly selected: readonly Thing[];
  readonly camera: Camera;
}

export function MiddleHandles({ scene, selected, camera }: HandlesProps): ReactNode {
  return middleHandles(scene, selected).map(({ name, at }) => {
    const { x, y } = toScreen(camera, at);
    return (
      <g key={name} className="map-handle map-middle" data-handle={name} transform={`translate(${x} ${y})`}>
        <circle r={5.5} />
        <path d="M-3 0h6M0-3v6" />
      </g>
    );
  });
}

/** From the end of the rail that is being drawn to where a click would take it. */
export function RubberBand({ scene, camera }: Omit<HandlesProps, "selected">): ReactNode {
  const aim = useMap((map) => (map.tool === TOOLS.rail ? map.aim : undefined));
  const selection = useView((view) => view.selection);
  const end = aim && selectedEnd(scene, selection);
  return end && <polyline className="map-band" points={listOf([end.at, aim].map((spot) => toScreen(camera, spot)))} />;
}
