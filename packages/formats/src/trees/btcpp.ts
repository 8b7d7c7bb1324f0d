// BehaviorTree.CPP and Groot XML, formats 3 and 4, and Groot projects.

import { type DeclaredFamily, type Json, nameFault, quote } from "@rehearse/bt-core";
import { type Imported, ImportRefusal, pathBeside, readText, type Source, stemOf } from "../source.ts";
import { readXml, type Tag } from "../xml.ts";
import { BUILT_IN, SCRIPTED, type Take } from "./btcpp-nodes.ts";
import { Forest, kept, type Meaning, type TreeDraft } from "./forest.ts";

const MOST_FILES = 1000;
const CALLS = ["SubTree", "SubTreePlus"];
const SHARING = ["_autoremap", "__autoremap", "__shared_blackboard"];
const FAMILIES = new Map<string, DeclaredFamily>([
  ["Action", "action"],
  ["Condition", "condition"],
  ["Decorator", "decorator"],
  ["Control", "composite"],
]);

interface Body {
  readonly tag: Tag;
  readonly tree: TreeDraft;
  readonly isFormat4: boolean;
}

/** The key that a port's value such as {goal} names. {=} is the port's own name. */
function keyIn(port: string, text: string): string | undefined {
  const key = /^\s*\$?\{([^{}]+)\}\s*$/.exec(text)?.[1];
  return key === "=" ? port : key;
}

/** XML has only text. A value becomes a number or a truth only if it would be written the same again, but for zeros. */
function literalOf(text: string): Json {
  if (text === "true" || text === "false") return text === "true";
  return /^-?(0|[1-9]\d{0,8})(\.\d{1,6})?$/.test(text) ? Number(text) : text;
}

function* below(tag: Tag): Generator<Tag> {
  for (const stack = [...tag.children]; stack.length > 0; ) {
    const next = stack.pop() as Tag;
    yield next;
    for (const child of next.children) stack.push(child);
  }
}

class Reader {
  readonly forest: Forest;
  private readonly files = new Set<string>();
  private readonly bodies: Body[] = [];
  private readonly trees = new Map<string, TreeDraft>();
  private readonly modelled = new Set<string>();
  /** The trees that some call gives a blackboard of their own. */
  private readonly apart = new Set<TreeDraft>();

  constructor(private readonly source: Source) {
    this.forest = new Forest(source.path);
  }

  private model({ name, attributes, children }: Tag): void {
    const [id, family] = [attributes.get("ID"), FAMILIES.get(name)];
    if (!id || !family || BUILT_IN.has(id)) return;
    const ports = children.flatMap((port) => {
      const [label, fallback] = [port.attributes.get("name"), port.attributes.get("default")];
      const about = [
        /^(out|inout|bidirectional)/.test(port.name) && "Output.",
        port.text,
        port.attributes.has("type") && `(${port.attributes.get("type")})`,
      ];
      return label
        ? [
            [
              label,
              {
                help: about.filter(Boolean).join(" ") || undefined,
                default: fallback ? literalOf(fallback) : undefined,
              },
            ] as const,
          ]
        : [];
    });
    this.modelled.add(id);
    this.forest.describe(id, {
      family,
      help: children.find((child) => child.name === "description")?.text,
      params: new Map(ports),
    });
  }

  private include(from: string, { attributes, line }: Tag): void {
    const named = attributes.get("path") ?? "";
    const path = pathBeside(from, named);
    if (this.files.has(path)) return;
    const text = readText(this.source, path);
    if (text !== undefined) this.gather(path, text);
    else this.forest.warn(from, `The included file ${quote(named)} is missing, and so are its trees.`, line);
  }

  gather(path: string, text: string): void {
    const { forest } = this;
    const root = readXml(path, text);
    if (root.name !== "root")
      throw new ImportRefusal(
        path,
        `It is XML, but of no behaviour tree: its top element is <${root.name}>, and not <root>.`,
      );
    if (this.files.add(path).size > MOST_FILES)
      throw new ImportRefusal(path, `It is over the limit of ${MOST_FILES} included files.`);
    if (/<!ENTITY/.test(text))
      forest.warn(path, "It defines XML entities, which are not expanded. Their names stay as text.");
    for (const tag of root.children) {
      if (tag.name === "include") this.include(path, tag);
      else if (tag.name === "TreeNodesModel") for (const entry of tag.children) this.model(entry);
      else if (tag.name === "BehaviorTree") {
        const id = tag.attributes.get("ID") || stemOf(path);
        const tree = forest.plant(id, path);
        if (root.attributes.get("main_tree_to_execute") === id && path === this.source.path)
          tree.notes.push("The main tree of its file.");
        if (!this.trees.has(id)) this.trees.set(id, tree);
        this.bodies.push({ tag, tree, isFormat4: root.attributes.get("BTCPP_format") === "4" });
      } else forest.warn(path, `The element <${tag.name}> is no part of the format, and is left out.`, tag.line);
    }
  }

  private typeOf({ name, attributes }: Tag): string {
    return ((FAMILIES.has(name) || CALLS.includes(name)) && attributes.get("ID")) || name;
  }

  /** Format 3 also calls a tree by its bare id. */
  private calleeOf(tag: Tag): TreeDraft | undefined {
    const type = this.typeOf(tag);
    const isBare =
      !FAMILIES.has(tag.name) && !this.modelled.has(type) && !BUILT_IN.has(type) && tag.children.length === 0;
    return CALLS.includes(tag.name) || isBare ? this.trees.get(type) : undefined;
  }

