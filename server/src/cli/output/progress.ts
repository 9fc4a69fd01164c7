import { asText, display } from '../terminal';

const QUIET_MS = 500;
const REDRAW_MS = 80;
const BAR_WIDTH = 20;

/** A bar on standard error, for people only, and only once a run proves long. */
export class Progress {
  private done = -1;
  private nextDraw = performance.now() + QUIET_MS;
  private isShown = false;

  constructor(private readonly total: number) {}

  /** The work on a file begins. */
  advance(path: string): void {
    this.show(this.done + 1, display.pathOf(path));
  }

  show(done: number, label: string): void {
    this.done = done;
    const { stderr, env } = process;
    if (!stderr.isTTY || env.TERM === 'dumb' || performance.now() < this.nextDraw) return;
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * this.done) / this.total)).padEnd(BAR_WIDTH, '░');
    const count = `${bar} ${this.done}/${this.total} `;
    // A line that wrapped could not be cleared, and a character may be two columns wide.
    const room = Math.floor((stderr.columns - count.length - 1) / 2);
    this.clear();
    stderr.write(count + (room > 0 ? asText(label).slice(-room) : ''));
    this.isShown = true;
    this.nextDraw = performance.now() + REDRAW_MS;
  }

  clear(): void {
    if (!this.isShown) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
    this.isShown = false;
    this.nextDraw = 0;
  }
}
