import type { Sentence, Turn } from '../../engine/documents/document';
import { markupIn } from '../../engine/documents/markdown/markup';
import { sentencesUnderCheck } from '../../engine/rules/rule';
import type { Result } from '../../engine/scoring/checker';
import { isFault, sentenceAt, type Finding } from '../../engine/scoring/findings';
import { Suppressions } from '../../engine/scoring/suppression';
import { perObject } from '../../engine/text/prose';
import { contains, cover, lastAtOrBefore, overlaps, trim, type Span } from '../../engine/text/span';

export type Scope = { readonly unit: 'all' } | { readonly unit: 'sentence' | 'paragraph'; readonly span: Span };

/** A stretch of Markdown that one request replaces, and the findings that must go. */
export interface Region {
  readonly span: Span;
  readonly findings: readonly Finding[];
}

/** Faults of a reply as a whole. They are shown on one sentence, which cannot mend them alone. */
const OF_WHOLE_REPLY = ['length', 'format', 'structured-output', 'language', 'missing-content', 'intent'].map(
  (name) => `sas/${name}`,
);

export const isOfWholeReply = ({ rule }: Finding): boolean => OF_WHOLE_REPLY.includes(rule);

/** The errors and warnings that new words could mend, apart from those in a sentence that has a suppression. */
export const rewritable = perObject((result: Result): Finding[] => {
  const untouchable = untouchableIn(result);
  return result.findings.filter(
    (finding) =>
      isFault(finding) &&
      finding.dimension !== 'form' &&
      (isOfWholeReply(finding) || !untouchable.some(({ span }) => overlaps(span, finding.span))),
  );
});

/** Sentences that are suppressed or vouched for, or have a suppressed finding. */
export const untouchableIn = perObject(
  ({ snapshot: { document, suppressed }, suppressed: findings }: Result): Sentence[] => {
    const suppressions = new Suppressions(document, suppressed);
    const sentences = sentencesUnderCheck(document);
    const hosts = new Set(findings.map((finding) => !isOfWholeReply(finding) && sentenceAt(sentences, finding.span)));
    return sentences.filter((sentence) => hosts.has(sentence) || suppressions.coversSentence(sentence));
  },
);

/** In order, and without overlaps. `reply` is the turn to rewrite; its offsets are the file's own. */
export function regionsOf(result: Result, reply: Turn, scope: Scope): Region[] {
  const { text } = result.snapshot.document;
  const all = rewritable(result).filter(({ span }) => contains(reply.span, span));
  const spanOf = (finding: Finding) =>
    isOfWholeReply(finding) ? trim(text, reply.span) : unitAround(text, reply, finding.span, scope.unit);
  const wanted = scope.unit === 'all' ? reply.span : unitAround(text, reply, scope.span, scope.unit);
  const chosen = all.filter(
    (finding) => scope.unit === 'all' || (overlaps(wanted, finding.span) && !isOfWholeReply(finding)),
  );

  const spans: Span[] = [];
  for (const span of chosen.map(spanOf).sort((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (last && overlaps(last, span)) spans[spans.length - 1] = cover(last, span);
    else spans.push(span);
  }
  return spans.map((span) => ({ span, findings: chosen.filter((finding) => contains(span, finding.span)) }));
}

/** The items that a span touches. They are in order. */
export function touched<T extends { readonly span: Span }>(items: readonly T[], { start, end }: Span): T[] {
  const startOf = ({ span }: T) => span.start;
  const candidates = items.slice(
    Math.max(0, lastAtOrBefore(items, start, startOf)),
    lastAtOrBefore(items, end, startOf) + 1,
  );
  return candidates.filter(({ span }) => (start === end ? span.end >= start : overlaps(span, { start, end })));
}

/** Whole sentences or blocks, with any emphasis or link that they are part of. A table goes cell by cell. */
function unitAround(text: string, reply: Turn, span: Span, unit: Scope['unit']): Span {
  const blocks = touched(reply.blocks, span);
  const isBySentence = unit === 'sentence' || blocks.some(({ kind }) => kind === 'table');
  const sentences = isBySentence ? touched(reply.sentences, span) : blocks.flatMap((block) => block.sentences);
  const words = [...sentences, ...blocks.filter(({ kind }) => kind === 'code')]
    .map((part) => part.span)
    .reduce(cover, span);
  const markup = markupIn(text, blocks.map((block) => block.span).reduce(cover, words));
  return markup.filter((piece) => overlaps(piece, words)).reduce<Span>(cover, words);
}
