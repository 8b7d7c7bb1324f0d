import { type AssetEntry, type AssetKind, assetKindOf, assetName, assetUrl, EXTENSIONS_OF } from "@rehearse/bt-core";
import { Upload } from "lucide-react";
import { type DragEvent, type ReactNode, useState } from "react";
import { useAsset } from "../../assets/images.ts";
import { PlayButton, withSound } from "../../assets/sounds.tsx";
import { type NamedBytes, upload, withArt } from "../../assets/upload.ts";
import { useProject } from "../../state/project-store.ts";
import { chooseFile } from "../../ui/choose-file.ts";
import type { ControlProps } from "../model/control.ts";
import { type Slot, shown, write } from "../model/slot.ts";
import { type PickerOption, SlotPicker } from "../parts/picker.tsx";
import "../../assets/assets.css";

function Thumbnail({ asset }: { readonly asset: AssetEntry }): ReactNode {
  return <img className="thumbnail" src={assetUrl(asset)} alt="" loading="lazy" draggable={false} />;
}

function fill(slot: Slot, kind: AssetKind, file: File): Promise<void> {
  return (kind === "sound" ? withSound : withArt)(file, async (checked: NamedBytes) => {
    const name = await upload(checked, slot.form.key);
    if (name !== undefined) write(slot, name);
  });
}

function options(kind: AssetKind): PickerOption[] {
  const { assets } = useProject.getState();
  const paths = assets.map(({ path }) => path);
  const Sample = kind === "sound" ? PlayButton : Thumbnail;
  return assets
    .filter(({ path }) => assetKindOf(path) === kind)
    .map((asset) => ({ label: assetName(asset.path, paths), picture: <Sample asset={asset} /> }));
}

export function AssetControl({ slot, field }: ControlProps): ReactNode {
  const kind = (field.kind === "asset" && field.of) || "image";
  const named = useAsset(String(shown(slot) ?? ""));
  const chosen = named && assetKindOf(named.path) === kind ? named : undefined;
  const [over, setOver] = useState(false);
  const onDrop = (event: DragEvent): void => {
    const [file] = event.dataTransfer.files;
    setOver(false);
    if (!file) return;
    event.preventDefault();
    void fill(slot, kind, file);
  };
  return (
    <>
      <SlotPicker
        slot={slot}
        picture={chosen && kind === "image" && <Thumbnail asset={chosen} />}
        options={() => options(kind)}
        actions={[
          {
            title: "Add a file…",
            icon: Upload,
            run: () => chooseFile((file) => fill(slot, kind, file), EXTENSIONS_OF[kind]),
          },
        ]}
        className={over ? "takes-files over" : "takes-files"}
        onDragOver={({ dataTransfer }) => setOver(dataTransfer.types.includes("Files"))}
        onDragLeave={() => setOver(false)}
        onDrop={onDrop}
      />
      {chosen && kind === "sound" && <PlayButton asset={chosen} />}
    </>
  );
}
