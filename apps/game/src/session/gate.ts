import { CodeNeeded, loadCode } from "@rehearse/api";
import { loadPhysics, PhysicsNeeded } from "@rehearse/gameplay";

/** Holds back work that needs the physics engine or the project's code, and all work after it, until that has loaded. */
export class Gate {
  private waiting: (() => void)[] | undefined;

  /** `resume` runs each piece of work that has waited. `fail` hears that the first cannot be done. */
  constructor(
    private readonly resume: (work: () => void) => void,
    private readonly fail: (message: string) => void,
  ) {}

  get isLoading(): boolean {
    return this.waiting !== undefined;
  }

  /** Work that throws PhysicsNeeded or CodeNeeded is run again, so it must have changed nothing by then. */
  pass(work: () => void): void {
    if (this.waiting) {
      this.waiting.push(work);
      return;
    }
    try {
      work();
    } catch (thrown) {
      const isCode = thrown instanceof CodeNeeded;
      if (!isCode && !(thrown instanceof PhysicsNeeded)) throw thrown;
      this.waiting = [work];
      (isCode ? loadCode(thrown.url) : loadPhysics()).then(
        () => this.release(),
        ({ message }: Error) =>
          this.release(`The ${isCode ? "project's code" : "physics engine"} cannot be loaded: ${message}`),
      );
    }
  }

  private release(error?: string): void {
    const { waiting = [] } = this;
    this.waiting = undefined;
    if (error) this.fail(error);
    for (const work of waiting.slice(error ? 1 : 0)) this.resume(work);
  }
}
