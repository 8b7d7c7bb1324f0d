import { type DocumentKey, NONE, type Project, splitKey, type Trace, type TracedValue } from "@rehearse/bt-core";
import { spellTraced } from "../fields/parts/live-value.tsx";

type Order = Trace["orders"][number];

/** One order of the watched agent, in words. */
export interface OrderLine {
  readonly sequence: DocumentKey;
  readonly title: string;
  readonly state: Order["state"];
  /** Those of its values that say something. */
  readonly values: string;
  /** The steps that it is at, or how it ended. */
  readonly progress: string;
}

const STATES = { running: "Running", waiting: "Waiting", done: "Done", failed: "Failed", cancelled: "Cancelled" };

function isBlank({ type, value }: TracedValue): boolean {
  if (typeof value === "object") return value.x === 0 && value.y === 0 && value.z === 0;
  return value === (type === "entity" ? NONE : "");
}

/** The innermost running nodes of the sequence itself, so a call stands for all that runs in it. */
function currentSteps(project: Project, trace: Trace, sequence: DocumentKey): string[] {
  const { nodes } = project.shapeOf(sequence);
  const places = trace.nodes.filter(
    ({ status, document, calls }) => status === "running" && document === sequence && calls.length === 0,
  );
  const running = new Set(places.map(({ node }) => node));
  return [...running]
    .flatMap((id) => nodes.get(id) ?? [])
    .filter(({ children }) => !children.some((child) => running.has(child)))
    .map((node) => project.labelOf(node));
}

function failedStep(project: Project, { failedAt }: Order): string | undefined {
  if (!failedAt || !project.documents.has(failedAt.document)) return undefined;
  const node = project.shapeOf(failedAt.document).nodes.get(failedAt.node);
  return node && project.labelOf(node);
}

export function isQueued({ state }: Pick<Order, "state">): boolean {
  return state === "running" || state === "waiting";
}

/** The queue in its order, and then what has ended, the latest first. */
export function orderLines(project: Project, trace: Trace | undefined): OrderLine[] {
  if (!trace) return [];
  const ended = trace.orders.filter((order) => !isQueued(order)).reverse();
  return [...trace.orders.filter(isQueued), ...ended].map((order) => {
    const { sequence, state, reason, args } = order;
    const values = args.filter((each) => !isBlank(each)).map((each) => `${each.name} ${spellTraced(each, trace)}`);
    const steps = state === "running" && project.documents.has(sequence) ? currentSteps(project, trace, sequence) : [];
    const step = failedStep(project, order);
    const ending = [STATES[state], reason].filter(Boolean).join(": ") + (step === undefined ? "" : ` · ${step}`);
    const progress = steps.length > 0 ? steps.join(", ") : ending;
    return { sequence, title: splitKey(sequence).id, state, values: values.join(" · "), progress };
  });
}
