import { type ReactNode, useMemo } from "react";
import { useCommands } from "../commands/commands.ts";
import { changeSetting, formSettingOf, useSetting, useTimelineIsOpen } from "./map-store.ts";

type View = "Map" | "Schedule" | "Form";

function show(view: View, isScenario: boolean): void {
  if (isScenario) changeSetting("timeline", view === "Schedule");
  if (view !== "Schedule") changeSetting(formSettingOf(isScenario), view === "Form");
}

/** Chooses how levels and scenarios open. */
export function ViewSwitch({ isScenario }: { readonly isScenario: boolean }): ReactNode {
  const form = useSetting(formSettingOf(isScenario));
  const current = useTimelineIsOpen() ? "Schedule" : form ? "Form" : "Map";
  const views = useMemo((): View[] => (isScenario ? ["Map", "Schedule", "Form"] : ["Map", "Form"]), [isScenario]);
  useCommands(
    useMemo(
      () =>
        views
          .filter((view) => view !== current)
          .map((view) => ({
            title: `Show as a ${view.toLowerCase()}`,
            group: "Document",
            run: () => show(view, isScenario),
          })),
      [views, current, isScenario],
    ),
  );
  return (
    <div className="tabs view-switch" role="tablist" aria-label="Show as">
      {views.map((view) => (
        <button
          key={view}
          type="button"
          role="tab"
          aria-selected={view === current}
          onClick={() => show(view, isScenario)}
        >
          {view}
        </button>
      ))}
    </div>
  );
}
