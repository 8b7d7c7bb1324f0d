import { withCommas } from "@rehearse/bt-core";
import { navMeshFromTriangles, type Triangles } from "@rehearse/gameplay";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import "./meshes.css";

const LONGER_SIDE = 1200;
const MARGIN = 4;
/** Edges of more triangles than this would hide the colours. */
const MOST_OUTLINED = 20_000;
/** Joining more triangles than this only to count their islands would hold the editor up. */
const MOST_JOINED = 50_000;

interface Span {
  readonly least: number;
  readonly size: number;
}

type Spans = readonly [x: Span, y: Span, z: Span];

function spansOf({ vertices, triangles }: Triangles): Spans {
  const along = (axis: number): Span => {
    let [least, most] = [Infinity, -Infinity];
    for (const corner of triangles) {
      least = Math.min(least, vertices[3 * corner + axis] as number);
      most = Math.max(most, vertices[3 * corner + axis] as number);
    }
    return { least, size: most - least };
  };
  return [along(0), along(1), along(2)];
}

/** From blue at the lowest floor to sand at the highest. */
function heightColor(share: number): string {
  return `hsl(${Math.round(215 - 170 * share)} 55% ${Math.round(56 + 8 * share)}%)`;
}

function draw(canvas: HTMLCanvasElement, { vertices, triangles }: Triangles, [x, y, z]: Spans): void {
  const scale = LONGER_SIDE / Math.max(x.size, y.size);
  canvas.width = Math.ceil(x.size * scale) + 2 * MARGIN;
  canvas.height = Math.ceil(y.size * scale) + 2 * MARGIN;
  const brush = canvas.getContext("2d");
  if (!brush) return;
  const at = (corner: number, axis: number): number => vertices[3 * (triangles[corner] as number) + axis] as number;
  const faces = Array.from({ length: triangles.length / 3 }, (_, index) => {
    const first = 3 * index;
    return { first, height: (at(first, 2) + at(first + 1, 2) + at(first + 2, 2)) / 3 };
  });
  brush.strokeStyle = "#10142870";
  brush.lineWidth = 1.5;
  brush.lineJoin = "round";
  for (const { first, height } of faces.sort((a, b) => a.height - b.height)) {
    brush.beginPath();
    for (let corner = first; corner < first + 3; corner++) {
      brush.lineTo(MARGIN + (at(corner, 0) - x.least) * scale, MARGIN + (at(corner, 1) - y.least) * scale);
    }
    brush.closePath();
    brush.fillStyle = heightColor((height - z.least) / Math.max(z.size, 1));
    brush.fill();
    if (faces.length <= MOST_OUTLINED) brush.stroke();
  }
}

function metres({ least, size }: Span): string {
  const [from, to] = [least, least + size].map((value) => Number(value.toFixed(1)));
  return from === to ? `${from} m` : `${from} to ${to} m`;
}

function walkableFacts(mesh: Triangles): Record<string, string> {
  if (mesh.triangles.length / 3 > MOST_JOINED) return {};
  const { area, islands } = navMeshFromTriangles(mesh);
  return { Area: `${area < 100 ? area.toFixed(1) : withCommas(Math.round(area))} m²`, Islands: withCommas(islands) };
}

/** A mesh from above, coloured by elevation, with its measures. */
export function MeshPicture({ mesh }: { readonly mesh: Triangles }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const spans = useMemo(() => spansOf(mesh), [mesh]);
  useEffect(() => {
    if (canvas.current) draw(canvas.current, mesh, spans);
  }, [mesh, spans]);
  const facts = {
    ...walkableFacts(mesh),
    Triangles: withCommas(mesh.triangles.length / 3),
    X: metres(spans[0]),
    Y: metres(spans[1]),
    Elevation: metres(spans[2]),
  };
  return (
    <figure className="mesh-picture">
      <canvas ref={canvas} role="img" aria-label="The mesh from above, coloured by elevation" />
      <dl>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt className="soft">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}
