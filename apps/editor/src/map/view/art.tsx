// Things as the game draws them, but seen from straight above. The units here are metres.
import { own } from "@rehearse/bt-core";
import { memo, type ReactNode, useEffect, useId } from "react";
import { type Picture, PlainShape, usePicture } from "../../assets/sprite.tsx";
import { noteAspect } from "../map-store.ts";
import type { Pose } from "../model/geometry.ts";
import { bearing } from "../model/geometry.ts";
import { bridgesOver, SIDES } from "../model/heights.ts";
import { type Appearance, type Figure, isMirrored, LAYER, type Thing } from "../model/things.ts";
import { TrackArt } from "./rail-art.tsx";

/** To the middle of the pose, and turned with it. */
function placing({ x, y, angle }: Pose): string {
  return `translate(${x} ${y}) rotate(${angle})`;
}

function rectOf({ width, height }: Pose): Record<"x" | "y" | "width" | "height", number> {
  return { x: -width / 2, y: -height / 2, width, height };
}

/** At its own size in pixels, since a browser lays a vector image out in whole units. */
function Pixels({ picture, ...rest }: { picture: Picture; transform?: string; filter?: string }): ReactNode {
  return <image href={picture.url} width={picture.width} height={picture.height} {...rest} />;
}

function Surface({ pose, surface }: { pose: Pose; surface: NonNullable<Appearance["surface"]> }): ReactNode {
  const picture = usePicture(surface.image);
  const id = useId();
  const rect = rectOf(pose);
  if (!picture) return <rect {...rect} fill={surface.color} />;
  const corner = `translate(${rect.x} ${rect.y})`;
  const { width, height } = picture;
  if (surface.tile === 0)
    return <Pixels picture={picture} transform={`${corner} scale(${pose.width / width} ${pose.height / height})`} />;
  const tiling = `${corner} scale(${surface.tile / width})`;
  return (
    <>
      <pattern id={id} patternUnits="userSpaceOnUse" width={width} height={height} patternTransform={tiling}>
        <Pixels picture={picture} />
      </pattern>
      <rect {...rect} fill={`url(#${id})`} />
    </>
  );
}

/** Higher is lighter. */
function shadeOf(z: number): string {
  const strength = (0.3 * Math.abs(z)) / (Math.abs(z) + 2);
  return z > 0 ? `rgb(255 255 255 / ${strength})` : `rgb(0 0 0 / ${2 * strength})`;
}

function Shade({ thing: { pose, slope } }: { readonly thing: Thing }): ReactNode {
  const id = useId();
  if (!slope) return pose.z !== 0 && <rect {...rectOf(pose)} fill={shadeOf(pose.z)} />;
  const turn = `rotate(${bearing({ x: 0, y: 0 }, SIDES[slope.towards])} 0.5 0.5)`;
  return (
    <>
      <linearGradient id={id} gradientTransform={turn}>
        <stop offset={0} stopColor={shadeOf(pose.z)} />
        <stop offset={1} stopColor={shadeOf(slope.toZ)} />
      </linearGradient>
      <rect {...rectOf(pose)} fill={`url(#${id})`} />
    </>
  );
}

function Sign({ body, figure }: { readonly body: Pose; readonly figure: Figure }): ReactNode {
  const lines = (figure.text ?? "").split("\n");
  return (
    <text
      className="map-sign"
      transform={`scale(${body.height / lines.length / 100})`}
      fill={figure.look.color || "#fff"}
    >
      {lines.map((line, index) => (
        <tspan key={String(index)} x={0} y={100 * (index + 0.5 - lines.length / 2)}>
          {line}
        </tspan>
      ))}
    </text>
  );
}

