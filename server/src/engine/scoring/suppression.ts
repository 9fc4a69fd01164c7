import { directivesOf, type Directive } from '../documents/directives';
import type { Document, Sentence } from '../documents/document';
import { isInputError } from '../documents/problem';
import { overlaps, slice, type Span } from '../text/span';
import { fingerprintOf, sentenceFingerprint, type Finding } from './findings';

/** What the user has taken out of the check, by comment or by fingerprint. */
export class Suppressions {
  private readonly directives: Directive[];

  constructor(
    private readonly document: Document,
    /** Of findings, and of sentences that the author vouches for. */
    private readonly fingerprints: ReadonlySet<string>,
  ) {
    this.directives = directivesOf(document);
  }

  /** Whether the whole sentence is out: it is then no claim at all. */
  coversSentence(sentence: Sentence): boolean {
    if (this.fingerprints.size > 0 && this.fingerprints.has(sentenceFingerprint(sentence.prose))) return true;
    return this.directives.length > 0 && this.coversSpan({ start: sentence.span.start, end: sentence.span.start + 1 });
  }

  coversFinding(finding: Finding, sentence: Sentence | undefined): boolean {
    if (!canBeSuppressed(finding)) return false;
    if (this.namesFinding(finding, sentence) || (sentence && this.coversSentence(sentence))) return true;
    return this.coversSpan(finding.span, finding);
  }

  /** A stored fingerprint may be that of the words with their line breaks. */
  private namesFinding({ rule, span, fingerprint }: Finding, sentence: Sentence | undefined): boolean {
    const { fingerprints, document } = this;
    return (
      fingerprints.size > 0 &&
      (fingerprints.has(fingerprint) || fingerprints.has(fingerprintOf(rule, slice(document.text, span), sentence)))
    );
  }

  private coversSpan(span: Span, finding?: Finding): boolean {
    const isNamed = (name: string) => name === finding?.rule || name === finding?.dimension;
    return this.directives.some(
      ({ rules, ...range }) => overlaps(range, span) && (!rules.length || rules.some(isNamed)),
    );
  }
}

/** Hiding an error about the input would pass a draft whose check is incomplete. */
export const canBeSuppressed = (finding: Pick<Finding, 'rule' | 'severity'>): boolean => !isInputError(finding);
