const [FREE, TAKEN] = [0, 1];

/** Hands out the files of a run, each once, to whichever thread asks first. Each thread has its own, on the same memory. */
export class Claims {
  private readonly states: Int8Array;
  private cursor = 0;

  constructor(readonly memory: SharedArrayBuffer) {
    this.states = new Int8Array(memory);
  }

  take(index: number): boolean {
    return Atomics.compareExchange(this.states, index, FREE, TAKEN) === FREE;
  }

  /** The first file that no thread has taken. */
  takeNext(): number | undefined {
    while (this.cursor < this.states.length) if (this.take(this.cursor++)) return this.cursor - 1;
    return undefined;
  }
}