  private portsOf(tag: Tag): Map<string, string> {
    const isOwn = (name: string): boolean =>
      name === "name" || name.startsWith("_") || (name === "ID" && this.typeOf(tag) !== tag.name);
    return new Map([...tag.attributes].filter(([name]) => !isOwn(name)));
  }

  /** In format 3, a plain SubTree's ports name keys without braces. */
  private argumentsOf(tag: Tag, { isFormat4 }: Body): Map<string, string> {
    const areKeys = !isFormat4 && tag.name !== "SubTreePlus";
    return new Map(
      Array.from(this.portsOf(tag), ([port, text]) => [port, areKeys && !keyIn(port, text) ? `{${text}}` : text]),
    );
  }

  private valueOf(tree: TreeDraft, port: string, text: string, losses: string[]): Json | undefined {
    const key = keyIn(port, text);
    const reading = key === undefined ? undefined : tree.reading(key);
    if (key !== undefined && !reading)
      losses.push(`${port}=${quote(text)} stays text, since a key cannot have that name here.`);
    return reading;
  }

  private call(tag: Tag, body: Body, callee: TreeDraft): Meaning {
    const { tree } = body;
    const losses: string[] = [];
    const shares = SHARING.some((name) => /^(true|1)$/i.test(tag.attributes.get(name) ?? ""));
    const given = this.argumentsOf(tag, body);
    const args = new Map<string, Json | undefined>(
      shares ? [...callee.parameters].filter((name) => !given.has(name)).map((name) => [name, tree.reading(name)]) : [],
    );
    for (const [port, text] of given) {
      if (callee.parameters.has(port)) args.set(port, this.valueOf(tree, port, text, losses) ?? text);
      else losses.push(kept(port, text));
    }
    if (!shares) this.apart.add(callee);
    return {
      type: "subtree",
      params: { tree: callee.id, args: args.size > 0 ? Object.fromEntries(args) : undefined },
      losses,
    };
  }

  private setting(tree: TreeDraft, take: Take): Meaning | undefined {
    const [target = "", value = ""] = [take("output_key"), take("value")];
    const key = keyIn("output_key", target) ?? target;
    const losses: string[] = [];
    if (tree.parameters.has(key) || !tree.reading(key)) return undefined;
    return { type: "setValue", params: { key, value: this.valueOf(tree, "value", value, losses) ?? value }, losses };
  }

  private meaningOf(tag: Tag, body: Body): Meaning {
    const { tree } = body;
    const [type, callee, ports] = [this.typeOf(tag), this.calleeOf(tag), this.portsOf(tag)];
    if (callee) return this.call(tag, body, callee);
    const left = new Map(ports);
    const take: Take = (...names) => {
      const name = names.find((each) => left.has(each)) ?? "";
      left.delete(name);
      return ports.get(name);
    };
    const isCall = CALLS.includes(tag.name);
    const mapped = isCall
      ? undefined
      : type === "SetBlackboard"
        ? this.setting(tree, take)
        : BUILT_IN.get(type)?.(take, tag.children.length);
    if (mapped)
      return {
        ...mapped,
        losses: [...(mapped.losses ?? []), ...Array.from(left, ([name, value]) => kept(name, value))],
      };
    const losses = [
      isCall && `The subtree ${quote(type)} is missing, so a declared type stands for it.`,
      !isCall &&
        (BUILT_IN.has(type) || type === "SetBlackboard") &&
        "With these ports it has no equivalent, so it is a declared type.",
      SCRIPTED.has(type) && "Its script is kept as text, and does not run.",
    ].filter((loss) => loss !== false);
    const params = Array.from(ports, ([port, text]) => [
      port,
      this.valueOf(tree, port, text, losses) ?? literalOf(text),
    ]);
    this.forest.describe(type, { family: FAMILIES.get(tag.name) });
    return this.forest.declare(type, Object.fromEntries(params), tag.children.length, ...losses);
  }

  private node(tag: Tag, body: Body, depth: number): string {
    const { attributes, line } = tag;
    const id = body.tree.mint(this.typeOf(tag), depth);
    const meaning = this.meaningOf(tag, body);
    const scripts = [...attributes].filter(
      ([name, text]) => name.startsWith("_") && text !== "" && ![...SHARING, "_description"].includes(name),
    );
    return body.tree.add(id, {
      ...meaning,
      losses: [...(meaning.losses ?? []), ...scripts.map(([name, text]) => kept(name, text))],
      name: attributes.get("name"),
      note: [attributes.get("_description"), tag.remark].filter(Boolean).join("\n"),
      children: tag.children.map((child) => this.node(child, body, depth + 1)),
      line,
    });
  }

  convert(): void {
    const { bodies } = this;
    for (const body of bodies)
      for (const tag of below(body.tag))
        for (const port of this.calleeOf(tag) ? this.portsOf(tag).keys() : [])
          if (nameFault(port, [""]) === undefined) this.calleeOf(tag)?.parameters.add(port);
    for (const body of bodies) {
      const { tag, tree } = body;
      [tree.root] = tag.children.map((child) => this.node(child, body, 1));
      if (tag.remark) tree.notes.push(tag.remark);
      for (const [name, text] of tag.attributes) if (name !== "ID" && text !== "") tree.notes.push(`${name}: ${text}`);
    }
    for (const callee of this.apart)
      if (callee.keys.size > 0)
        callee.lose(`An agent has one blackboard, so its callers also see ${[...callee.keys].map(quote).join(", ")}.`);
  }
}

export function importBtcpp(source: Source, text: string): Imported {
  const reader = new Reader(source);
  reader.gather(source.path, text);
  reader.convert();
  return reader.forest.finish("BehaviorTree.CPP XML");
}
