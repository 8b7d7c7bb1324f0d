import type { NodeFamily } from "@rehearse/bt-core";
import {
  Blocks,
  Box,
  CircleAlert,
  CircleCheck,
  CircleDot,
  CircleQuestionMark,
  Clapperboard,
  Columns2,
  Compass,
  Diamond,
  File,
  FlaskConical,
  Gamepad2,
  Hourglass,
  Info,
  ListOrdered,
  LogIn,
  LogOut,
  type LucideIcon,
  Map as MapIcon,
  Network,
  Package,
  PersonStanding,
  Pyramid,
  Radio,
  RectangleHorizontal,
  Sparkles,
  Split,
  Timer,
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
  ["item", Package],
  ["prop", Box],
  ["controls", Gamepad2],
  ["cue", Sparkles],
  ["effect", Hourglass],
  ["level", MapIcon],
  ["scenario", Clapperboard],
  ["test", FlaskConical],
  ["nodes", Blocks],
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

/** The parts of a machine are nearly all of one family, which would not tell them apart. */
export const MACHINE_ICONS: ReadonlyMap<string, LucideIcon> = new Map([
  ["machine", Workflow],
  ["state", RectangleHorizontal],
  ["parallelState", Columns2],
  ["finalState", CircleDot],
  ["eventTransition", Radio],
  ["inputTransition", Gamepad2],
  ["conditionTransition", CircleQuestionMark],
  ["timedTransition", Timer],
  ["resultTransition", CircleCheck],
  ["onEntry", LogIn],
  ["onExit", LogOut],
  ["allowInput", Gamepad2],
  ["allowAbilities", Gamepad2],
  ["stateCue", Sparkles],
]);

/** In the family's colour. A node of an unknown type has no family. */
export function FamilyIcon({
  family,
  type = "",
}: {
  readonly family: NodeFamily | undefined;
  readonly type?: string;
}): ReactNode {
  const Icon = family ? (MACHINE_ICONS.get(type) ?? FAMILY_ICONS[family]) : CircleAlert;
  return <Icon style={{ color: `var(--${family ?? "error"})` }} />;
}

export function ToneIcon({ tone }: { readonly tone: Tone }): ReactNode {
  const Icon = { info: Info, warning: TriangleAlert, error: CircleAlert }[tone];
  return (
    <Icon className={tone === "info" ? "soft" : `tone-${tone}`} role="img" aria-label={tone} aria-hidden={false} />
  );
}
