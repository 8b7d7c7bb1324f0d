import { type AssetEntry, assetName, matchAssets } from "@rehearse/bt-core";
import type { ReactNode } from "react";
import type { ControlProps } from "../fields/control.ts";
import { type PickerOption, SlotPicker } from "../fields/picker.tsx";
import { shown } from "../fields/slot.ts";
import { assetUrl, useProject } from "../state/project-store.ts";

function Thumbnail({ asset }: { readonly asset: AssetEntry }): ReactNode {
  return <img className="thumbnail" src={assetUrl(asset)} alt="" loading="lazy" draggable={false} />;
}

export function AssetControl({ slot }: ControlProps): ReactNode {
  const assets = useProject((state) => state.assets);
  const paths = assets.map(({ path }) => path);
  const [path] = matchAssets(String(shown(slot)), paths);
  const chosen = assets.find((asset) => asset.path === path);
  const options = (): PickerOption[] =>
    assets.map((asset) => ({ label: assetName(asset.path, paths), picture: <Thumbnail asset={asset} /> }));
  return <SlotPicker slot={slot} picture={chosen && <Thumbnail asset={chosen} />} options={options} />;
}
