import { repliesOf } from '../../engine/documents/document';
import type { RuleObservation } from '../../engine/rules/rule';
import { openingOf } from '../../engine/rules/sas/constraint-rule';
import type { Result, Snapshot } from '../../engine/scoring/checker';
import type { Finding } from '../../engine/scoring/findings';
import { seriesOf, type Series, type Step } from '../../engine/scoring/steps/steps';
import { lastAtOrBefore, type Span } from '../../engine/text/span';

/** A draft that is yet to be written, with the prompt and sources that it is held to. */
export interface Subject {
  /** The prompt's words. */
  readonly prompt: string;
  /** The front matter that names prompt and sources. */
  readonly head: string;
  /** The draft before its first word. */
  readonly empty: Snapshot;
  /** Checks the head with this text after it. */
  check(text: string): Promise<Result>;
}

/** A draft so far, checked. */
export interface Trial extends Series {
  /** The text, cut where its steps closed. */
  readonly parts: readonly string[];
  readonly result: Result;
  /** Whether it was judged as a finished text. */
  readonly isWhole: boolean;
  /** The first step that calls for a pause. */
  readonly grave?: Step;
  /** The part that a span starts in. */
  partAt(span: Span): number;
  /** Where a part starts in the file. */
  startOf(part: number): number;
}

/** What these find in half a text, the other half may mend: a missing section, three reasons of which one is given. */
const WAIT_FOR_THE_END = [
  ...['sas/missing-content', 'sas/structured-output', 'sas/intent', 'sas/length', 'sas/format', 'sas/language'],
  ...['rcs/wrong-count', 'rcs/wrong-total', 'rcs/wrong-shares', 'rcs/wrong-answer'],
  ...['form/cut-off', 'form/undefined-citation', 'form/uncited-reference'],
];

/** Checks a draft as it grows. */
export class Judge {
  private readonly waived = new Set<string>();
  private last?: { text: string; result: Result };

  constructor(private readonly subject: Subject) {}

  async trial(parts: readonly string[], isWhole = false): Promise<Trial> {
    const text = parts.join('');
    if (this.last?.text !== text) this.last = { text, result: await this.subject.check(text) };
    const { result } = this.last;
    const series = seriesOf(
      result,
      (fault) => !this.waived.has(fault.fingerprint) && (isWhole || !waits(fault, result)),
    );
    let end = this.subject.head.length;
    const starts = [end, ...parts.map((part) => (end += part.length))];
    return {
      ...series,
      parts,
      result,
      isWhole,
      grave: series.steps.find(({ level }) => level === 2),
      partAt: ({ start }) => Math.max(0, Math.min(parts.length - 1, lastAtOrBefore(starts, start, Number))),
      startOf: (part) => starts[part] ?? end,
    };
  }

  /** The user lets these stand. They stay findings, but stop the draft no more. */
  waive(faults: readonly Finding[]): void {
    for (const { fingerprint } of faults) this.waived.add(fingerprint);
  }
}

function waits({ rule, span, fix, measure }: RuleObservation, { snapshot }: Result): boolean {
  // A mark or a word that an instruction rules out is wrong whatever follows.
  if (fix && measure === 'context') return false;
  if (WAIT_FOR_THE_END.includes(rule)) return true;
  // A phrase that the whole reply lacks is shown on its opening.
  const [reply] = repliesOf(snapshot.document);
  const opening = rule === 'sas/wording' && reply ? openingOf(reply) : undefined;
  return opening?.start === span.start && opening.end === span.end;
}
