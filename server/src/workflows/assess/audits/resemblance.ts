import type * as z from 'zod';
import { Trait, type Audits } from '../../../../../shared/src/assessment';
import { judgedText } from '../../../../../shared/src/corpus';
import { sentencesUnderCheck } from '../../../engine/rules/rule';
import type { Result } from '../../../engine/scoring/checker';
import { groupBy, sum } from '../../../engine/text/collections';
import { languageOfText } from '../../../engine/text/language';
import { fold } from '../../../engine/text/prose';
import { termsIn } from '../../../engine/text/terms';
import { meanOf, ratio } from '../../statistics/classification';
import { settingOf } from '../checkers/offline';
import type { Judged, Setting } from '../judgement';

/** A text by the traits that bear on how hard it is to check. */
export interface Portrait {
  readonly classes: Record<Exclude<z.infer<typeof Trait>, 'vocabulary'>, string | number | boolean>;
  readonly words: readonly string[];
}

/** Where the classes end: in terms, and as a share of the terms. */
const LENGTHS = [30, 120, 500, 2000];
const FIGURE_SHARES = [0.01, 0.05, 0.15];

/** R21: how far the corpus is like the workspace's documents, trait by trait. 1 is alike, and 0 nothing in common. */
export function resemblanceOf(judged: readonly Judged[], documents: readonly Portrait[]): Audits['R21'] {
  const rows = documents.length
    ? judged.flatMap(({ row, setting }) => (setting ? portraitOf(judgedText(row), setting) : []))
    : [];
  const overlapIn = (trait: z.infer<typeof Trait>) => {
    if (!rows.length) return null;
    if (trait === 'vocabulary') return sharedVocabulary(rows, documents);
    const ofRows = groupBy(rows, ({ classes }) => classes[trait]);
    const ofDocuments = [...groupBy(documents, ({ classes }) => classes[trait])];
    return sum(
      ofDocuments.map(([name, { length }]) =>
        Math.min(length / documents.length, (ofRows.get(name)?.length ?? 0) / rows.length),
      ),
    );
  };
  const traits = Object.fromEntries(Trait.options.map((trait) => [trait, overlapIn(trait)])) as Audits['R21']['traits'];
  return {
    status: rows.length ? 'ran' : 'notRun',
    documents: documents.length,
    resemblance: meanOf(Object.values(traits)),
    traits,
  };
}

/** Of a transcript, its last reply, as in a row. `undefined` for a document with no text under check. */
export function portraitOfDocument(result: Result): Portrait | undefined {
  const { document } = result.snapshot;
  const sentences = sentencesUnderCheck(document);
  const judged = sentences.filter(({ turn }) => document.kind !== 'transcript' || turn === sentences.at(-1)?.turn);
  return judged.length ? portraitOf(judged.map(({ prose }) => prose.text).join('\n'), settingOf(result)) : undefined;
}

function portraitOf(text: string, { kind, hasEvidence }: Setting): Portrait {
  const folded = fold(text);
  const terms = termsIn(folded);
  const words = terms.filter((term) => term.kind !== 'number').map(({ key }) => key);
  const classIn = (ends: readonly number[], value: number) => ends.filter((end) => value >= end).length;
  const classes = {
    language: languageOfText(folded),
    kind,
    length: classIn(LENGTHS, terms.length),
    figures: classIn(FIGURE_SHARES, ratio(terms.length - words.length, terms.length) ?? 0),
    evidence: hasEvidence,
  };
  return { classes, words: [...new Set(words)] };
}

/** The share of a document's words that some row has too, on average. */
function sharedVocabulary(rows: readonly Portrait[], documents: readonly Portrait[]): number | null {
  const known = new Set(rows.flatMap(({ words }) => words));
  return meanOf(documents.map(({ words }) => ratio(words.filter((word) => known.has(word)).length, words.length)));
}
