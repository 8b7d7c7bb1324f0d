// What the editor keeps in the browser. Each project has its own entries, since many are served at one address.

let prefix = "rehearse:";

export function scopeStorageTo(id: string): void {
  prefix = `rehearse:${id}:`;
}

let storage = (): Pick<Storage, "getItem" | "setItem" | "removeItem"> => localStorage;
let names = (): string[] => Object.keys(localStorage);

/** From now on nothing is read from the browser or left in it. */
export function keepStorageInMemory(): void {
  const entries = new Map<string, string>();
  names = () => [...entries.keys()];
  storage = () => ({
    getItem: (name) => entries.get(name) ?? null,
    setItem: (name, value) => void entries.set(name, value),
    removeItem: (name) => void entries.delete(name),
  });
}

function read<T>(fullName: string): T | undefined {
  try {
    return (JSON.parse(storage().getItem(fullName) ?? "null") as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

function write(fullName: string, value: unknown): boolean {
  try {
    if (value === undefined) storage().removeItem(fullName);
    else storage().setItem(fullName, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function readStored<T>(name: string): T | undefined {
  return read(prefix + name);
}

/** Undefined removes the entry. Gives false if the browser has no room, or allows no storage. */
export function writeStored(name: string, value: unknown): boolean {
  return write(prefix + name, value);
}

/** A preference holds for every project at this address. */
export function readPreference<T>(name: string): T | undefined {
  return read(`rehearse-${name}`);
}

export function writePreference(name: string, value: unknown): void {
  write(`rehearse-${name}`, value);
}

export function storedNames(start: string): string[] {
  try {
    return names()
      .filter((name) => name.startsWith(prefix + start))
      .map((name) => name.slice(prefix.length));
  } catch {
    return [];
  }
}
