import type { JsonPath } from "@rehearse/bt-core";
import { type RefObject, useEffect, useRef, useState } from "react";
import { useView, type ViewState } from "../../state/view-store.ts";
import { startsWith } from "../model/slot.ts";

type Request = NonNullable<ViewState["reveal"]>;

/** Requests that have been met, which a field that is drawn again later must not meet once more. */
const met = new WeakSet<Request>();

/** The request to bring something into view, if it points at the path or inside it. */
export function useRequestWithin(path: JsonPath): Request | undefined {
  return useView(({ reveal }) => (reveal?.path && startsWith(reveal.path, path) ? reveal : undefined));
}

/** Whether something that folds is open. It opens when a field inside it is asked for. */
export function useUnfolded(path: JsonPath, initially: boolean): [boolean, (open: boolean) => void] {
  const request = useRequestWithin(path);
  const [state, setState] = useState({ open: initially || request !== undefined, request });
  if (request && request !== state.request) setState({ open: true, request });
  return [state.open, (open) => setState({ open, request })];
}

/** Scrolls to the element and flashes it when it is asked for. Inner effects run first, so the innermost field wins. */
export function useReveal<Target extends HTMLElement>(path: JsonPath): RefObject<Target | null> {
  const element = useRef<Target>(null);
  const request = useRequestWithin(path);
  useEffect(() => {
    if (!request || met.has(request) || !element.current) return;
    met.add(request);
    element.current.scrollIntoView({ block: "nearest" });
    element.current.animate({ backgroundColor: ["var(--accent-soft)", "var(--accent-soft)", "transparent"] }, 1600);
  }, [request]);
  return element;
}
