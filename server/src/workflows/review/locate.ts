import type * as z from 'zod';
import type { Verdict } from '../../../../shared/src/report';
import { referTo, type Sentence } from '../../engine/documents/document';
import { canVouch } from '../../engine/evidence/given';
import type { Passage } from '../../engine/evidence/passages';
import { findQuote } from '../../engine/text/find-quote';
import { Prose } from '../../engine/text/prose';
import type { Reference } from '../../engine/text/reference';
import type { Span } from '../../engine/text/span';
import { keysOf } from '../../engine/text/terms';
import type { NumberedClaim, Paragraph } from './parts';
import type { Said, SaidIssue, SaidVerdict } from './prompt';

export interface ReviewedClaim extends NumberedClaim {
  /** What the model said; `undefined` if it left the claim unanswered. */
  readonly label?: Verdict;
  /** What may be believed of that: support and contradiction need a quote that is really in the evidence. */
  readonly verdict: Verdict;
  readonly evidence?: Reference;
  /** It has a source, and what the model quoted is not in it. */
  readonly isMisquoted?: boolean;
}

export interface Issue extends Pick<z.infer<typeof SaidIssue>, 'dimension' | 'priority' | 'reason'> {
  readonly claim: NumberedClaim;
  /** In the Prose of the claim's sentence; `claim.sentence.locate` gives it in the file. */
  readonly span: Span;
  readonly evidence?: Reference;
  /** A matter of fact, judged from the model's own knowledge. */
  readonly isOpinion: boolean;
}

export interface Located {
  readonly claims: ReviewedClaim[];
  readonly issues: Issue[];
  /** How many quotes are in neither the text nor the evidence. What rested on them is left out. */
  readonly dropped: number;
  readonly lostIssues: number;
}

/** What a reply can have quoted. */
export interface Quotable {
  readonly passages: readonly Passage[];
  readonly sentences: readonly Sentence[];
}

const MAX_REASON = 400;

/** Finds a model's quotes. The model gives no offsets, and nothing that cannot be found is believed. */
export function locate(paragraph: Paragraph, said: Pick<Said, 'claims' | 'issues'>, quotable: Quotable): Located {
  const locator = new QuoteLocator(paragraph, quotable);
  const issues = paragraph.claims.flatMap((claim) =>
    said.issues.flatMap((issue) => (issue?.claim === claim.id ? locator.issue(claim, issue) : [])),
  );
  const lostIssues = said.issues.length - issues.length;
  const claims = paragraph.claims.map((claim) => {
    const isFaulted = said.issues.some((issue) => issue?.claim === claim.id && issue.dimension === 'fcs');
    const reviewed = locator.verdict(claim, said.claims.find((verdict) => verdict?.id === claim.id) ?? undefined);
    if (!isFaulted) issues.push(...impliedBy(reviewed));
    return isFaulted && reviewed.verdict === 'supported' ? { ...reviewed, verdict: 'unchecked' as const } : reviewed;
  });
  return { claims, issues, dropped: locator.dropped, lostIssues };
}

/** A model that contradicts a claim and lists no issue for it has still found one. */
function impliedBy({ id, sentence, verdict, evidence }: ReviewedClaim): Issue[] {
  if (verdict !== 'contradicted' && verdict !== 'unsupported') return [];
  const where = { claim: { id, sentence }, span: sentence.prose.whole };
  const shown = verdict === 'contradicted' ? evidence : undefined;
  return [{ ...where, dimension: 'fcs', priority: 'P1', reason: '', evidence: shown, isOpinion: false }];
}

class QuoteLocator {
  dropped = 0;

  constructor(
    private readonly paragraph: Paragraph,
    private readonly quotable: Quotable,
  ) {}

  verdict(claim: NumberedClaim, said?: z.infer<typeof SaidVerdict>): ReviewedClaim {
    const label = said?.verdict;
    const { sources } = this.paragraph;
    if (label === 'unsupported') return { ...claim, label, verdict: sources === 'all' ? label : 'unchecked' };
    if (!said?.evidence || label === 'unchecked') return { ...claim, label, verdict: 'unchecked' };
    // A word such as "the" is in any evidence, and decides nothing.
    const evidence = keysOf(new Prose(said.evidence)).size ? this.inPassages(said.evidence) : undefined;
    if (!evidence) this.dropped++;
    // In a conversation, tool results and earlier turns stand in for sources.
    const canSupport = sources !== 'none' || claim.sentence.turn.file.path === evidence?.file.path;
    const isBelieved = evidence && (label === 'contradicted' || canSupport);
    const isMisquoted = !evidence && sources !== 'none';
    return { ...claim, label, verdict: isBelieved ? said.verdict : 'unchecked', evidence, isMisquoted };
  }

  issue(claim: NumberedClaim, said: z.infer<typeof SaidIssue>): Issue[] {
    const { dimension, priority, reason } = said;
    const span = findQuote(claim.sentence.prose.text, said.quote);
    const evidence = this.inPassages(said.evidence) ?? this.inSentences(said.evidence, claim.sentence, dimension);
    const isOpinion = dimension === 'fcs' && !evidence && this.paragraph.sources !== 'all';
    const isInvented = said.evidence !== '' && !evidence;
    if (!span || isInvented) this.dropped++;
    if (!span || (isInvented && this.paragraph.sources !== 'none')) return [];
    return [{ claim, span, dimension, priority, reason: reason.slice(0, MAX_REASON), evidence, isOpinion }];
  }

  private inPassages(quote: string): Reference | undefined {
    for (const passage of quote ? [...this.paragraph.passages, ...this.quotable.passages] : []) {
      const span = canVouch(passage) && findQuote(passage.text, quote);
      if (span) return passage.refer(span);
    }
    return undefined;
  }

  /** A sentence can show its own reasoning to be wrong, but not its own facts. */
  private inSentences(quote: string, own: Sentence, dimension: Issue['dimension']): Reference | undefined {
    for (const sentence of quote ? [...this.paragraph.instructions, ...this.quotable.sentences] : []) {
      const span = (sentence !== own || dimension !== 'fcs') && findQuote(sentence.prose.text, quote);
      if (span) return referTo(sentence, span);
    }
    return undefined;
  }
}
