// What is drawn over the art and keeps its size at any zoom. The units here are pixels.

import type { Spot } from "@rehearse/bt-core";
import { boxOf, trackOf } from "@rehearse/gameplay";
import type { ReactNode } from "react";
import { useView } from "../../state/view-store.ts";
import { type Camera, toScreen } from "../../ui/plane-camera.ts";
import { levelHandles } from "../gestures.ts";
import { useMap } from "../map-store.ts";
import { areaSeen } from "../model/camera.ts";
import { layOutCaptions } from "../model/captions.ts";
import { bearing, fromLocal, outlineOf, overlap, type Pose, poseOfBox, spotOf } from "../model/geometry.ts";
import { type Handle, handlesOf } from "../model/handles.ts";
import { SIDES } from "../model/heights.ts";
import { isLevel, type Scene, thingsWith } from "../model/scene.ts";
import type { Thing } from "../model/things.ts";
import { TOOLS } from "../model/tools.ts";
import { MiddleHandles, RailMarks, RubberBand } from "./rail-art.tsx";

/** With more things in view than this, captions and arrows would only hide each other. */
const CROWD = 300;

const ORIGIN: Spot = { x: 0, y: 0 };

export function pointsOf(camera: Camera, spots: readonly Spot[]): string {
  return spots.map((spot) => Object.values(toScreen(camera, spot)).join(",")).join(" ");
}

function Outline({ pose, camera, className }: { pose: Pose; camera: Camera; className: string }): ReactNode {
  if (pose.width > 0 || pose.height > 0)
    return <polygon className={className} points={pointsOf(camera, outlineOf(pose))} />;
  const { x, y } = toScreen(camera, pose);
  return <circle className={className} cx={x} cy={y} r={9} />;
}

function ThingOutline({
  thing: { rail, body },
  ...rest
}: {
  thing: Thing;
  camera: Camera;
  className: string;
}): ReactNode {
  if (!rail) return <Outline pose={body} {...rest} />;
  return <polyline className={`${rest.className} map-along`} points={pointsOf(rest.camera, trackOf(rail).corners)} />;
}

function Arrowhead({ at, angle, className }: { at: Spot; angle: number; className: string }): ReactNode {
  return <path className={className} d="M-4-4L2 0-4 4z" transform={`translate(${at.x} ${at.y}) rotate(${angle})`} />;
}

/** An arrow that points uphill. */
function Slope({ thing: { pose, slope }, camera }: { thing: Thing; camera: Camera }): ReactNode {
  if (!slope) return null;
  const way = SIDES[slope.towards];
  const [near, far] = [-1, 1].map((end) => toScreen(camera, spotOf(pose, way.x * end, way.y * end))) as [Spot, Spot];
  const [low, high] = slope.toZ >= pose.z ? [near, far] : [far, near];
  const along = (share: number): Spot => ({ x: low.x + (high.x - low.x) * share, y: low.y + (high.y - low.y) * share });
  const [from, to] = [along(0.15), along(0.85)];
  return (
    <>
      <line className="map-arrow" x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
      <Arrowhead at={to} angle={bearing(low, high)} className="map-arrow" />
    </>
  );
}

function Marks({ thing, camera, isCrowded }: { thing: Thing; camera: Camera; isCrowded: boolean }): ReactNode {
  const { pose, pin, area, kind, figure } = thing;
  const { x, y } = toScreen(camera, pose);
  const nose = fromLocal({ x, y, angle: pose.angle }, { x: (pose.width * camera.zoom) / 2 + 7, y: 0 });
  return (
    <g color={pin}>
      {area && (area.x !== 0 || area.y !== 0) && (
        <polygon
          className="map-tint"
          points={pointsOf(camera, outlineOf({ ...pose, width: area.x, height: area.y }))}
        />
      )}
      {pin && <circle className="map-pin" cx={x} cy={y} r={5} />}
      {!isCrowded && figure && !kind.scales && <Arrowhead at={nose} angle={pose.angle} className="map-nose" />}
      <Slope thing={thing} camera={camera} />
    </g>
  );
}

const CURSORS = ["ew-resize", "nwse-resize", "ns-resize", "nesw-resize"];

