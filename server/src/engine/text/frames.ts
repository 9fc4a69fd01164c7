import * as en from './en/frames';
import { blankOut, plainOf } from './literals';
import { matchesIn } from './matches';
import { momentsOf, type Moment } from './moments';
import { Phrases, type Match } from './phrases';
import { quantitiesOf } from './quantities';
import type { Quantity } from './quantity';
import { scratchPerProse } from './scratch';
import { contains, overlaps, trim, type Span } from './span';
import { termsOf, type Term } from './terms';
import * as zh from './zh/frames';

/** `implied` is a word of content that negates ("ruled out", 禁止); `local` negates only its own phrase ("without"). */
export type Negation = 'plain' | 'implied' | 'local';
export type Modality = 'possible' | 'certain' | 'required' | 'advised' | 'permitted';
export type Quantifier = 'all' | 'most' | 'some';

/** What one clause says, in a form that is the same for every language. */
export interface Frame extends Span {
  readonly terms: readonly Term[];
  /** The terms without those of negation, modality and quantifier: what the clause is about. */
  readonly content: readonly Term[];
  /** Set when the clause as a whole is negative: "is not prohibited" has two negations, and is not. */
  readonly negation?: Match<Negation>;
  readonly negations: readonly Match<Negation>[];
  readonly modality?: Match<Modality>;
  readonly quantifier?: Match<Quantifier>;
  /** Supposed or excepted ("if it rains"), not asserted. */
  readonly isConditional: boolean;
  /** What stands before the first verb, where one can be told and something does. */
  readonly subject?: Span;
  /** From the first verb to the end, where one can be told. */
  readonly predicate?: Span;
  readonly quantities: readonly Quantity[];
  readonly moments: readonly Moment[];
}

export const NEGATIONS = new Phrases(en.NEGATIONS, zh.NEGATIONS);
export const MODALS = new Phrases(en.MODALS, zh.MODALS);
export const QUANTIFIERS = new Phrases(en.QUANTIFIERS, zh.QUANTIFIERS);
const OPENERS = Phrases.of(en.CLAUSE_OPENERS, zh.CLAUSE_OPENERS);
const CONDITIONS = Phrases.of(en.CONDITIONS, zh.CONDITIONS);
const VERBS = Phrases.of(en.AUXILIARIES, en.FINITE_VERBS, zh.AUXILIARIES);

const PAST_TENSE = '(?<![a-z-]|\\b(?:an?|the|of|and|any|all|no|some) |^)[a-z]{2,20}[a-df-z]ed(?![a-z-])';
const VERB = new RegExp(`${VERBS.pattern}|${PAST_TENSE}`);
const CLAUSE_BREAK = new RegExp(`[,;:，；：—]| [-–]{1,2} |(?=${OPENERS.pattern})`, 'g');
const CONJUNCTION = new RegExp(` (?=${en.CONJUNCTION} )`, 'g');
/** As in NO2. */
const IN_FORMULA = /^[a-z]\d/;
/** How far after "and" a verb may stand for a new clause to start there. */
const SUBJECT_LENGTH = 40;

/** The folded text without literals, dates and figures, so that "May" is no modal and "1,200" holds no comma. */
export const wordingOf = scratchPerProse((prose) => blankOut(blankOut(plainOf(prose), momentsOf(prose)), quantitiesOf(prose)));

export const clausesOf = scratchPerProse((prose): Span[] => {
  const wording = wordingOf(prose);
  const clauses: Span[] = [];
  let start = 0;
  for (const hit of matchesIn(wording, CLAUSE_BREAK)) {
    clauses.push(...coordinated(wording, { start, end: hit.index }));
    start = hit.index + hit[0].length;
  }
  clauses.push(...coordinated(wording, { start, end: prose.text.length }));
  return clauses.map((clause) => trim(prose.text, clause)).filter((clause) => clause.end > clause.start);
});

/** "And" parts two clauses only when each side has a verb. */
function coordinated(wording: string, { start, end }: Span): Span[] {
  const parts: Span[] = [];
  let from = start;
  for (const hit of matchesIn(wording.slice(start, end), CONJUNCTION)) {
    const at = start + hit.index;
    const next = wording.slice(at + hit[0].length + en.CONJUNCTION.length, Math.min(end, at + SUBJECT_LENGTH));
    if (!VERB.test(next) || !VERB.test(wording.slice(from, at))) continue;
    parts.push({ start: from, end: at });
    from = at;
  }
  return [...parts, { start: from, end }];
}

export const framesOf = scratchPerProse((prose): Frame[] => {
  const wording = wordingOf(prose);
  return clausesOf(prose).map((clause) => {
    const inside = (part: Span) => contains(clause, part);
    const terms = termsOf(prose).filter(inside);
    const modals = MODALS.findAll(wording, clause);
    const quantifiers = QUANTIFIERS.findAll(wording, clause);
    // The 不 of 不一定 belongs to the modal.
    const negations = NEGATIONS.findAll(wording, clause).filter(
      (negation) =>
        !IN_FORMULA.test(prose.folded.slice(negation.end - 1, negation.end + 1)) &&
        !modals.some((modal) => modal.value === 'possible' && contains(modal, negation)),
    );
    const cues = [...negations, ...modals, ...quantifiers];
    return {
      ...clause,
      ...rolesOf(wording, clause),
      terms,
      content: terms.filter((term) => !cues.some((cue) => overlaps(cue, term))),
      negation: negationOf(negations),
      negations,
      modality: modals.find(({ value }) => value === 'possible') ?? modals[0],
      quantifier: quantifiers[0],
      isConditional: CONDITIONS.startingAt(wording, clause.start) !== undefined,
      quantities: quantitiesOf(prose).filter(inside),
      moments: momentsOf(prose).filter(inside),
    };
  });
});

/** Plain negations add up ("neither … nor"); a plain and an implied one cancel ("did not deny"). */
function negationOf(negations: readonly Match<Negation>[]): Match<Negation> | undefined {
  const plain = negations.find(({ value }) => value === 'plain');
  const implied = negations.find(({ value }) => value === 'implied');
  return plain && implied ? undefined : (plain ?? implied);
}

function rolesOf(wording: string, { start, end }: Span): Pick<Frame, 'subject' | 'predicate'> {
  const verb = wording.slice(start, end).search(VERB);
  if (verb < 0) return {};
  const subject = trim(wording, { start, end: start + verb });
  return { subject: verb > 0 ? subject : undefined, predicate: { start: start + verb, end } };
}
