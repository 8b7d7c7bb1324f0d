import "./view/map.css";
import { type DocumentKey, splitKey } from "@rehearse/bt-core";
import { type ReactNode, type RefObject, useEffect, useId, useLayoutEffect, useMemo, useRef } from "react";
import { useCommands } from "../commands/commands.ts";
import { useForm } from "../fields/use-form.ts";
import { useHistory } from "../state/history.ts";
import { useView } from "../state/view-store.ts";
import { isTest, TestBar } from "../testing/test-bar.tsx";
import { type Camera, toScreen } from "../ui/plane-camera.ts";
import { bringIntoView, select, thingAt } from "./map-actions.ts";
import { MAP_COMMANDS, toolCommand } from "./map-commands.ts";
import { AT_REST, cameraFor, openScene, selectedIn, useDrafted, useMap, useScene, useSetting } from "./map-store.ts";
import { isLevel, type Scene } from "./model/scene.ts";
import { LAYER } from "./model/things.ts";
import { TOOLS, toolsFor } from "./model/tools.ts";
import { MeshGround, NavmeshArt, NavmeshStatus, TriedPath } from "./navmesh/navmesh-view.tsx";
import { type Survey, useSurvey } from "./navmesh/use-survey.ts";
import { Art } from "./view/art.tsx";
import { EmptyMap, MapMenu, OptionsBar, Toolbars } from "./view/bars.tsx";
import { Overlay } from "./view/overlay.tsx";
import { TileArt } from "./view/tile-art.tsx";
import { useInput } from "./view/use-input.ts";

/** Lines closer together than this many pixels are thinned out. */
const LEAST_GRID_PIXELS = 10;

function Grid({ camera }: { readonly camera: Camera }): ReactNode {
  const wanted = useSetting("grid") * camera.zoom;
  const id = useId();
  if (wanted === 0) return null;
  const size = wanted * 2 ** Math.max(0, Math.ceil(Math.log2(LEAST_GRID_PIXELS / wanted)));
  return (
    <>
      <pattern id={id} patternUnits="userSpaceOnUse" x={camera.x - 1} y={camera.y - 1} width={size} height={size}>
        <circle className="map-grid" cx={1} cy={1} r={0.8} />
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${id})`} />
    </>
  );
}

function Readout({ camera }: { readonly camera: Camera }): ReactNode {
  const readout = useMap((map) => map.draft?.readout);
  const pane = useMap((map) => map.pane);
  if (!readout) return null;
  const { x, y } = toScreen(camera, readout.at);
  const left = Math.max(4, Math.min(x + 14, pane.width - 110));
  const top = Math.max(4, Math.min(y + 16, pane.height - 28));
  return (
    <output className="map-readout" aria-label="Measure" style={{ left, top }}>
      {readout.text}
    </output>
  );
}

function Drawing({ scene, survey }: { readonly scene: Scene; readonly survey: Survey }): ReactNode {
  useMap((map) => map.cameras.get(scene.key));
  useMap((map) => map.pane);
  const camera = cameraFor(scene);
  const shown = useDrafted(scene);
  const { level } = shown;
  const { left, top, right, bottom } = level.bounds;
  const [floors, rest] = useMemo(
    () => [true, false].map((wanted) => level.things.filter(({ layer }) => (layer === LAYER.floor) === wanted)),
    [level],
  );
  const inMetres = `translate(${camera.x} ${camera.y}) scale(${camera.zoom})`;
  const size = { x: left, y: top, width: right - left, height: bottom - top };
  return (
    <>
      <svg className="map-layer" aria-hidden="true">
        <g transform={inMetres} opacity={isLevel(scene) || level.ground ? undefined : 0.6}>
          <rect {...size} className="map-ground" fill={level.ground ? level.color : "none"} />
          {level.mesh && <MeshGround chart={survey.chart} color={level.color} />}
          {level.tileLayers && (
            <TileArt
              key={level.key}
              tilesets={level.tilesets}
              layers={level.tileLayers}
              width={right}
              height={bottom}
            />
          )}
          <Art things={floors ?? []} />
          <NavmeshArt survey={survey} />
          <Art things={rest ?? []} floors={floors} />
          {!isLevel(scene) && level.ground && <rect {...size} className="map-veil" />}
        </g>
        <Grid camera={camera} />
        <g transform={inMetres}>{!isLevel(scene) && <Art things={shown.things} />}</g>
      </svg>
      <svg className="map-layer" aria-hidden="true">
        <TriedPath survey={survey} camera={camera} />
        <Overlay scene={shown} camera={camera} />
      </svg>
      <Readout camera={camera} />
    </>
  );
}

function usePaneSize(surface: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return;
    const measure = (): void => useMap.setState({ pane: { width: element.clientWidth, height: element.clientHeight } });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => {
      observer.disconnect();
      useMap.setState(AT_REST);
    };
  }, [surface]);
}

/** Goes to the thing that a problem or a search result speaks of, and to what an undo brings back. */
function useFollowing(): void {
  const reveal = useView((view) => view.reveal);
  useLayoutEffect(() => {
    const scene = openScene();
    const thing = scene && reveal?.path && thingAt(scene, reveal.path);
    if (!thing) return;
    select([thing]);
    bringIntoView(scene, [thing]);
  }, [reveal]);
  useEffect(() => {
    const follow = (): void => {
      const scene = openScene();
      if (scene) bringIntoView(scene, selectedIn(scene).slice(0, 1));
    };
    return useHistory.subscribe(({ undone }, before) => {
      if (undone.length > before.undone.length) queueMicrotask(follow);
    });
  }, []);
}

/** A level or a scenario, seen from above. */
export function MapEditor({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  const form = useForm(documentKey);
  const scene = useScene(documentKey);
  const survey = useSurvey(scene.level);
  const tool = useMap((map) => map.tool);
  const surface = useRef<HTMLDivElement>(null);
  const { kinds } = scene;
  useCommands(useMemo(() => [...toolsFor({ kinds }).map(toolCommand), ...MAP_COMMANDS], [kinds]));
  usePaneSize(surface);
  useInput(surface);
  useFollowing();
  return (
    <section className="pane" aria-label={`Map of ${splitKey(documentKey).id}`}>
      {isTest(form) && <TestBar form={form} />}
      <div className="map-editor">
        <Toolbars scene={scene} />
        <MapMenu>
          <div
            ref={surface}
            className="map-surface"
            role="application"
            aria-label="Map"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that edit the map.
            tabIndex={0}
            data-tool={tool === TOOLS.select ? "select" : tool === TOOLS.hand ? "hand" : "aim"}
          >
            <Drawing scene={scene} survey={survey} />
          </div>
        </MapMenu>
        <EmptyMap scene={scene} />
        <OptionsBar scene={scene}>
          <NavmeshStatus survey={survey} />
        </OptionsBar>
      </div>
    </section>
  );
}
