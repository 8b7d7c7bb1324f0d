// What floats over the map: its tools, the options of the tool or the selection, its menu, and its first words.

import { LEVEL_FIELDS } from "@rehearse/gameplay";
import {
  ArrowDownToLine,
  ArrowUpToLine,
  CirclePlus,
  Crown,
  Link,
  type LucideIcon,
  Map as MapIcon,
  Maximize,
  Minus,
  Plus,
  RefreshCw,
  Spline,
  WandSparkles,
  Waypoints,
} from "lucide-react";
import { Fragment, type KeyboardEvent, type ReactElement, type ReactNode, useRef } from "react";
import { type Command, isTyping, showKeys } from "../../commands/commands.ts";
import { numberRefusal, parseNumber } from "../../fields/model/numbers.ts";
import { TextBox } from "../../fields/parts/text-box.tsx";
import { useView } from "../../state/view-store.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { RightClickMenu } from "../../ui/menus.tsx";
import { actorIds, chooseTool, ELEVATION_STEP, elevate, toolOptions } from "../map-actions.ts";
import { GRID_SIZES, mapCommands, toolCommand } from "../map-commands.ts";
import { changeSetting, focusMap, useMap, useSetting } from "../map-store.ts";
import { rounded } from "../model/geometry.ts";
import { isLevel, type Scene, thingsWith } from "../model/scene.ts";
import { spawnerChoices, TOOLS, type Tool, toolsFor } from "../model/tools.ts";

function CommandButton(props: { command: Command; icon: LucideIcon; pressed?: boolean }): ReactNode {
  const { command, icon, pressed } = props;
  const onClick = (): void => {
    focusMap();
    command.run();
  };
  if (command.enabled?.() === false) return null;
  return (
    <IconButton icon={icon} label={command.title} keys={command.keys?.[0]} aria-pressed={pressed} onClick={onClick} />
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly choices: readonly { readonly id: string; readonly title: string }[];
  readonly onChoose: (id: string) => void;
}

function Choice({ label, value, choices, onChoose }: ChoiceProps): ReactNode {
  // After a choice by mouse the keys go back to the map. The arrow keys choose at every press, and must stay here.
  const byMouse = useRef(false);
  const choose = (id: string): void => {
    onChoose(id);
    if (byMouse.current) focusMap();
  };
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ target }) => choose(target.value)}
      onPointerDown={() => {
        byMouse.current = true;
      }}
      onKeyDown={() => {
        byMouse.current = false;
      }}
    >
      {choices.map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </select>
  );
}

const GRIDS = GRID_SIZES.map((size) => ({ id: String(size), title: size === 0 ? "No grid" : `Grid ${size} m` }));

export function Toolbars({ scene }: { readonly scene: Scene }): ReactNode {
  const current = useMap((map) => map.tool);
  const grid = useSetting("grid");
  const navmesh = useSetting("navmesh");
  return (
    <div className="map-bars top">
      <div className="map-bar" role="toolbar" aria-label="Tools">
        {toolsFor(scene).map((tool) => (
          <Fragment key={tool.title}>
            {tool === TOOLS.path && <hr />}
            <CommandButton command={toolCommand(tool)} icon={tool.icon} pressed={tool === current} />
            {tool === TOOLS.hand && <hr />}
          </Fragment>
        ))}
      </div>
      <div className="map-bar" role="toolbar" aria-label="View">
        <Choice
          label="Grid"
          value={String(grid)}
          choices={GRIDS}
          onChoose={(id) => changeSetting("grid", Number(id))}
        />
        <CommandButton command={mapCommands.navmesh} icon={Waypoints} pressed={navmesh} />
        <CommandButton command={mapCommands.fit} icon={Maximize} />
        <CommandButton command={mapCommands.openLevel} icon={MapIcon} />
      </div>
    </div>
  );
}

interface ElevationProps {
  /** Undefined where the selected things differ. */
  readonly value: number | undefined;
  readonly change: (height: (z: number) => number, gesture?: unknown) => void;
}

const ELEVATION = LEVEL_FIELDS.floors.item.fields.z;

function Elevation({ value, change }: ElevationProps): ReactNode {
  const stepBy = (steps: number): void => change((z) => rounded(z + steps * ELEVATION_STEP));
  return (
    <>
      <span className="soft">Elevation</span>
      <IconButton icon={Minus} label="Lower" keys="PageDown" onClick={() => stepBy(-1)} />
      <TextBox
        label="Elevation"
        className="number"
        suffix="m"
        placeholder="Mixed"
        text={String(value ?? "")}
        refuse={(text) => numberRefusal(ELEVATION, text)}
        apply={(text, gesture) => change((z) => parseNumber(text, ELEVATION.unit) ?? z, gesture)}
        step={stepBy}
      />
      <IconButton icon={Plus} label="Raise" keys="PageUp" onClick={() => stepBy(1)} />
    </>
  );
}

