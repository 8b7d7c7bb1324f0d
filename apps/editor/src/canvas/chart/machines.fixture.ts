import { graphFrom } from "../graphs.fixture.ts";
import { treeOf } from "../trees.fixture.ts";

/**
 * A machine from an outline as `treeOf` reads it, in which a capitalised id is a state of that name and "go>Air" is a
 * transition to Air on the event "go". The root is "top".
 */
export function machineOf(outline, patches = {}, more = {}) {
  const implied = {};
  const text = outline
    .replace(/(\w+)>(\w+)/g, (_, id, to) => {
      implied[id] = { params: { event: id, to } };
      return `${id}:eventTransition`;
    })
    .replace(/(?<![:\w])([A-Z]\w*)(:\w+)?/g, (_, id, type = ":state") => {
      implied[id] = { name: id };
      return id + type;
    });
  for (const [id, patch] of Object.entries(patches)) implied[id] = { ...implied[id], ...patch };
  return treeOf(`top:machine(${text})`, implied, { kind: "machine", ...more });
}

export function chartFrom(...outline) {
  return graphFrom(machineOf(...outline));
}

/** The outline of a machine below its root: states by name, transitions as "event>Target", and other nodes by id. */
export function sketchOf({ root, nodes }) {
  const show = (id) => {
    const { type, name, params = {}, children } = nodes[id];
    const own = name ?? params.event ?? (/-\w{4}$/.test(id) ? `+${type}` : id);
    const target = params.to === undefined ? "" : `>${nodes[params.to]?.name ?? "?"}`;
    return own + target + (children ? `(${children.map(show).join(" ")})` : "");
  };
  return (nodes[root].children ?? []).map(show).join(" ");
}
