import { featuresOf } from '../../src/engine/heads/lexical/features';
import { rarityIn, type LexicalModel } from '../../src/engine/heads/lexical/model';
import { fold } from '../../src/engine/text/prose';
import { termsIn } from '../../src/engine/text/terms';
import type { Row } from './corpus';
import { examplesOf } from './examples';
import { headFor } from './head';
import { heldOutScores } from './thresholds';

export async function trainLexical(rows: readonly Row[]): Promise<{ lexical: LexicalModel }> {
  const vocabulary = vocabularyOf(rows);
  const rarityOf = rarityIn(vocabulary);
  const examples = await examplesOf(rows, (comparison) => featuresOf(comparison, rarityOf));
  return {
    lexical: {
      version: 1,
      heads: { en: headFor(heldOutScores('en', examples)), zh: headFor(heldOutScores('zh', examples)) },
      vocabulary,
    },
  };
}

/** Where each band of the vocabulary ends, by rank in its language. */
const BANDS = [150, 400, 1000, 2200];

/** The terms that most documents hold. A term that is in none of the bands counts as rare. */
function vocabularyOf(rows: readonly Row[]): string[] {
  const terms = new Map<string, { kind: string; documents: number }>();
  for (const text of new Set(rows.flatMap(({ sources }) => sources.map((source) => source.text)))) {
    for (const [key, kind] of new Map(termsIn(fold(text)).map((term) => [term.key, term.kind]))) {
      terms.set(key, { kind, documents: (terms.get(key)?.documents ?? 0) + 1 });
    }
  }
  const ranked = [...terms].sort(([, a], [, b]) => b.documents - a.documents);
  const languages = ['word', 'han'].map((wanted) =>
    ranked.filter(([, { kind }]) => kind === wanted).map(([key]) => key),
  );
  return BANDS.map((end, band) => languages.flatMap((keys) => keys.slice(BANDS[band - 1] ?? 0, end).sort()).join(' '));
}
