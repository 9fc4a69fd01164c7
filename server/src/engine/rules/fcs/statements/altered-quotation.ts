import { passagesFor } from '../../../evidence/alignment';
import type { Claim } from '../../../evidence/claims';
import type { Evidence } from '../../../evidence/evidence';
import type { Passage } from '../../../evidence/passages';
import { languageOfText } from '../../../text/language';
import { defineMessages } from '../../../text/message';
import { quotationsOf, type Quotation } from '../../../text/quotations';
import { contains, slice, type Span } from '../../../text/span';
import { closestStretch, tokensOf, wholeStretch, type Token } from '../../../text/tokens';
import { termsOf, termsWithin } from '../../../text/terms';
import type { ClaimRule, Observation } from '../../rule';
import { isFaulted } from './conflict';

const say = defineMessages('fcs/altered-quotation', {
  altered: {
    en: 'The quotation reads “{text}”, but the source has “{source}”.',
    zh: '引文是“{text}”，而来源的原话是“{source}”。',
  },
  missing: { en: 'No source has the words “{text}”.', zh: '来源中没有“{text}”这句话。' },
});

/** The fewest tokens of a quotation; fewer are a term or a title. A Chinese word is about two. */
const SHORTEST = { attributed: 3, bare: 6 };
const CHARACTERS_A_WORD = 1.6;
const PASSAGES = 5;
/** The share of a quotation that may differ from a stretch of the source for that to be its origin. */
const RECOGNISABLE = 0.55;
const SURE = 0.4;
const LONGEST = 200;

/** Words in quotation marks that are not the source's words. */
export const alteredQuotation: ClaimRule = {
  id: 'fcs/altered-quotation',
  judge: (claim, earlier) =>
    claim.evidence.sources.length
      ? quotationsOf(claim.prose).flatMap((quotation) =>
          isFaulted(earlier, quotation) ? [] : (judge(claim, quotation) ?? []),
        )
      : [],
};

function judge(claim: Claim, quotation: Quotation): Observation | undefined {
  const { prose, evidence } = claim;
  const language = languageOfText(slice(prose.folded, quotation));
  const tokens = tokensOf(prose).filter((token) => contains(quotation, token));
  const length = tokens.length / (language === 'zh' ? CHARACTERS_A_WORD : 1);
  const isShort = length < SHORTEST[quotation.isAttributed ? 'attributed' : 'bare'];
  if (
    (isShort && !standsForAnother(claim, quotation)) ||
    tokens.length > LONGEST ||
    !termsWithin(termsOf(prose), quotation).length
  )
    return undefined;
  const [origin, ...elsewhere] = [evidence, claim.allEvidence, claim.given].map((within) =>
    originIn(within, claim, quotation, tokens),
  );
  if ([origin, ...elsewhere].some((found) => found?.edits === 0)) return undefined;

  const text = prose.slice(quotation);
  const span = { start: quotation.start, end: quotation.end };
  if (!origin || origin.edits > RECOGNISABLE * tokens.length) {
    // A translated quotation shares no words with its source.
    const isComparable = evidence.isComplete && evidence.speaks(language);
    if (!quotation.isAttributed || !isComparable) return undefined;
    const references = origin && [origin.passage.refer()];
    return {
      measure: 'statement',
      verdict: 'unsupported',
      severity: 'warning',
      span,
      message: say.missing({ text }),
      evidence: references,
    };
  }
  const { passage, part } = origin;
  const source = part ? passage.prose.slice(part) : passage.text;
  const isSure = origin.edits <= SURE * tokens.length;
  if (!isSure && !quotation.isAttributed) return undefined;
  const isFixable = part && !tokens.some(({ followsGap }) => followsGap);
  return {
    measure: 'statement',
    verdict: 'contradicted',
    severity: isSure && quotation.isAttributed ? 'error' : 'warning',
    span,
    message: say.altered({ text, source }),
    evidence: [passage.refer(part)],
    fix: isFixable ? { ...difference(text, source, span), safe: false } : undefined,
  };
}

/** A word or two are a quotation if the passage that the claim retells quotes someone too. */
function standsForAnother(claim: Claim, quotation: Quotation): boolean {
  const [passage] = passagesFor(claim);
  return (
    quotation.isAttributed &&
    passage !== undefined &&
    quotationsOf(passage.prose).some(({ isAttributed }) => isAttributed)
  );
}

interface Origin {
  readonly passage: Passage;
  /** Where the stretch lies in the passage, if it has clear ends there. */
  readonly part?: Span;
  readonly edits: number;
}

function originIn(evidence: Evidence, { prose }: Claim, quotation: Span, tokens: readonly Token[]): Origin | undefined {
  const keys = termsWithin(termsOf(prose), quotation).map(({ key }) => key);
  const origins = evidence.search(keys, PASSAGES).map(({ passage }): Origin => {
    const [before = [], own = [], after = []] = [-1, 0, 1].map((distance) => {
      const neighbour = passage.neighbour(distance);
      return neighbour && tokensOf(neighbour.prose);
    });
    const alone = closestStretch(tokens, own);
    const { edits } = alone.edits ? closestStretch(tokens, [...before, ...own, ...after]) : alone;
    return { passage, edits, part: edits === alone.edits ? wholeStretch(passage.prose, tokens, alone) : undefined };
  });
  return origins.sort((a, b) => a.edits - b.edits || Number(!a.part) - Number(!b.part))[0];
}

/** The first letter keeps its case, which belongs to the quoting sentence. */
function difference(text: string, source: string, span: Span): { span: Span; text: string } {
  const isSameStart = text.charAt(0).toLowerCase() === source.charAt(0).toLowerCase();
  return { span, text: isSameStart ? text.charAt(0) + source.slice(1) : source };
}
