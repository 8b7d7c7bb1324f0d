import {
  type Document,
  isList,
  type Json,
  objectOr,
  own,
  STATUSES,
  type Status,
  type StepOutcome,
} from "@rehearse/bt-core";
import { Check, Minus, Play, Plus, Square, StepForward, Trash2, X } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import type { Form } from "../fields/model/slot.ts";
import { setValue } from "../state/edits.ts";
import { openDocument } from "../state/view-store.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { accepted, type Leaf, leavesOf, outcomesOf, stepsOf } from "./graph-test-rows.ts";
import "./testing.css";

const ICONS = { success: Check, failure: X, running: Play, halted: Square };

function Result({
  status,
  children,
}: {
  readonly status: keyof typeof ICONS;
  readonly children?: ReactNode;
}): ReactNode {
  const Icon = ICONS[status];
  return (
    <span className="result" data-result={status} title={status}>
      <Icon role="img" aria-label={status} aria-hidden={false} />
      {children}
    </span>
  );
}

function StubRow({
  form,
  leaf: { stub, label, isCondition },
  stored,
}: {
  form: Form;
  leaf: Leaf;
  stored: Json | undefined;
}): ReactNode {
  const results = isList(stored) ? stored : [];
  const put = (next: readonly Json[]): void =>
    setValue(form.key, ["stubs", stub], next.length > 0 ? next : undefined, `stub ${label}`);
  return (
    <tr>
      <th scope="row">
        <label>
          <input
            type="checkbox"
            checked={stored !== undefined}
            onChange={({ target }) => put(target.checked ? [isCondition ? "failure" : "running"] : [])}
          />
          {label}
        </label>
      </th>
      <td>
        <div className="results">
          {[...results.entries()].map(([index, result]) => (
            <select
              key={index}
              className="input"
              aria-label={`${label}, tick ${index + 1}`}
              value={String(result)}
              onChange={({ target }) => put(results.with(index, target.value))}
            >
              {STATUSES.map((status) => (
                <option key={status}>{status}</option>
              ))}
            </select>
          ))}
          {results.length > 0 && (
            <IconButton
              icon={Plus}
              label={`Add a result to ${label}`}
              onClick={() => put([...results, results.at(-1) as Json])}
            />
          )}
          {results.length > 1 && (
            <IconButton
              icon={Minus}
              label={`Remove the last result of ${label}`}
              onClick={() => put(results.slice(0, -1))}
            />
          )}
          {stored === undefined && <span className="soft">runs as it is</span>}
        </div>
      </td>
    </tr>
  );
}

function givenInWords(step: Json | undefined): string {
  const { set, send, inputs, times } = objectOr(step);
  return [
    ...Object.entries(objectOr(set)).map(([name, value]) => `${name} = ${JSON.stringify(value)}`),
    ...(isList(send) ? send : []).map((event) => `send ${event}`),
    ...Object.entries(objectOr(inputs)).map(([action, state]) => `${action} ${state}`),
    ...(times ? [`× ${times}`] : []),
  ].join(", ");
}

function Happened({
  outcome,
  labels,
}: {
  readonly outcome: StepOutcome | undefined;
  readonly labels: ReadonlyMap<string, string>;
}): ReactNode {
  return (
    <>
      <td>{outcome && <Result status={outcome.status}>{outcome.status}</Result>}</td>
      <td>
        <div className="results">
          {[...(outcome?.events ?? []).entries()].map(([index, [, stub, status]]) => (
            <Result key={index} status={(status as Status | undefined) ?? "halted"}>
              {labels.get(stub) ?? stub}
            </Result>
          ))}
          {outcome && outcome.states.length > 0 && <span className="soft">in {outcome.states.join(", ")}</span>}
        </div>
      </td>
    </>
  );
}

/** Stub the leaves, step, and accept what happens as what is expected. */
export function GraphTestTable({ form }: { readonly form: Form }): ReactNode {
  const { project, key } = form;
  const test = project.documents.get(key) as Document;
  const graph = project.resolve("graph", test.graph);
  const [further, setFurther] = useState(0);
  const { outcomes, fault } = useMemo(() => outcomesOf(project, test, further), [project, test, further]);
  if (graph === undefined) return null;
  const [stubs, steps] = [objectOr(test.stubs), stepsOf(test)];
  const leaves = leavesOf(project, graph, stubs);
  const labels = new Map(leaves.map(({ stub, label }) => [stub, label]));
  const acceptUpTo = (last: number, only = false): void => {
    const next = Array.from({ length: Math.max(steps.length, last + 1) }, (_, index) => {
      const outcome = index === last || (!only && index >= steps.length) ? outcomes[index] : undefined;
      return outcome ? accepted(steps[index], outcome, Object.keys(stubs).length > 0) : (steps[index] as Json);
    });
    setValue(key, ["steps"], next, "accept a result");
    setFurther(further - (next.length - steps.length));
  };
  return (
    <div className="graph-test">
      <table aria-label="Steps and their results">
        <thead>
          <tr>
            <th>Step</th>
            <th>Root</th>
            <th>What happens</th>
            <th>Expected</th>
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: steps.length + further }, (_, index) => index).map((index) => {
            const [outcome, isPending] = [outcomes[index], objectOr(steps[index]).status === undefined];
            const misfit = isPending ? undefined : outcome?.misfit?.replace(/^[^:]*: /, "");
            return (
              <tr key={index} data-pending={isPending || undefined}>
                <th scope="row">
                  <button
                    type="button"
                    className="crumb"
                    title="Give it values, events or inputs"
                    disabled={index >= steps.length}
                    onClick={() => openDocument(key, { path: ["steps", index, "set"] })}
                  >
                    {index + 1} {givenInWords(steps[index])}
                  </button>
                </th>
                <Happened outcome={outcome} labels={labels} />
                <td>
                  <div className="results">
                    {outcome && !isPending && !misfit && <span className="tone-success">As expected</span>}
                    {misfit && <span className="tone-error">Differs: {misfit}</span>}
                    {outcome && (isPending || misfit) && (
                      <Button
                        aria-label={`Accept step ${index + 1}`}
                        onClick={() => acceptUpTo(index, index < steps.length)}
                      >
                        Accept
                      </Button>
                    )}
                    {index === steps.length - 1 && further === 0 && (
                      <IconButton
                        icon={Trash2}
                        label="Remove the last step"
                        onClick={() => setValue(key, ["steps"], steps.slice(0, -1), "remove a step")}
                      />
                    )}
                  </div>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {fault && (
        <p className="tone-error" role="status" aria-label="Why it stops">
          {fault}
        </p>
      )}
      <div className="results">
        <Button onClick={() => setFurther(further + 1)}>
          <StepForward /> Step
        </Button>
        {steps.length + further === 0 && (
          <span className="soft">Stub the leaves below, step, and accept what happens.</span>
        )}
        {further > 0 && <Button onClick={() => setFurther(0)}>Drop what is not accepted</Button>}
      </div>
      <table aria-label="Stubs of the leaves">
        <thead>
          <tr>
            <th>Stub</th>
            <th>Gives, on each of its ticks. The last repeats</th>
          </tr>
        </thead>
        <tbody>
          {leaves.map((leaf) => (
            <StubRow key={leaf.stub} form={form} leaf={leaf} stored={own(stubs, leaf.stub)} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
