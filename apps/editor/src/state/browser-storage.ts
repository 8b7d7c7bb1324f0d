// What the editor keeps in the browser. Each project has its own entries, since many are served at one address.

let prefix = "rehearse:";

export function scopeStorageTo(id: string): void {
  prefix = `rehearse:${id}:`;
}

export function readStored<T>(name: string): T | undefined {
  try {
    return (JSON.parse(localStorage.getItem(prefix + name) ?? "null") as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined removes the entry. Gives false if the browser has no room, or allows no storage. */
export function writeStored(name: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(prefix + name);
    else localStorage.setItem(prefix + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storedNames(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(prefix + start))
      .map((name) => name.slice(prefix.length));
  } catch {
    return [];
  }
}
