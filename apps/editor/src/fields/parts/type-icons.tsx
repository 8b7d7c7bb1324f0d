import type { ValueType } from "@rehearse/bt-core";
import { Hash, type LucideIcon, MapPin, ToggleLeft, Type, User } from "lucide-react";
import type { ReactNode } from "react";

export const TYPE_ICONS: Readonly<Record<ValueType, LucideIcon>> = {
  number: Hash,
  boolean: ToggleLeft,
  text: Type,
  point: MapPin,
  entity: User,
};

export function TypeIcon({ type }: { readonly type: ValueType }): ReactNode {
  const Icon = TYPE_ICONS[type];
  return <Icon className="soft" />;
}
