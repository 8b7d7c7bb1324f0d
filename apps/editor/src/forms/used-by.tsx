import type { ReactNode } from "react";
import type { Form } from "../fields/model/slot.ts";
import { Uses } from "../fields/parts/uses.tsx";

export function UsedBy({ form: { project, key } }: { readonly form: Form }): ReactNode {
  const uses = project.referencesTo(key);
  return (
    <section className="used-by">
      <h3>Used by</h3>
      {uses.length > 0 ? <Uses project={project} uses={uses} /> : <p className="soft">No other document uses it.</p>}
    </section>
  );
}
