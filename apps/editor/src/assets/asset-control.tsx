import { type AssetEntry, assetName } from "@rehearse/bt-core";
import { Upload } from "lucide-react";
import { type DragEvent, type ReactNode, useState } from "react";
import type { ControlProps } from "../fields/control.ts";
import { type PickerOption, SlotPicker } from "../fields/picker.tsx";
import { type Slot, shown, write } from "../fields/slot.ts";
import { assetUrl, useProject } from "../state/project-store.ts";
import { useAsset } from "./images.ts";
import { chooseFile, upload, withArt } from "./upload.ts";
import "./assets.css";

function Thumbnail({ asset }: { readonly asset: AssetEntry }): ReactNode {
  return <img className="thumbnail" src={assetUrl(asset)} alt="" loading="lazy" draggable={false} />;
}

function fill(slot: Slot, file: File): Promise<void> {
  return withArt(file, async (art) => {
    const name = await upload(art, slot.form.key);
    if (name !== undefined) write(slot, name);
  });
}

function options(): PickerOption[] {
  const { assets } = useProject.getState();
  const paths = assets.map(({ path }) => path);
  return assets.map((asset) => ({ label: assetName(asset.path, paths), picture: <Thumbnail asset={asset} /> }));
}

export function AssetControl({ slot }: ControlProps): ReactNode {
  const chosen = useAsset(String(shown(slot) ?? ""));
  const [over, setOver] = useState(false);
  const onDrop = (event: DragEvent): void => {
    const [file] = event.dataTransfer.files;
    setOver(false);
    if (!file) return;
    event.preventDefault();
    void fill(slot, file);
  };
  return (
    <SlotPicker
      slot={slot}
      picture={chosen && <Thumbnail asset={chosen} />}
      options={options}
      actions={[{ title: "Add a file…", icon: Upload, run: () => chooseFile((file) => fill(slot, file)) }]}
      className={over ? "takes-files over" : "takes-files"}
      onDragOver={({ dataTransfer }) => setOver(dataTransfer.types.includes("Files"))}
      onDragLeave={() => setOver(false)}
      onDrop={onDrop}
    />
  );
}
