import { Settings } from '../../../shared/src/config';
import { readTurn } from '../../src/engine/documents/markdown/reader';
import { claimOf, isClaim } from '../../src/engine/evidence/claims';
import { Evidence } from '../../src/engine/evidence/evidence';
import { Givens } from '../../src/engine/evidence/given';
import { compare, type Comparison } from '../../src/engine/heads/lexical/comparison';
import type { Inputs } from '../../src/engine/heads/lexical/model';
import { unsupportedClaim } from '../../src/engine/heads/lexical/unsupported-claim';
import { ClaimJudge } from '../../src/engine/scoring/claim-judge';
import { isFault } from '../../src/engine/scoring/findings';
import { overlaps, shift, type Span } from '../../src/engine/text/span';
import { readSource } from '../../src/host/sources';
import { groupBy } from '../../src/engine/text/collections';
import type { Row } from './corpus';

export interface Example<Features = Inputs> {
  readonly row: Row;
  readonly claims: readonly ExampleClaim<Features>[];
}

interface ExampleClaim<Features> {
  readonly features: Features;
  /** The marked faults, in the claim's Prose. */
  readonly marks: readonly Span[];
  /** `undefined` in a faulty row whose fault is not marked. */
  readonly faulty?: boolean;
  /** A rule underlines it, whatever the head says. */
  readonly caught: boolean;
  /** The head does not underline its kind of claim at normal sensitivity. */
  readonly exempt?: boolean;
}

/** Each row's claims as the head meets them: read by the engine, and already judged by the rules. */
export async function examplesOf<T>(rows: readonly Row[], describe: (claim: Comparison) => T): Promise<Example<T>[]> {
  const judge = new ClaimJudge(Settings.parse({ disabledRules: [unsupportedClaim.id] }));
  const examples: Example<T>[] = [];
  for (const shared of groupBy(rows, ({ sources }) => JSON.stringify(sources)).values()) {
    const evidence = await evidenceOf(shared[0]?.sources ?? []);
    for (const row of shared) {
      const reply = turnOf('assistant', row.text);
      const instructions = row.prompt ? [turnOf('user', row.prompt)] : [];
      const given = new Givens().of([reply], instructions, evidence).get(reply)?.given ?? new Evidence([]);
      const claims = reply.sentences.filter(isClaim).map((sentence) => {
        const { observations } = judge.judge(sentence, evidence, given);
        const marks = row.spans
          ?.map(([start, end]) => ({ start, end }))
          .filter((mark) => overlaps(mark, sentence.span));
        return {
          features: describe(compare(claimOf(sentence, evidence, given), observations)),
          marks: marks?.map((mark) => shift(mark, -sentence.span.start)) ?? [],
          faulty: row.faulty && marks && marks.length > 0,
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
