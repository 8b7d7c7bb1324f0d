import { assetKindOf, EXTENSIONS_OF } from "@rehearse/bt-core";
import { isObjPath } from "@rehearse/gameplay";
import { ImagePlus } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { offerSound, withSound } from "../assets/sounds.tsx";
import { withArt } from "../assets/upload.ts";
import { type Command, useCommands } from "../commands/commands.ts";
import { offerMesh } from "../meshes/mesh-dialog.tsx";
import { isBundle, offerBundle } from "../sharing/import-bundle.tsx";
import { chooseFile } from "../ui/choose-file.ts";
import { offerArt } from "./art-dialog.tsx";
import "../assets/assets.css";

async function takeFiles(files: readonly File[]): Promise<void> {
  // Exporters write a material library beside each OBJ file, and it is easily picked up with it.
  const wanted = files.some(({ name }) => isObjPath(name)) ? files.filter(({ name }) => !/\.mtl$/i.test(name)) : files;
  const isImage = ({ name, type }: File): boolean => assetKindOf(name) === "image" || type.startsWith("image/");
  const foreign: File[] = [];
  let images: readonly File[] = wanted.filter(isImage);
  for (const file of wanted.filter((each) => !isImage(each))) {
    if (isObjPath(file.name)) await offerMesh(file);
    else if (await isBundle(file)) await offerBundle(file);
    else if (assetKindOf(file.name) === "sound" || file.type.startsWith("audio/")) await withSound(file, offerSound);
    else foreign.push(file);
  }
  // The images that come with a map are its tilesets.
  if (foreign.length > 0) images = await (await import("./import-files.tsx")).offerImports(foreign, images);
  for (const image of images) await withArt(image, offerArt);
}

const MAP_ENDINGS = ["tmj", "json", "tsj", "tsx", "tj", "tx", "obj", ...EXTENSIONS_OF.image];

const COMMANDS: readonly Command[] = [
  { title: "Add art…", group: "Document", run: () => chooseFile((file) => takeFiles([file]), EXTENSIONS_OF.image) },
  { title: "Add a sound…", group: "Document", run: () => chooseFile((file) => takeFiles([file]), EXTENSIONS_OF.sound) },
  {
    title: "Import a tree of another tool…",
    group: "Document",
    run: () => chooseFile((file) => takeFiles([file]), ["xml", "btproj", "json", "b3", "mdsl"]),
  },
  {
    title: "Import a Tiled map or an OBJ mesh…",
    group: "Document",
    run: () => chooseFile((...files) => takeFiles(files), MAP_ENDINGS, true),
  },
];

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes("Files") ?? false;
}

function watchDrags(setDragging: (dragging: boolean) => void, signal: AbortSignal): void {
  const early = { signal, capture: true };
  const accept = (event: DragEvent): void => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    setDragging(true);
  };
  const drop = (event: DragEvent): void => {
    // An asset field that has taken the file says so by preventing the default.
    if (!carriesFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    void takeFiles([...(event.dataTransfer?.files ?? [])]);
  };
  const listen = (view: Window | null | undefined): void => {
    view?.addEventListener("dragenter", accept, early);
    view?.addEventListener("dragover", accept, early);
    view?.addEventListener("drop", () => setDragging(false), early);
    view?.addEventListener("drop", drop, { signal });
  };
  listen(window);
  // A drag can come in over the game, whose frame would keep it from this window and open the file in its place.
  const listenInFrame = (frame: unknown): void => {
    if (frame instanceof HTMLIFrameElement) listen(frame.contentDocument?.defaultView);
  };
  document.querySelectorAll("iframe").forEach(listenInFrame);
  document.addEventListener("load", ({ target }) => listenInFrame(target), early);

  // The next element is entered before the last is left, so only leaving the latest one is leaving the window.
  let entered: EventTarget | null = null;
  const enter = ({ target }: DragEvent): void => {
    entered = target;
  };
  addEventListener("dragenter", enter, early);
  addEventListener("dragleave", ({ target }) => target === entered && setDragging(false), early);
  addEventListener("pointermove", () => setDragging(false), early);
}

/** Takes images, sounds, navmeshes, packed scenarios and other tools' trees and maps that are dropped anywhere on the window. */
export function AssetDrop(): ReactNode {
  const [dragging, setDragging] = useState(false);
  useCommands(COMMANDS);
  useEffect(() => {
    const listening = new AbortController();
    watchDrags(setDragging, listening.signal);
    return () => listening.abort();
  }, []);
  useLayoutEffect(() => void document.body.classList.toggle("dragging-files", dragging), [dragging]);
  return (
    dragging && (
      <div className="drop-cover">
        <p className="floating toast">
          <ImagePlus />
          Drop an image to make it a look or a floor, a sound for a cue, an OBJ navmesh to walk on, a packed scenario, a
          Tiled map with its tilesets, or a tree of another tool
        </p>
      </div>
    )
  );
}
