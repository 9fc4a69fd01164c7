import type { FormResult } from '../../../../shared/src/dual';
import type { Document } from '../../engine/documents/document';
import { formChecks } from '../../engine/rules/form';
import type { Need } from '../../engine/rules/form/check';
import { sentencesUnderCheck } from '../../engine/rules/rule';
import type { Result } from '../../engine/scoring/checker';
import { findingOf, sentenceAt, type Finding } from '../../engine/scoring/findings';
import { findingReport, type Display } from '../../engine/scoring/report';
import { Suppressions } from '../../engine/scoring/suppression';
import { overlaps, type Span } from '../../engine/text/span';

/** A note of fewer blocks than this needs no title. */
const LEAST_BLOCKS = 5;

/** The 14 checks of form, each with its findings or with why it does not fit. */
export function formResultsOf(
  { snapshot, suppressed }: Result,
  deadPaths: ReadonlySet<string>,
  display: Display,
  selection?: readonly Span[],
): FormResult[] {
  const { document, settings } = snapshot;
  const sentences = sentencesUnderCheck(document);
  const suppressions = new Suppressions(document, snapshot.suppressed);
  const isTakenOut = ({ rule, span }: Finding) =>
    suppressed.some((known) => known.rule === rule && known.span.start === span.start);
  const has = traitsOf(document, selection);
  return formChecks.map((check) => {
    const rule = check.id;
    const skipped = settings.disabledRules.includes(rule) ? 'disabled' : check.needs.find((need) => !has[need]);
    if (skipped) return { rule, skipped, findings: [] };
    const findings = [...check.check({ ...snapshot, sentences, deadPaths })].flatMap((observation) => {
      const sentence = sentenceAt(sentences, observation.span);
      const finding = findingOf({ ...observation, rule }, document, sentence);
      const stands =
        finding &&
        isWithin(finding, selection) &&
        !suppressions.coversFinding(finding, sentence) &&
        !isTakenOut(finding);
      return stands ? findingReport(finding, document, display) : [];
    });
    return { rule, findings: findings.sort((a, b) => a.start - b.start) };
  });
}

export const isWithin = ({ span }: Pick<Finding, 'span'>, selection?: readonly Span[]): boolean =>
  selection?.some((part) => overlaps(part, span)) ?? true;

function traitsOf({ kind, format, turns }: Document, selection?: readonly Span[]): Record<Need, boolean> {
  return {
    draft: kind !== 'transcript',
    markdown: kind === 'transcript' || format === 'markdown',
    whole: !selection,
    length: kind === 'draft' && turns.some(({ blocks }) => blocks.length >= LEAST_BLOCKS),
  };
}
