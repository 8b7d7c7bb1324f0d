import { type Field, isError, type Json } from "@rehearse/bt-core";
import type { ComponentType } from "react";
import type { MenuItem } from "../../ui/menus.tsx";
import { isMixed, problemsWithin, type Slot } from "./slot.ts";

export interface ControlProps<F extends Field = Field> {
  readonly slot: Slot;
  readonly field: F;
}

export interface RowProps {
  readonly slot: Slot;
  /** What can be done to an item of a list or a map. */
  readonly menu?: readonly MenuItem[];
  /** It starts unfolded, as an item that has just been added does. */
  readonly unfolded?: boolean;
  /** The label is left to what lies around it. */
  readonly bare?: boolean;
}

/** A control that holds other fields is handed the row to draw them with, since the row in turn draws controls. */
export interface ContainerProps<F extends Field = Field> extends ControlProps<F>, RowProps {
  readonly Row: ComponentType<RowProps>;
}

/** A value as its file has it. */
export function rawText(value: Json | undefined): string {
  return value === undefined ? "" : JSON.stringify(value);
}

/** What every text box takes from its slot. */
export function boxProps(slot: Slot): { label: string; invalid: boolean; placeholder: string | undefined } {
  return {
    label: slot.label,
    invalid: problemsWithin(slot).some(isError),
    placeholder: isMixed(slot) ? "Mixed" : undefined,
  };
}
