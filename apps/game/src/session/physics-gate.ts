import { loadPhysics, PhysicsNeeded } from "@rehearse/gameplay";

/** Holds back work that needs the physics engine, and all work after it, until that has loaded. */
export class PhysicsGate {
  private waiting: (() => void)[] | undefined;

  /** `resume` runs each piece of work that has waited. `fail` hears that the first cannot be done. */
  constructor(
    private readonly resume: (work: () => void) => void,
    private readonly fail: (error: Error) => void,
  ) {}

  get isLoading(): boolean {
    return this.waiting !== undefined;
  }

  /** Work that throws PhysicsNeeded is run again, so it must have changed nothing by then. */
  pass(work: () => void): void {
    if (this.waiting) {
      this.waiting.push(work);
      return;
    }
    try {
      work();
    } catch (thrown) {
      if (!(thrown instanceof PhysicsNeeded)) throw thrown;
      this.waiting = [work];
      loadPhysics().then(
        () => this.release(),
        (error) => this.release(error),
      );
    }
  }

  private release(error?: Error): void {
    const { waiting = [] } = this;
    this.waiting = undefined;
    if (error) this.fail(error);
    for (const work of waiting.slice(error ? 1 : 0)) this.resume(work);
  }
}
