import type { EvidenceView, Excerpt } from '../../../../shared/src/protocol';
import { referTo, type Sentence } from '../../engine/documents/document';
import type { Observation } from '../../engine/rules/rule';
import type { Reference } from '../../engine/text/reference';
import type { Context } from '../context';
import { evidenceOf } from '../observations';
import { citationOf } from '../places';

const MAX_EVIDENCE = 3;

export const excerptOf = ({ places }: Context, reference: Reference): Excerpt => ({
  text: citationOf(reference).quote,
  location: places.locationOf(reference),
});

/** A cell makes no sense without its row and column. */
export function statementOf({ places }: Context, sentence: Sentence): Excerpt {
  const { cell, block, prose } = sentence;
  const labels = cell ? [block.rows?.[cell.row]?.[0], block.rows?.[0]?.[cell.column]] : [];
  const names = labels.flatMap((label) => (label !== sentence && label?.prose.text ? label.prose.text : []));
  return { text: [...names, prose.text].join(' · '), location: places.locationOf(referTo(sentence)) };
}

export const evidenceView = (context: Context, reference: Reference): EvidenceView => ({
  ...excerptOf(context, reference),
  label: context.tell(citationOf(reference).label),
});

/** Two figures of one sentence would show that sentence twice. */
export function evidenceViews(context: Context, observations: readonly Observation[]): EvidenceView[] {
  const views = evidenceOf(observations)
    .slice(0, 2 * MAX_EVIDENCE)
    .map((reference) => evidenceView(context, reference));
  return views
    .filter((view, at) => views.findIndex(({ label, text }) => label === view.label && text === view.text) === at)
    .slice(0, MAX_EVIDENCE);
}
