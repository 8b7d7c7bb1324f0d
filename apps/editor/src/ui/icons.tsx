import type { NodeFamily } from "@rehearse/bt-core";
import {
  CircleAlert,
  CircleQuestionMark,
  Clapperboard,
  Compass,
  Diamond,
  File,
  FlaskConical,
  Gamepad2,
  Info,
  ListOrdered,
  type LucideIcon,
  Map as MapIcon,
  Network,
  PersonStanding,
  Pyramid,
  Sparkles,
  Split,
  TriangleAlert,
  Users,
  Workflow,
  Zap,
} from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "../state/toasts.ts";

const KIND_ICONS = new Map([
  ["tree", Network],
  ["machine", Workflow],
  ["commands", ListOrdered],
  ["steering", Compass],
  ["formation", Users],
  ["mesh", Pyramid],
  ["actor", PersonStanding],
  ["controls", Gamepad2],
  ["cue", Sparkles],
  ["level", MapIcon],
  ["scenario", Clapperboard],
  ["test", FlaskConical],
]);

export function kindIcon(kind: string): LucideIcon {
  return KIND_ICONS.get(kind) ?? File;
}

export function KindIcon({ kind }: { readonly kind: string }): ReactNode {
  const Icon = kindIcon(kind);
  return <Icon className="soft" />;
}

const FAMILY_ICONS: Readonly<Record<NodeFamily, LucideIcon>> = {
  composite: Split,
  decorator: Diamond,
  condition: CircleQuestionMark,
  action: Zap,
  subtree: Network,
};

/** In the family's colour. A node of an unknown type has no family. */
export function FamilyIcon({ family }: { readonly family: NodeFamily | undefined }): ReactNode {
  const Icon = family ? FAMILY_ICONS[family] : CircleAlert;
  return <Icon style={{ color: `var(--${family ?? "error"})` }} />;
}

export function ToneIcon({ tone }: { readonly tone: Tone }): ReactNode {
  const Icon = { info: Info, warning: TriangleAlert, error: CircleAlert }[tone];
  return (
    <Icon className={tone === "info" ? "soft" : `tone-${tone}`} role="img" aria-label={tone} aria-hidden={false} />
  );
}
