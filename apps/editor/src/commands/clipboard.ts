import { notify } from "../state/toasts.ts";

/** What a view does for cut, copy and paste. */
export interface Clipper {
  /** Undefined if nothing is selected. */
  selectionAsText(): string | undefined;
  removeCut(): void;
  pasteText(text: string): void;
}

/** A menu has no clipboard event to answer, so it must ask the browser, which may say no. */
export async function askBrowserTo(action: "copy" | "cut" | "paste", clipper: Clipper): Promise<void> {
  try {
    if (action === "paste") clipper.pasteText(await navigator.clipboard.readText());
    else await navigator.clipboard.writeText(clipper.selectionAsText() ?? "");
  } catch {
    notify(`The browser does not let a menu ${action}. Use the keys instead.`, "warning");
    return;
  }
  if (action === "cut") clipper.removeCut();
}

/** Answers the clipboard's keys while `isOurs`. Marked text is copied as usual, unless `surface` has the focus. */
export function watchClipboard(clipper: Clipper, surface: string, isOurs: () => boolean, signal: AbortSignal): void {
  const onCopy = (event: ClipboardEvent): void => {
    const copiesText = !document.activeElement?.matches(surface) && getSelection()?.isCollapsed === false;
    const text = isOurs() && !copiesText ? clipper.selectionAsText() : undefined;
    if (text === undefined || !event.clipboardData) return;
    event.preventDefault();
    event.clipboardData.setData("text/plain", text);
    if (event.type === "cut") clipper.removeCut();
  };
  const onPaste = (event: ClipboardEvent): void => {
    if (!isOurs() || !event.clipboardData) return;
    event.preventDefault();
    clipper.pasteText(event.clipboardData.getData("text/plain"));
  };
  document.addEventListener("copy", onCopy, { signal });
  document.addEventListener("cut", onCopy, { signal });
  document.addEventListener("paste", onPaste, { signal });
}