/** The first frame of the idle clip, or the plain shape. */
function Portrait({ body, figure: { look, standIn } }: { readonly body: Pose; readonly figure: Figure }): ReactNode {
  const picture = usePicture(look.image);
  const tint = useId();
  useEffect(() => picture && noteAspect(look.image, picture.width / picture.height), [look.image, picture]);
  if (!picture) {
    return (
      <svg {...rectOf(body)} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <PlainShape shape={standIn.shape} color={look.color || standIn.color} />
      </svg>
    );
  }
  const { columns, rows } = look.sheet;
  const frame = own(look.clips, "idle")?.from ?? 0;
  const [width, height] = [picture.width / columns, picture.height / rows];
  const cell = [(frame % columns) * width, Math.floor(frame / columns) * height, width, height];
  return (
    <svg {...rectOf(body)} viewBox={cell.join(" ")} preserveAspectRatio="none" aria-hidden="true">
      {look.color && (
        <filter id={tint} colorInterpolationFilters="sRGB">
          <feFlood floodColor={look.color} />
          <feComposite in2="SourceGraphic" operator="arithmetic" k1={1} />
        </filter>
      )}
      <Pixels picture={picture} filter={look.color ? `url(#${tint})` : undefined} />
    </svg>
  );
}

function ThingArt({ thing }: { readonly thing: Thing }): ReactNode {
  const { pose, body, surface, tint, figure, layer, slope, rail } = thing;
  if (rail) return <TrackArt rail={rail} />;
  if (figure?.text) {
    return (
      <g transform={placing(body)}>
        <Sign body={body} figure={figure} />
      </g>
    );
  }
  const drop = layer === LAYER.floor && !slope && pose.z > 0 ? Math.min(0.1 + pose.z / 10, 0.5) : 0;
  return (
    <>
      {drop > 0 && (
        <rect
          {...rectOf(pose)}
          className="map-shadow"
          transform={placing({ ...pose, x: pose.x + drop / 2, y: pose.y + drop })}
        />
      )}
      <g
        transform={placing(body) + (isMirrored(thing) ? " scale(-1 1)" : "")}
        opacity={figure?.look.visible === false ? 0.4 : undefined}
      >
        {surface && <Surface pose={pose} surface={surface} />}
        {layer === LAYER.floor && <Shade thing={thing} />}
        {surface && !surface.image && <rect {...rectOf(pose)} className="map-rim" />}
        {tint && <rect {...rectOf(pose)} className="map-tint" color={tint} />}
        {figure && <Portrait body={body} figure={figure} />}
      </g>
    </>
  );
}

/** A drag reads the whole map again at every step, and only what it moves should be drawn again. */
const Steady = memo(ThingArt, ({ thing: a }, { thing: b }) => {
  const sameBody =
    a.body.x === b.body.x && a.body.y === b.body.y && a.body.height === b.body.height && a.body.angle === b.body.angle;
  return a.stored === b.stored && sameBody && (a.figure === b.figure || a.kind.scales === true);
});

/** Faint where it passes under a bridge, which it would otherwise seem to block. */
function Underpass({ thing, bridges }: { readonly thing: Thing; readonly bridges: readonly Thing[] }): ReactNode {
  const id = useId();
  return (
    <>
      <mask id={id}>
        <rect {...rectOf(thing.pose)} transform={`${placing(thing.pose)} scale(2)`} fill="#fff" />
        {bridges.map(({ id: key, pose }) => (
          <rect key={key} {...rectOf(pose)} transform={placing(pose)} fill="#333" />
        ))}
      </mask>
      <g mask={`url(#${id})`}>
        <Steady thing={thing} />
      </g>
    </>
  );
}

interface ArtProps {
  readonly things: readonly Thing[];
  /** Those that may pass over the things. */
  readonly floors?: readonly Thing[];
}

export const Art = memo(
  ({ things, floors = [] }: ArtProps): ReactNode =>
    things.map((thing) => {
      const bridges = bridgesOver(thing, floors);
      if (bridges.length > 0) return <Underpass key={thing.id} thing={thing} bridges={bridges} />;
      return <Steady key={thing.id} thing={thing} />;
    }),
);
