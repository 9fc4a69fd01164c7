import type { Settings } from '../../../../shared/src/config';
import { fold, perObject, Prose } from '../text/prose';
import { overlaps, type Span } from '../text/span';
import { termsIn } from '../text/terms';
import { plainWording, Wordings } from '../text/wordings';
import type { Claim } from './claims';
import type { Evidence } from './evidence';

/** A claim in the names that its sources use. */
export interface Renamed {
  readonly claim: Claim;
  /** Whether the sources use the claim's own names as well. */
  readonly isOptional: boolean;
  /** From the renamed claim to the claim as written. */
  readonly original: (span: Span) => Span;
  /** Whether a span of the claim as written touches a name that was replaced. */
  readonly isOnAlias: (span: Span) => boolean;
}

/** `undefined` unless the claim, or what it leans on, uses a name that the sources know by another. */
export function renamed(claim: Claim, aliases: Settings['aliases']): Renamed | undefined {
  if (!Object.keys(aliases).length) return undefined;
  const swapsIn = (prose: Prose) => swapsOf(prose, groupsOf(aliases), claim.allEvidence);
  const rename = (prose: Prose) => withSwaps(prose, swapsIn(prose));
  const everySwap = [claim.prose, ...claim.before, ...claim.headings].flatMap(swapsIn);
  if (!everySwap.length) return undefined;

  const swaps = swapsIn(claim.prose);
  const forth = swaps.map(({ span, name }) => ({ span, length: name.length }));
  const back = swaps.map(({ span }) => ({ span: moved(span, forth), length: span.end - span.start }));
  return {
    claim: {
      ...claim,
      prose: withSwaps(claim.prose, swaps),
      before: claim.before.map(rename),
      headings: claim.headings.map(rename),
      links: claim.links.map((link) => ({ ...link, ...moved(link, forth) })),
      citations: claim.citations.map((cited) => ({ ...cited, ...moved(cited, forth), redirect: () => undefined })),
    },
    isOptional: everySwap.every(({ isKnown }) => isKnown),
    original: (span) => moved(span, back),
    isOnAlias: (span) => swaps.some((swap) => overlaps(swap.span, span)),
  };
}

interface Swap {
  readonly span: Span;
  readonly name: string;
  /** Whether the sources have the name as it was written. */
  readonly isKnown: boolean;
}

const groupsOf = perObject((aliases: Settings['aliases']) => {
  const groups = Object.entries(aliases).map(([name, others]) => [name, ...others]);
  return new Wordings(groups.flatMap((group) => group.map((name) => [name, group] as const)));
});

function swapsOf(prose: Prose, groups: Wordings<string[]>, evidence: Evidence): Swap[] {
  return groups.in(prose).flatMap(({ start, end, value: group }) => {
    const written = plainWording(prose.slice({ start, end }));
    const name = group.find((other) => plainWording(other) !== written && isNamedIn(evidence, other));
    return name ? { span: { start, end }, name, isKnown: isNamedIn(evidence, written) } : [];
  });
}

const CANDIDATES = 8;

function isNamedIn(evidence: Evidence, name: string): boolean {
  const keys = termsIn(fold(name)).map(({ key }) => key);
  return evidence.search(keys, CANDIDATES).some(({ passage }) => passage.prose.folded.includes(plainWording(name)));
}

function withSwaps(prose: Prose, swaps: readonly Swap[]): Prose {
  const swapped = (text: string, { span, name }: Swap) => text.slice(0, span.start) + name + text.slice(span.end);
  return swaps.length ? new Prose(swaps.reduceRight(swapped, prose.text)) : prose;
}

/** Where a span lies once each stretch has its new length. An edge inside a stretch goes to that stretch's edge. */
function moved(span: Span, stretches: readonly { span: Span; length: number }[]): Span {
  const place = (offset: number, isEnd: boolean) => {
    let by = 0;
    for (const { span: old, length } of stretches) {
      if (offset <= old.start) break;
      if (offset < old.end) return old.start + by + (isEnd ? length : 0);
      by += length - (old.end - old.start);
    }
    return offset + by;
  };
  return { start: place(span.start, false), end: place(span.end, true) };
}
