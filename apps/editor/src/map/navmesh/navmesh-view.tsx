import { counted } from "@rehearse/bt-core";
import type { ReactNode } from "react";
import { type Camera, toScreen } from "../../ui/plane-camera.ts";
import { useMap, useSetting } from "../map-store.ts";
import { shortNumber } from "../model/geometry.ts";
import { pointsOf } from "../view/overlay.tsx";
import type { Chart, Way } from "./survey.ts";
import type { Survey } from "./use-survey.ts";

const ISLAND_COLORS = ["#4cc3ff", "#ff9f4d", "#5fe08f", "#ff7ad1", "#ffe14d", "#b79bff", "#ff6b6b"];

/** The floor of a level that is a mesh, in metres. Higher is lighter, and hides what lies below. */
export function MeshGround({ chart, color }: { readonly chart?: Chart; readonly color: string }): ReactNode {
  const [low = 0, high = 0] = [chart?.patches[0]?.z, chart?.patches.at(-1)?.z];
  return chart?.patches.map(({ island, z, path }) => {
    const shade = `color-mix(in srgb, ${color}, white ${(25 * (z - low)) / Math.max(4, high - low)}%)`;
    return <path key={`${island} ${z}`} className="map-mesh" d={path} fill={shade} stroke={shade} />;
  });
}

/** In metres. Each island has its own colour. */
export function NavmeshArt({ survey: { chart, isStale } }: { readonly survey: Survey }): ReactNode {
  const isDrafting = useMap((map) => map.draft !== undefined);
  if (!useSetting("navmesh")) return null;
  return (
    <g opacity={isStale || isDrafting ? 0.5 : undefined}>
      {chart?.patches.map(({ island, z, path }) => (
        <path
          key={`${island} ${z}`}
          className="map-island"
          d={path}
          color={ISLAND_COLORS[island % ISLAND_COLORS.length]}
        />
      ))}
      <path className="map-border" d={chart?.border} />
    </g>
  );
}

/** In pixels. A path that falls short goes on as a dashed line. */
export function TriedPath({
  survey: { way },
  camera,
}: {
  readonly survey: Survey;
  readonly camera: Camera;
}): ReactNode {
  const ends = useMap((map) => map.ends);
  const [from, to] = ends;
  return (
    <g color="#ffd666">
      {way && to && <polyline className="map-path" points={pointsOf(camera, way.points)} />}
      {way?.complete === false && from && to && (
        <polyline className="map-path" data-short points={pointsOf(camera, [way.points.at(-1) ?? from, to])} />
      )}
      {ends.map((end, index) => {
        const { x, y } = toScreen(camera, end);
        return <circle key={String(index)} className="map-pin" cx={x} cy={y} r={4.5} />;
      })}
    </g>
  );
}

function wayInWords({ complete, length }: Way): string {
  return complete ? `Path of ${shortNumber(length)} m` : "No path leads there";
}

function chartInWords({ area, islands, closedDoors }: Chart): string {
  if (islands === 0) return "Nowhere to walk";
  return `${Math.round(area).toLocaleString("en")} m² · ${counted(islands, "island")}${closedDoors > 0 ? ", with doors open" : ""}`;
}

export function NavmeshStatus({ survey: { chart, way, fault, isStale } }: { readonly survey: Survey }): ReactNode {
  const isTrying = useMap((map) => map.ends.length === 2);
  if (!useSetting("navmesh") && !isTrying) return null;
  const words = isTrying && way ? wayInWords(way) : chart ? chartInWords(chart) : "Baking…";
  return (
    <output className="map-bar" aria-label="Navmesh" aria-busy={isStale}>
      <span className={fault ? "tone-error" : isTrying ? "" : "soft"}>{fault ? `No navmesh. ${fault}` : words}</span>
    </output>
  );
}
