// Which documents belong together, so that a name declared in one of them can be used in the others.
import { type DocumentKey, splitKey } from "../documents/document.ts";
import { type JsonPath, valueAt } from "../documents/json.ts";
import type { Field, Fields, NameReach } from "../fields/field.ts";
import type { Manifest } from "../nodes/manifest.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import type { Project } from "./project.ts";
import { reachable } from "./references.ts";

function declaredBy(fields: Fields): [vocabulary: string, reach: NameReach][] {
  const within = (field: Field): [string, NameReach][] => [
    ...("declares" in field && field.declares && field.vocabulary
      ? [[field.vocabulary, field.declares] satisfies [string, NameReach]]
      : []),
    ...("item" in field ? within(field.item) : []),
    ...(field.kind === "record" ? declaredBy(field.fields) : []),
  ];
  return Object.values(fields).flatMap(within);
}

interface Declared {
  readonly reaches: ReadonlyMap<string, NameReach>;
  /** A game is a document that can name entities, as a scenario does its spawns. */
  readonly gameKinds: ReadonlySet<string>;
}

const declaredIn = new WeakMap<Manifest, Declared>();

function readManifest(manifest: Manifest): Declared {
  const { kinds, nodes } = manifest;
  const all = [...kinds.map(({ fields }) => fields), ...nodes.map(({ params }) => params)].flatMap(declaredBy);
  const games = kinds.filter(({ fields }) => declaredBy(fields).some(([vocabulary]) => vocabulary === "entity"));
  return {
    reaches: new Map([["node", "agent"], ["state", "game"], ...all]),
    gameKinds: new Set(games.map(({ kind }) => kind)),
  };
}

/** Documents that belong together, with the names that hold in them. */
export interface NameScope {
  readonly root: DocumentKey;
  readonly members: ReadonlySet<DocumentKey>;
  readonly mentions: readonly Mention[];
}

export class NameScopes {
  private readonly declared: Declared;
  private readonly held = new Map<DocumentKey, readonly Mention[]>();

  constructor(private readonly project: Project) {
    this.declared = declaredIn.get(project.manifest) ?? readManifest(project.manifest);
    declaredIn.set(project.manifest, this.declared);
  }

  /** Undefined for a vocabulary such as "event", whose words nothing declares. */
  reachOf(vocabulary: string): NameReach | undefined {
    return this.declared.reaches.get(vocabulary);
  }

  isGame(key: DocumentKey): boolean {
    return this.declared.gameKinds.has(splitKey(key).kind);
  }

  /** What a document has of its own, and what its bases have where it does not override them. */
  private withInherited<T extends { readonly path: JsonPath }>(
    key: DocumentKey,
    itemsOf: (key: DocumentKey) => readonly T[],
  ): readonly T[] {
    const { project } = this;
    if (!project.kinds.get(splitKey(key).kind)?.inherits) return itemsOf(key);
    const line = [...reachable([key], (heir) => [project.baseOf(heir)])];
    return line.flatMap((each, depth) => {
      const heirs = line.slice(0, depth).map((heir) => project.documents.get(heir));
      const survives = ({ path }: T): boolean =>
        valueAt(project.inherited(key), path) !== undefined && heirs.every((heir) => valueAt(heir, path) === undefined);
      return depth === 0 ? itemsOf(each) : itemsOf(each).filter(survives);
    });
  }

  /** The mentions of declared vocabularies that hold in a document. */
  mentionsOf(key: DocumentKey): readonly Mention[] {
    const mentions =
      this.held.get(key) ??
      this.withInherited(key, (each) => mentionsIn(this.project, each)).filter(({ vocabulary }) =>
        this.reachOf(vocabulary),
      );
    this.held.set(key, mentions);
    return mentions;
  }

  private membersOf(root: DocumentKey, reach: NameReach): ReadonlySet<DocumentKey> {
    if (reach === "agent") return this.project.joinedBy(root);
    return reachable([root], (key) =>
      this.withInherited(key, this.project.referencesFrom).map(({ to, role }) =>
        role === "inherits" || role === "quotes" || role === "apart" ? undefined : to,
      ),
    );
  }

  private scopeOf(root: DocumentKey, reach: NameReach): NameScope {
    const members = this.membersOf(root, reach);
    const mentions = [...members].flatMap((key) => this.mentionsOf(key));
    return { root, members, mentions: mentions.filter(({ vocabulary }) => this.reachOf(vocabulary) === reach) };
  }

  /** The scopes to which nothing is added when they run: each game, or each document that runs graphs. */
  whole(reach: NameReach, among: Iterable<DocumentKey> = this.project.documents.keys()): NameScope[] {
    const isRoot = (key: DocumentKey): boolean => (reach === "game" ? this.isGame(key) : !this.project.isGraph(key));
    return [...among].filter(isRoot).map((root) => this.scopeOf(root, reach));
  }

  /** Those, and the scopes of work in progress, such as an actor with its controls that no game uses yet. */
  all(reach: NameReach): NameScope[] {
    const whole = this.whole(reach);
    const covered = new Set(whole.flatMap(({ members }) => [...members]));
    const loose = [...this.project.documents.keys()].filter((key) => !covered.has(key));
    return [...whole, ...loose.map((root) => this.scopeOf(root, reach))];
  }
}

/** The names of a vocabulary that are declared in the documents which belong with this one. */
export function declaredNames(project: Project, key: DocumentKey, vocabulary: string): Set<string> {
  const scopes = new NameScopes(project);
  const reach = scopes.reachOf(vocabulary);
  const around = reach ? scopes.all(reach).filter(({ members }) => members.has(key)) : [];
  const mentions = around.flatMap((scope) => scope.mentions);
  return new Set(mentions.filter((each) => each.declares && each.vocabulary === vocabulary).map(({ text }) => text));
}