function ToolOptions({ scene, tool }: { readonly scene: Scene; readonly tool: Tool }): ReactNode {
  useMap(({ actor, spawner, elevation }) => `${actor} ${spawner} ${elevation}`);
  const { actor, spawner, elevation } = toolOptions();
  const has = (option: NonNullable<Tool["options"]>[number]): boolean => Boolean(tool.options?.includes(option));
  const spawners = has("spawner") ? spawnerChoices(scene.content) : [];
  const target = spawners.find(({ id }) => id === spawner) ?? spawners[0];
  const actors = actorIds().map((id) => ({ id, title: id }));
  const setElevation: ElevationProps["change"] = (height) => useMap.setState({ elevation: height(elevation) });
  const isOnlySeen = scene.level.mesh && (tool === TOOLS.floor || tool === TOOLS.ramp);
  const lacksRail = tool === TOOLS.railDecoration && !scene.things.some(({ rail }) => rail);
  const hint = isOnlySeen
    ? "Only for looks: agents walk on the OBJ."
    : lacksRail
      ? "Draw a rail first, with L."
      : tool.hint;
  return (
    <>
      {hint && <span className="soft clipped">{hint}</span>}
      {has("elevation") && <Elevation value={elevation} change={setElevation} />}
      {target && (
        <>
          <span className="soft clipped">Click to add a place to</span>
          <Choice
            label="Spawner"
            value={target.id}
            choices={spawners}
            onChoose={(id) => useMap.setState({ spawner: id })}
          />
        </>
      )}
      {has("actor") && target?.isNew !== false && actors.length > 0 && (
        <Choice
          label="Actor to place"
          value={actor}
          choices={actors}
          onChoose={(id) => useMap.setState({ actor: id })}
        />
      )}
    </>
  );
}

/** Once a number is handed in, the next key is meant for the map. */
function leaveOnEnter({ key, target }: KeyboardEvent): void {
  if ((key === "Enter" || key === "Escape") && isTyping(target)) focusMap();
}

/** The options of the tool, or else of the selection. `children` say what the navmesh has to say. */
export function OptionsBar({ scene, children }: { readonly scene: Scene; readonly children: ReactNode }): ReactNode {
  const tool = useMap((map) => map.tool);
  const isDragging = useMap((map) => map.draft?.readout !== undefined);
  const selection = useView((view) => view.selection);
  const selected = thingsWith(scene, selection);
  const heights = new Set(selected.map(({ pose }) => pose.z));
  const options = (): ReactNode => {
    if (isDragging) return <span className="soft clipped">Hold {showKeys("Mod")} for no snapping. Esc cancels.</span>;
    if (tool !== TOOLS.select) return <ToolOptions scene={scene} tool={tool} />;
    if (selected.length === 0) return null;
    return (
      <>
        <Elevation
          key={String(selection)}
          value={heights.size === 1 ? [...heights][0] : undefined}
          change={(height, gesture) => elevate(scene, height, gesture)}
        />
        <CommandButton command={mapCommands.joinFloors} icon={WandSparkles} />
        <CommandButton command={mapCommands.addPoint} icon={CirclePlus} />
        <CommandButton command={mapCommands.toggleLoop} icon={RefreshCw} />
        <CommandButton command={mapCommands.linkEnd} icon={Link} />
        <CommandButton command={mapCommands.putOnRail} icon={Spline} />
        <CommandButton command={mapCommands.makePlayer} icon={Crown} />
        <CommandButton command={mapCommands.toFront} icon={ArrowUpToLine} />
        <CommandButton command={mapCommands.toBack} icon={ArrowDownToLine} />
      </>
    );
  };
  return (
    <div className="map-bars bottom">
      <div className="map-bar" role="toolbar" aria-label="Options" onKeyDown={leaveOnEnter}>
        {options()}
      </div>
      {children}
    </div>
  );
}

const { cut, copy, paste, duplicate, remove, joinFloors, makePlayer, raise, lower } = mapCommands;
const { forward, backward, toFront, toBack, selectAll, fit, openLevel } = mapCommands;

const { addPoint, toggleLoop, linkEnd, putOnRail } = mapCommands;
const THING_MENU = [
  makePlayer,
  putOnRail,
  addPoint,
  toggleLoop,
  linkEnd,
  joinFloors,
  raise,
  lower,
  forward,
  backward,
  toFront,
  toBack,
];
const CLIPBOARD_MENU = [cut, copy, paste, duplicate, remove];

/** Lists what applies to the selection, which a right click makes first. */
export function MapMenu({ children }: { readonly children: ReactElement }): ReactNode {
  const selection = useView((view) => view.selection);
  const items = selection.length > 0 ? [...THING_MENU, ...CLIPBOARD_MENU] : [paste, selectAll, fit, openLevel];
  return <RightClickMenu items={items.filter(({ enabled }) => enabled?.() ?? true)}>{children}</RightClickMenu>;
}

export function EmptyMap({ scene }: { readonly scene: Scene }): ReactNode {
  const isIdle = useMap(({ tool, draft }) => tool === TOOLS.select && !draft);
  if (!isIdle || scene.things.length > 0 || (isLevel(scene) && (scene.level.mesh || scene.level.tileLayers)))
    return null;
  const tool = isLevel(scene) ? (scene.level.ground ? TOOLS.wall : TOOLS.floor) : TOOLS.spawn;
  const begin = (): void => {
    chooseTool(tool);
    focusMap();
  };
  return (
    <div className="floating map-empty">
      <h3>{isLevel(scene) ? "This level is empty" : "Nobody is here yet"}</h3>
      <p className="soft">
        {isLevel(scene)
          ? "Press W for a wall, F for a floor or R for a ramp, then drag."
          : "Drag an actor here from the list of documents, or press S and click."}
      </p>
      <Button primary onClick={begin}>
        {isLevel(scene) ? `Draw a ${tool.title.toLowerCase()}` : "Place a spawn"}
      </Button>
    </div>
  );
}
