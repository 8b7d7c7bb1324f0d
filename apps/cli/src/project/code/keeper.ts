import { CODE_SUFFIX } from "@rehearse/api";
import { messageOf, PROJECT_ROUTES, type ProjectCode } from "@rehearse/bt-core";
import type { ProjectFolder } from "../folder.ts";
import { digest } from "../stored-file.ts";
import { isCodePath, loadCode, NO_CODE } from "./load.ts";

/** A page may still ask for a version that has just been replaced. */
const VERSIONS_KEPT = 8;

/** Keeps a served project's code bundled, and its last good version at hand. */
export class CodeKeeper {
  current: ProjectCode = { url: "", diagnostics: [] };
  /** By URL. */
  readonly modules = new Map<string, string>();
  private sources: readonly string[] = [];
  /** Settles once what has been noticed so far is bundled. */
  idle: Promise<void> = Promise.resolve();
  private isQueued = false;

  /** `changed` hears of each new state, with the files that are to be watched. */
  constructor(
    private readonly folder: ProjectFolder,
    private readonly changed: (code: ProjectCode, sources: readonly string[]) => void,
  ) {}

  /** Hears of any file, by its whole path. While there are mistakes, any new script may be the mend. */
  notice(file: string): void {
    const mayMend = this.current.diagnostics.length > 0 && /\.[cm]?[jt]sx?$/.test(file);
    if (mayMend || isCodePath(file) || this.sources.includes(file)) void this.refresh();
  }

  refresh(): Promise<void> {
    if (!this.isQueued) this.idle = this.idle.then(() => this.load());
    this.isQueued = true;
    return this.idle;
  }

  private async load(): Promise<void> {
    this.isQueued = false;
    const { text, diagnostics, sources } = await loadCode(this.folder).catch((error: unknown) => {
      const message = `The project's code cannot be bundled: ${messageOf(error)}`;
      return { ...NO_CODE, diagnostics: [{ severity: "error" as const, file: ".", message }] };
    });
    const fresh = text && PROJECT_ROUTES.code + digest(text) + CODE_SUFFIX;
    if (fresh) {
      this.modules.delete(fresh);
      this.modules.set(fresh, text);
    }
    for (const old of [...this.modules.keys()].slice(0, -VERSIONS_KEPT)) this.modules.delete(old);
    const next = { url: diagnostics.length > 0 ? this.current.url : fresh, diagnostics };
    const isNews = JSON.stringify([next, sources]) !== JSON.stringify([this.current, this.sources]);
    [this.current, this.sources] = [next, sources];
    if (isNews) this.changed(next, sources);
  }
}
