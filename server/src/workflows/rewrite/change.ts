import type { Verdict } from '../../../../shared/src/report';
import type { Block, Sentence } from '../../engine/documents/document';
import { placeIn, type RuleObservation } from '../../engine/rules/rule';
import type { Result } from '../../engine/scoring/checker';
import type { Finding } from '../../engine/scoring/findings';
import { contains, cover, overlaps, type Span } from '../../engine/text/span';
import { touched } from './regions';
import { replyIn } from './subject';

/** A candidate beside the text that it would replace. */
export interface Change {
  readonly before: Side;
  readonly after: Side;
  /** The findings that must go. Spans are in `before`. */
  readonly targets: readonly Finding[];
}

/** The rewritten stretch in one version of the text. */
export class Side {
  readonly sentences: readonly Sentence[];
  readonly blocks: readonly Block[];
  private readonly verdicts: ReadonlyMap<Sentence, Verdict>;
  private readonly held: readonly RuleObservation[];

  constructor(
    readonly result: Result,
    readonly span: Span,
  ) {
    const reply = replyIn(result);
    const isEmpty = span.start === span.end;
    this.sentences = isEmpty ? [] : touched(reply.sentences, span).filter(({ prose }) => prose.text);
    this.blocks = isEmpty ? [] : touched(reply.blocks, span);
    const claims = result.claims.filter(({ sentence }) => this.sentences.includes(sentence));
    this.verdicts = new Map(claims.map(({ sentence, verdict }) => [sentence, verdict]));
    this.held = [
      ...claims.flatMap(({ sentence, observations }) => observations.map((found) => placeIn(sentence, found))),
      ...result.observations.filter((found) => !found.rule.startsWith('sas/') && overlaps(found.span, span)),
    ].filter(({ verdict }) => verdict === 'supported');
  }

  get text(): string {
    return this.result.snapshot.document.text;
  }

  /** The whole blocks that it lies in. */
  get frame(): Span {
    return this.blocks.map(({ span }) => span).reduce(cover, this.span);
  }

  /** `undefined` for a sentence that is no claim. */
  verdictOn(sentence: Sentence): Verdict | undefined {
    return this.verdicts.get(sentence);
  }

  /** The checks that a place in the text has passed. */
  heldAt(span: Span): RuleObservation[] {
    return this.held.filter((found) => (found.measure === 'statement' ? contains : overlaps)(found.span, span));
  }
}

export const hasTarget = ({ targets }: Change, rules: readonly string[]): boolean =>
  targets.some(({ rule }) => rules.includes(rule));

/** The items of `wanted` that `found` has no partner for. */
export function unmatched<A, B>(wanted: readonly A[], found: readonly B[], keyOf: (item: A | B) => string): A[] {
  const counts = new Map<string, number>();
  for (const key of found.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return wanted.filter((item) => {
    const left = counts.get(keyOf(item)) ?? 0;
    counts.set(keyOf(item), left - 1);
    return left <= 0;
  });
}
