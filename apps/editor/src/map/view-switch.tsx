import { type ReactNode, useMemo } from "react";
import { useCommands } from "../commands/commands.ts";
import { changeSetting, useSetting } from "./map-store.ts";

/** Chooses whether levels and scenarios open as maps or as forms. */
export function ViewSwitch(): ReactNode {
  const form = useSetting("form");
  useCommands(
    useMemo(
      () => [
        { title: `Show as a ${form ? "map" : "form"}`, group: "Document", run: () => changeSetting("form", !form) },
      ],
      [form],
    ),
  );
  return (
    <div className="tabs view-switch" role="tablist" aria-label="Show as">
      {[false, true].map((each) => (
        <button
          key={String(each)}
          type="button"
          role="tab"
          aria-selected={each === form}
          onClick={() => changeSetting("form", each)}
        >
          {each ? "Form" : "Map"}
        </button>
      ))}
    </div>
  );
}
