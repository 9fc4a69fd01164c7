import { Settings } from '../../../shared/src/config';
import { readTurn } from '../../src/engine/documents/markdown/reader';
import { claimOf, isClaim } from '../../src/engine/evidence/claims';
import { Evidence } from '../../src/engine/evidence/evidence';
import { Givens } from '../../src/engine/evidence/given';
import { compare } from '../../src/engine/heads/lexical/comparison';
import { featuresOf, type Features, type Rarity } from '../../src/engine/heads/lexical/features';
import { unsupportedClaim } from '../../src/engine/heads/lexical/unsupported-claim';
import { ClaimJudge } from '../../src/engine/scoring/claim-judge';
import { isFault } from '../../src/engine/scoring/findings';
import { fold } from '../../src/engine/text/prose';
import { overlaps } from '../../src/engine/text/span';
import { termsIn } from '../../src/engine/text/terms';
import { readSource } from '../../src/host/sources';
import { groupBy } from '../../src/engine/text/collections';
import type { Row } from './corpus';

export interface Example {
  readonly row: Row;
  readonly claims: readonly ExampleClaim[];
}

export interface ExampleClaim {
  readonly features: Features;
  /** `undefined` in a faulty row whose fault is not marked. */
  readonly faulty?: boolean;
  /** A rule underlines it, whatever the head says. */
  readonly caught: boolean;
}

/** Each row's claims as the head meets them: read by the engine, and already judged by the rules. */
export async function examplesOf(rows: readonly Row[], rarityOf: Rarity): Promise<Example[]> {
  const judge = new ClaimJudge(Settings.parse({ disabledRules: [unsupportedClaim.id] }));
  const examples: Example[] = [];
  for (const shared of groupBy(rows, ({ sources }) => JSON.stringify(sources)).values()) {
    const evidence = await evidenceOf(shared[0]?.sources ?? []);
    for (const row of shared) {
      const reply = turnOf('assistant', row.text);
      const instructions = row.prompt ? [turnOf('user', row.prompt)] : [];
      const given = new Givens().of([reply], instructions, evidence).get(reply)?.given ?? new Evidence([]);
      const claims = reply.sentences.filter(isClaim).map((sentence) => {
        const { observations } = judge.judge(sentence, evidence, given);
        const marked = row.spans?.some(([start, end]) => overlaps({ start, end }, sentence.span));
        return {
          features: featuresOf(compare(claimOf(sentence, evidence, given), observations), rarityOf),
          faulty: row.faulty && marked,
          caught: observations.some(isFault),
        };
      });
      if (claims.length) examples.push({ row, claims });
    }
  }
  return examples;
}

const turnOf = (role: 'user' | 'assistant', text: string) =>
  readTurn({ role, file: { path: role, text }, text, locate: (span) => span });

async function evidenceOf(sources: Row['sources']): Promise<Evidence> {
  const readings = sources.map(({ name, text }, at) =>
    readSource(`${at}${name.endsWith('.json') ? '.json' : '.txt'}`, text),
  );
  return new Evidence((await Promise.all(readings)).flatMap(({ value }) => value ?? []));
}

/** Where each band of the vocabulary ends, by rank in its language. */
const BANDS = [150, 400, 1000, 2200];

/** The terms that most documents hold. A term that is in none of the bands counts as rare. */
export function vocabularyOf(rows: readonly Row[]): string[] {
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
