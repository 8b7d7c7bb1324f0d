export * from "./basics/growth.ts";
export * from "./basics/hasher.ts";
export * from "./basics/phrase.ts";
export * from "./basics/points.ts";
export * from "./basics/portable-math.ts";
export * from "./basics/random.ts";
export * from "./basics/status.ts";
export * from "./basics/time.ts";
export * from "./basics/values.ts";
export * from "./basics/words.ts";
export * from "./debugging/breaker.ts";
export * from "./debugging/breakpoints.ts";
export * from "./debugging/census.ts";
export * from "./debugging/crowd.ts";
export * from "./debugging/lanes.ts";
export * from "./debugging/trace.ts";
export type { Visit } from "./debugging/visits.ts";
export * from "./debugging/why.ts";
export * from "./documents/decode.ts";
export * from "./documents/diagnostic.ts";
export * from "./documents/document.ts";
export * from "./documents/json.ts";
export { GRAPH_FIELDS } from "./documents/kinds.ts";
export * from "./documents/limits.ts";
export { FORMAT } from "./documents/migrations.ts";
export { parseJson } from "./documents/parse-json.ts";
export * from "./documents/print.ts";
export * from "./documents/read.ts";
export { spell } from "./expressions/bind.ts";
export * from "./expressions/check.ts";
export * from "./expressions/curve.ts";
export { spellBeside } from "./expressions/explain.ts";
export { entityProperties, nameFault, type Scope } from "./expressions/term.ts";
export * from "./expressions/tokens.ts";
export * from "./fields/builders.ts";
export * from "./fields/defaults.ts";
export * from "./fields/field.ts";
export * from "./fields/frames.ts";
export * from "./fields/label.ts";
export * from "./fields/literal-fault.ts";
export * from "./fields/schema.ts";
export * from "./fields/walk.ts";
export type * from "./link/debugging.ts";
export * from "./link/held-documents.ts";
export * from "./link/outbox.ts";
export * from "./link/project-api.ts";
export * from "./link/protocol.ts";
export * from "./link/relay.ts";
export { isStateType, type Part, partOf, STATE_TYPES } from "./machines/parts.ts";
export * from "./nodes/batched.ts";
export type * from "./nodes/context.ts";
export { type DeclaredFamily, withoutDeclared } from "./nodes/declared.ts";
export {
  type Definers,
  defineAction,
  defineComposite,
  defineDecorator,
  defineFunction,
  definersFor,
  type FunctionDefinition,
  type NodeDefinition,
} from "./nodes/define.ts";
export type * from "./nodes/host.ts";
export * from "./nodes/manifest.ts";
/** @public The declarations of other packages name it. */
export type { MemoryCell } from "./nodes/memory.ts";
export { type MemoryCells, remember } from "./nodes/memory.ts";
export * from "./nodes/registry.ts";
export type * from "./nodes/sketch.ts";
export type { OrderEnd } from "./orders/orders.ts";
export * from "./project/assets.ts";
export * from "./project/check-files.ts";
export * from "./project/check-project.ts";
export { confinedReach } from "./project/edit-reach.ts";
export * from "./project/file-names.ts";
export { fieldName } from "./project/findings.ts";
export * from "./project/follow-names.ts";
export * from "./project/graph-shape.ts";
export * from "./project/inheritance.ts";
export * from "./project/leaf-colors.ts";
export * from "./project/muting.ts";
export { declaredNames } from "./project/name-scopes.ts";
export * from "./project/project.ts";
export { type Reference, reachable } from "./project/references.ts";
export * from "./project/rename.ts";
export * from "./project/runnable.ts";
export * from "./review/diff.ts";
export { mergeDocuments } from "./review/merge-documents.ts";
export * from "./review/merge-files.ts";
export * from "./review/places.ts";
export { describeProblem } from "./runtime/library.ts";
export type { Observer } from "./runtime/observers.ts";
export type { NodePlace } from "./runtime/program.ts";
export type { Readout } from "./runtime/readouts.ts";
export { renamedDocument } from "./runtime/reload.ts";
export type * from "./runtime/reports.ts";
export * from "./runtime/runtime.ts";
export type { PlacedFigure } from "./runtime/sketching.ts";
export type { RuntimeSnapshot } from "./runtime/snapshot.ts";
export * from "./testing/coverage.ts";
export * from "./testing/graph-test.ts";
export { applyStubs, defineStubs, type StubEvent } from "./testing/stubs.ts";
