import { splitKey } from "@rehearse/bt-core";
import { type ReactNode, useState } from "react";
import type { Template } from "./templates.ts";

interface Props {
  readonly templates: readonly Template[];
  readonly initial: Template | undefined;
  readonly onPick: (template: Template | undefined) => void;
}

/** Picks what a new document starts with. */
export function TemplatePicker({ templates, initial, onPick }: Props): ReactNode {
  const [picked, setPicked] = useState(initial);
  const pick = (key: string): void => {
    const template = templates.find((each) => each.key === key);
    setPicked(template);
    onPick(template);
  };
  const kinds = [...new Set(picked?.brings.map((key) => splitKey(key).kind))];
  return (
    <>
      <label className="dialog-field">
        <span className="soft">Template</span>
        <select className="input" value={picked?.key ?? ""} onChange={({ target }) => pick(target.value)}>
          <option value="">Blank</option>
          {templates.map(({ key, title }) => (
            <option key={key} value={key}>
              {title}
            </option>
          ))}
        </select>
      </label>
      {picked && (
        <p className="soft" role="status">
          {picked.help} {kinds.length > 0 && `It comes with its own ${new Intl.ListFormat("en-GB").format(kinds)}.`}
        </p>
      )}
    </>
  );
}
