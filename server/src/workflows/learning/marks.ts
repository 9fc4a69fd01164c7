import type { Sentence } from '../../engine/documents/document';
import { isOfInput } from '../../engine/documents/problem';
import { sentencesUnderCheck } from '../../engine/rules/rule';
import type { Result } from '../../engine/scoring/checker';
import { isFault, type Finding } from '../../engine/scoring/findings';
import { cover, overlaps, trim, type Span } from '../../engine/text/span';

/** A problem with the input is mended, and is nothing to agree or disagree with. */
export const isDisputable = (finding: Finding): boolean => isFault(finding) && !isOfInput(finding);

/** The words that "this is wrong" is about: a selection as far as it holds text under check, or the sentence at a point. */
export function markableAt({ snapshot: { document } }: Result, span: Span): Span | undefined {
  const selected = trim(document.text, span);
  const isPoint = selected.start === selected.end;
  const isTouched = ({ span: own }: Sentence) =>
    isPoint ? own.start <= span.start && span.start <= own.end : overlaps(own, selected);
  const [first, ...others] = sentencesUnderCheck(document)
    .filter(isTouched)
    .map((sentence) => sentence.span);
  if (!first || isPoint) return first;
  const whole = others.reduce(cover, first);
  return { start: Math.max(whole.start, selected.start), end: Math.min(whole.end, selected.end) };
}
