import { setTimeout as sleep } from 'node:timers/promises';
import type { Position, Range } from 'vscode-languageserver';
import type { Wanted } from '../../engine/scoring/asking';
import type { Result } from '../../engine/scoring/checker';
import { perObject } from '../../engine/text/prose';
import { overlaps } from '../../engine/text/span';
import { BATCH, type LocalModel } from '../../host/local/local-model';
import type { Context } from '../context';

/** Nothing is asked until the user has not typed for this long. */
const PAUSE_MS = 400;
/** A long document shows what has been read so far this often. More answers at once would hold up a keystroke. */
const SHOW_EVERY_MS = 1000;

/** A result as an editor shows it. */
interface Shown {
  readonly uri: string;
  readonly result: Result;
  readonly offsetAt: (position: Position) => number;
  /** Has the document checked again, which brings it back here if it wants more. */
  readonly renew: () => void;
}

interface Waiting extends Shown {
  readonly since: number;
  left: readonly Wanted[];
}

export const backlogOf = perObject((context: Context) => new Backlog(context.workspace.model));

/** The questions that open documents wait for, which it puts to the encoder a few at a time, visible ones first. */
class Backlog {
  private readonly waiting = new Map<string, Waiting>();
  private visible = new Map<string, readonly Range[]>();
  private quietFrom = 0;
  private isWorking = false;

  constructor(private readonly model: LocalModel) {}

  /** Takes the place of what an earlier result of the document wanted. */
  follow(shown: Shown): void {
    const { uri, result } = shown;
    const since = this.waiting.get(uri)?.since ?? performance.now();
    this.drop(uri);
    if (!result.wanted.length) return;
    // What counts in a transcript is its latest turn.
    const left = result.snapshot.document.kind === 'transcript' ? result.wanted.toReversed() : result.wanted;
    this.waiting.set(uri, { ...shown, left, since });
    if (!this.isWorking) void this.work();
  }

  drop(uri: string): void {
    this.waiting.delete(uri);
  }

  noteTyping(): void {
    this.quietFrom = performance.now() + PAUSE_MS;
  }

  show(editors: readonly { uri: string; ranges: readonly Range[] }[]): void {
    this.visible = new Map();
    for (const { uri, ranges } of editors) this.visible.set(uri, [...(this.visible.get(uri) ?? []), ...ranges]);
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    while (this.waiting.size) {
      const pause = this.quietFrom - performance.now();
      await sleep(Math.max(0, pause));
      // A model that fails says so itself, and every document is then checked again.
      if (performance.now() >= this.quietFrom) await this.step().catch(() => this.waiting.clear());
    }
    this.isWorking = false;
  }

  private async step(): Promise<void> {
    const shown = [...this.visible.keys()].flatMap((uri) => this.waiting.get(uri) ?? []);
    const document = shown.find((one) => this.inSight(one).length) ?? shown[0] ?? [...this.waiting.values()].at(-1);
    if (!document) return;
    const inSight = this.inSight(document);
    const batch = (inSight.length ? inSight : document.left).slice(0, BATCH);
    await this.model.supply(batch.map(({ question }) => question));
    if (this.waiting.get(document.uri) !== document) return;

    document.left = document.left.filter(({ question }) => !this.model.ask(question));
    // These answers may lead to further questions about what is in sight, which must not wait for the rest.
    const isSightDone = inSight.length > 0 && !this.inSight(document).length;
    if (document.left.length && !isSightDone && performance.now() < document.since + SHOW_EVERY_MS) return;
    this.drop(document.uri);
    document.renew();
  }

  private inSight({ uri, offsetAt, left }: Waiting): Wanted[] {
    const spans = (this.visible.get(uri) ?? []).map(({ start, end }) => ({
      start: offsetAt(start),
      end: offsetAt(end),
    }));
    return spans.length ? left.filter(({ at }) => spans.some((span) => overlaps(span, at))) : [];
  }
}