/** `gap` sets it off outwards, in pixels. */
function Grip({ handle, camera, gap }: { handle: Handle; camera: Camera; gap: number }): ReactNode {
  const { name, shape, ends, way } = handle;
  const { x, y } = toScreen(camera, handle.at);
  const off = fromLocal({ ...ORIGIN, angle: way ?? 0 }, { x: ends ? gap + 2 : gap * Math.SQRT2, y: 0 });
  const cursor = way === undefined ? "grab" : CURSORS[((Math.round(way / 45) % 4) + 4) % 4];
  return (
    <g className="map-handle" data-handle={name} style={{ cursor }} transform={`translate(${off.x} ${off.y})`}>
      {ends ? <polyline points={pointsOf(camera, ends)} /> : <circle cx={x} cy={y} r={8} className="map-reach" />}
      {shape === "square" && <rect x={x - 4} y={y - 4} width={8} height={8} rx={1.5} />}
      {shape === "round" && <circle cx={x} cy={y} r={4.5} />}
    </g>
  );
}

function Guides({ camera }: { readonly camera: Camera }): ReactNode {
  const guides = useMap((map) => map.draft?.guides);
  const { x, y } = toScreen(camera, { x: guides?.x ?? 0, y: guides?.y ?? 0 });
  return (
    <>
      {guides?.x !== undefined && <line className="map-guide" x1={x} x2={x} y1={0} y2="100%" />}
      {guides?.y !== undefined && <line className="map-guide" x1={0} x2="100%" y1={y} y2={y} />}
    </>
  );
}

/** What follows the pointer. */
function Hand({ scene, camera }: { readonly scene: Scene; readonly camera: Camera }): ReactNode {
  const hovered = useMap((map) => map.hovered);
  const marquee = useMap((map) => map.marquee);
  const aim = useMap((map) => map.aim);
  const thing = scene.things.find(({ id }) => id === hovered);
  const dot = aim && toScreen(camera, aim);
  return (
    <>
      {thing && <ThingOutline className="map-hovered" thing={thing} camera={camera} />}
      {marquee && <Outline className="map-marquee" pose={poseOfBox(marquee)} camera={camera} />}
      <RubberBand scene={scene} camera={camera} />
      {dot && <circle className="map-aim" cx={dot.x} cy={dot.y} r={3.5} />}
    </>
  );
}

export function Overlay({ scene, camera }: { readonly scene: Scene; readonly camera: Camera }): ReactNode {
  const pane = useMap((map) => map.pane);
  const isSelecting = useMap((map) => map.tool === TOOLS.select && !map.marquee);
  const drafted = useMap((map) => map.draft?.selection);
  const selection = useView((view) => view.selection);
  const selected = thingsWith(scene, drafted ?? selection);
  const seen = areaSeen(camera, pane);
  const isSeen = ({ body }: Thing): boolean => overlap(seen, boxOf(outlineOf(body)));
  const own = scene.things.filter(isSeen);
  const behind = isLevel(scene) ? [] : scene.level.things.filter((thing) => !thing.kind.isPart && isSeen(thing));
  const isCrowded = own.length > CROWD;
  const foremost = [...selected.filter(isSeen).slice(0, CROWD), ...own.filter(({ isPlayer }) => isPlayer)];
  const captioned = new Set([...foremost, ...(isCrowded ? [] : [...behind, ...own].reverse())]);
  const captions = layOutCaptions([...captioned], camera, pane);
  const marks = (things: readonly Thing[]): ReactNode => {
    // Several spawners often share their places, and one mark then serves for all.
    const distinct = new Map(
      things.map((thing) => [thing.pin ? JSON.stringify([thing.pose, thing.area]) : thing.id, thing]),
    );
    return [...distinct.values()].map((thing) => (
      <Marks key={thing.id} thing={thing} camera={camera} isCrowded={isCrowded} />
    ));
  };
  const handles = selected.length === 1 && selected[0] ? handlesOf(selected[0], camera.zoom) : [];
  return (
    <>
      <g className="map-behind">{marks(behind)}</g>
      {[...behind, ...own].map(
        ({ id, rail }) => rail && <RailMarks key={id} rail={rail} level={scene.level} camera={camera} />,
      )}
      {marks(own)}
      {captions.map(({ thing, text, x, y }) => (
        <text
          key={`${x} ${y}`}
          className="map-caption"
          data-player={thing.isPlayer}
          data-behind={behind.includes(thing)}
          x={x}
          y={y}
        >
          {text}
        </text>
      ))}
      <Hand scene={scene} camera={camera} />
      <Guides camera={camera} />
      {selected.map((thing) => (
        <ThingOutline key={thing.id} className="map-selected" thing={thing} camera={camera} />
      ))}
      {isSelecting && levelHandles(scene).map((each) => <Grip key={each.name} handle={each} camera={camera} gap={8} />)}
      {isSelecting && <MiddleHandles scene={scene} selected={selected} camera={camera} />}
      {isSelecting && handles.map((each) => <Grip key={each.name} handle={each} camera={camera} gap={0} />)}
    </>
  );
}
