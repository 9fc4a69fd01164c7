import { directivesOf, type Directive } from '../documents/directives';
import type { Document, Sentence } from '../documents/document';
import { overlaps, type Span } from '../text/span';
import { sentenceFingerprint, type Finding } from './findings';

/** What the user has taken out of the check, by comment or by fingerprint. */
export class Suppressions {
  private readonly directives: Directive[];

  constructor(
    document: Document,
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
    // Hiding one of these would pass a draft whose check is incomplete.
    if (finding.rule.startsWith('input/') && finding.severity === 'error') return false;
    if (this.fingerprints.has(finding.fingerprint) || (sentence && this.coversSentence(sentence))) return true;
    return this.coversSpan(finding.span, finding);
  }

  private coversSpan(span: Span, finding?: Finding): boolean {
    const isNamed = (name: string) => name === finding?.rule || name === finding?.dimension;
    return this.directives.some(
      ({ rules, ...range }) => overlaps(range, span) && (!rules.length || rules.some(isNamed)),
    );
  }
}
