import { Check, CircleAlert, CloudOff, Link, LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { type SavingState, useSaving } from "./saving-store.ts";

function describe({
  home,
  online,
  unsaved,
  draftsKept,
  failure,
  conflicts,
  lossy,
}: SavingState): [LucideIcon, string, string] {
  if (!online && unsaved.size === 0) return [CloudOff, "tone-warning", "Server is down"];
  if (!online && draftsKept) return [CloudOff, "tone-warning", "Server is down: edits are kept in this browser"];
  if (!online) return [CloudOff, "tone-error", "Server is down: keep this tab open, or edits are lost"];
  if (failure || conflicts.size > 0 || lossy.size > 0) return [CircleAlert, "tone-warning", "Not saved"];
  if (home === "link") return [Link, "tone-warning", "From a link: edits are not kept"];
  if (home === "page") return [CircleAlert, "tone-error", "This browser keeps no edits: export them"];
  if (unsaved.size > 0) return [LoaderCircle, "soft", "Saving…"];
  return [Check, "soft", home === "site" ? "Saved in this browser" : "Saved"];
}

export function SaveStatus(): ReactNode {
  const [Icon, tone, text] = describe(useSaving());
  return (
    <span className={`save-status ${tone}`} role="status" aria-label="Saving">
      <Icon />
      {text}
    </span>
  );
}
