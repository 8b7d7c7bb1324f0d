import "./view/chart.css";
import "./view/arrows.css";
import "./view/inputs-view.css";
import { ArrowDown, ArrowUp, Maximize, MoveRight, Plus, SquarePlus, WandSparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useView } from "../../state/view-store.ts";
import { graphCommands } from "../canvas-commands.ts";
import { focusCanvas, selectionIn } from "../canvas-store.ts";
import { CommandButton } from "../view/canvas-chrome.tsx";
import type { CanvasView, ChromeProps } from "../view/canvas-view.ts";
import { allCommands, chartCommands, menuOf } from "./chart-commands.ts";
import { useChartView } from "./chart-store.ts";
import { isState, isTransition, statesOf } from "./model/parts.ts";
import { ChartDrawing } from "./view/chart-drawing.tsx";
import { chartHandlers } from "./view/chart-pointer.ts";
import { InputsView } from "./view/inputs-view.tsx";

const { addState, connect, raise, lower, earlier, later } = chartCommands;

function ChartTools({ graph, camera }: ChromeProps): ReactNode {
  useView((view) => view.selection);
  const id = selectionIn(graph).at(-1);
  const [up, down] = id !== undefined && isTransition(graph, id) ? [raise, lower] : [earlier, later];
  return (
    <>
      <hr />
      <CommandButton command={addState} icon={SquarePlus} />
      <CommandButton command={connect} icon={MoveRight} />
      <CommandButton command={graphCommands.add} icon={Plus} />
      <CommandButton command={camera.layOut} icon={WandSparkles} />
      <CommandButton command={camera.fit} icon={Maximize} />
      {id !== undefined && !isState(graph, id) && (
        <>
          <hr />
          <CommandButton command={up} icon={ArrowUp} />
          <CommandButton command={down} icon={ArrowDown} />
        </>
      )}
    </>
  );
}

function Tools(props: ChromeProps): ReactNode {
  const showsInputs = useChartView((view) => view.showsInputs);
  const show = (inputs: boolean): void => {
    useChartView.setState({ showsInputs: inputs });
    if (!inputs) focusCanvas();
  };
  return (
    <>
      <div className="tabs chart-tabs" role="tablist" aria-label="Show as">
        {[false, true].map((each) => (
          <button
            key={String(each)}
            type="button"
            role="tab"
            aria-selected={each === showsInputs}
            onClick={() => show(each)}
          >
            {each ? "Inputs" : "Chart"}
          </button>
        ))}
      </div>
      {!showsInputs && <ChartTools {...props} />}
    </>
  );
}

/** Shown until the machine has its first transition or row. */
function FirstSteps({ graph }: ChromeProps): ReactNode {
  const showsInputs = useChartView((view) => view.showsInputs);
  if (showsInputs || graph.nodes.size > statesOf(graph).size) return null;
  return (
    <p className="chart-hint">
      Double-click to add a state. Drag from a dot on its edge to make a transition.
      <br />
      Select a state and type a node's name to give it something to do.
    </p>
  );
}

/** The table lies over the chart, which keeps its camera and its live status meanwhile. */
function Cover({ graph }: ChromeProps): ReactNode {
  return useChartView((view) => view.showsInputs) && <InputsView graph={graph} />;
}

/** A machine as a statechart: states inside states, with arrows between them. */
export const chartView: CanvasView = {
  Drawing: ChartDrawing,
  Tools,
  Overlay: FirstSteps,
  Cover,
  commands: allCommands,
  menu: menuOf,
  surfaceHandlers: chartHandlers,
};
