import * as en from './en/frames';
import { blankOut, plainOf } from './literals';
import { momentsOf, type Moment } from './moments';
import { Phrases, type Match } from './phrases';
import { perProse } from './prose';
import { quantitiesOf } from './quantities';
import type { Quantity } from './quantity';
import { contains, trim, type Span } from './span';
import { termsOf, type Term } from './terms';
import * as zh from './zh/frames';

export type Modality = 'possible' | 'certain' | 'required' | 'permitted';
export type Quantifier = 'all' | 'most' | 'some';

/** What one clause says, in a form that is the same for every language. */
export interface Frame extends Span {
  readonly terms: readonly Term[];
  readonly negation?: Span;
  readonly modality?: Match<Modality>;
  readonly quantifier?: Match<Quantifier>;
  readonly quantities: readonly Quantity[];
  readonly moments: readonly Moment[];
}

const OPENERS = Phrases.of(en.CLAUSE_OPENERS, zh.CLAUSE_OPENERS);
const NEGATIONS = new Phrases(en.NEGATIONS, zh.NEGATIONS);
const MODALS = new Phrases(en.MODALS, zh.MODALS);
const QUANTIFIERS = new Phrases(en.QUANTIFIERS, zh.QUANTIFIERS);
const CLAUSE_BREAK = new RegExp(`[,;:，；：—]| [-–] |(?=${OPENERS.pattern})`, 'g');

/** The folded text without literals, dates and figures, so that "May" is no modal and "1,200" holds no comma. */
export const wordingOf = perProse((prose) => blankOut(blankOut(plainOf(prose), momentsOf(prose)), quantitiesOf(prose)));

export const clausesOf = perProse((prose): Span[] => {
  const clauses: Span[] = [];
  let start = 0;
  for (const hit of wordingOf(prose).matchAll(CLAUSE_BREAK)) {
    clauses.push({ start, end: hit.index });
    start = hit.index + hit[0].length;
  }
  clauses.push({ start, end: prose.text.length });
  return clauses.map((clause) => trim(prose.text, clause)).filter((clause) => clause.end > clause.start);
});

export const framesOf = perProse((prose): Frame[] => {
  const wording = wordingOf(prose);
  return clausesOf(prose).map((clause) => {
    const inside = (part: Span) => contains(clause, part);
    return {
      ...clause,
      terms: termsOf(prose).filter(inside),
      negation: NEGATIONS.find(wording, clause),
      modality: MODALS.find(wording, clause),
      quantifier: QUANTIFIERS.find(wording, clause),
      quantities: quantitiesOf(prose).filter(inside),
      moments: momentsOf(prose).filter(inside),
    };
  });
});
