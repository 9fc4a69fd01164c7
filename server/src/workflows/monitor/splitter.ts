import { withoutDirectives } from '../../engine/documents/directives';
import { MarkdownReader } from '../../engine/documents/markdown/reader';
import { stretchesOf, type Stretch } from '../../engine/scoring/steps/stretches';
import { endingOf } from '../../engine/text/form/leftovers';
import { afterThoughts, closingAt, mayEndStep, settledPartOf } from '../../engine/text/steps/arrival';

/** One step as the model wrote it. */
export interface Written {
  /** With the spaces before it. */
  readonly text: string;
  /** The spaces after it, as far as they have come. */
  readonly gap: string;
  /** The reply ends with it. */
  readonly isLast: boolean;
  /** The model was unsure of several of its tokens in a row. */
  readonly isHesitant: boolean;
}

/** A step is known to have closed within this many characters after its stop. */
const LOOK_BACK = 64;
const UNSURE = { tokens: 3, logProbability: Math.log(0.2) };

/** Parts a reply into steps while it arrives. */
export class StepSplitter {
  private readonly reader = new MarkdownReader();
  private raw = '';
  /** How much of the reply has been handed out, and how much has been looked at. */
  private taken = 0;
  private seen = 0;
  private unsure = 0;
  /** Where runs of unsure tokens end, in the reply. */
  private readonly hesitations: number[] = [];

  add(piece: string, logProbabilities: readonly number[] = []): void {
    this.raw += piece;
    for (const value of logProbabilities) {
      this.unsure = value < UNSURE.logProbability ? this.unsure + 1 : 0;
      if (this.unsure === UNSURE.tokens) this.hesitations.push(afterThoughts(this.raw).trimEnd().length);
    }
  }

  /** The steps that have closed since the last call. Of a reply that broke off, a finished last sentence is one. */
  closed(state: 'arriving' | 'broken' | 'whole'): Written[] {
    const reply = afterThoughts(this.raw);
    const fresh = reply.slice(Math.max(this.taken, this.seen - LOOK_BACK));
    this.seen = reply.length;
    if (state === 'arriving' && !mayEndStep(fresh)) return [];

    const text = state === 'whole' ? reply : settledPartOf(reply);
    const file = { path: '', text };
    const stretches = stretchesOf(this.reader.read({ role: 'assistant', file, text, locate: (span) => span }));
    const ends = stretches.flatMap((stretch, index) => {
      if (stretch.span.end <= this.taken) return [];
      const { end, by } = closingAt(text, stretch.span.end);
      const isCutOffAfter = state === 'broken' && end < reply.length;
      return index < stretches.length - 1 || hasClosed(stretch, by, isCutOffAfter) ? end : [];
    });
    const last = reply.trimEnd().length;
    return [...ends, ...(state === 'whole' ? [last] : [])].flatMap((end) =>
      end > this.taken ? this.take(reply, end, state === 'whole' && end === last) : [],
    );
  }

  private take(reply: string, end: number, isLast: boolean): Written {
    const [start, rest] = [this.taken, reply.slice(end)];
    this.taken = end;
    return {
      text: withoutDirectives(reply.slice(start, end)),
      gap: rest.slice(0, rest.length - rest.trimStart().length),
      isLast,
      isHesitant: this.hesitations.some((at) => start < at && at <= end),
    };
  }
}

/** Whether the last step so far has closed, though no other has begun. An item or a code block may always go on. */
function hasClosed(
  { kind, sentences }: Stretch,
  by: ReturnType<typeof closingAt>['by'],
  isCutOffAfter: boolean,
): boolean {
  if (by === 'mark') return true;
  if (kind === 'row') return by !== undefined;
  const last = sentences.at(-1);
  const isFinished = last !== undefined && endingOf(last.prose) === 'closed';
  if (isCutOffAfter && isFinished) return true;
  return kind === 'sentence' && (by === 'blank line' || (by === 'line end' && isFinished));
}
