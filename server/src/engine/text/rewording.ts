import { AUXILIARIES } from './en/frames';
import * as en from './en/rewording';
import type { Modality, Negation, Quantifier } from './frames';
import { HAN_CHARACTER } from './language';
import { Phrases } from './phrases';
import type { Cue, Proposition } from './propositions';
import type { Prose } from './prose';
import type { Replacement } from './restate';
import { cover, slice, type Span } from './span';
import type { Word } from './words';
import * as zh from './zh/rewording';

// The smallest edits that bring a clause in line with its source. Each gives none where the grammar might break.

const AFFIRMATIVES = new Map(
  `${en.AFFIRMATIVES} ${zh.AFFIRMATIVES}`.split(' ').map((pair) => pair.split(':') as [string, string]),
);
const HELPERS = Phrases.of(AUXILIARIES);
const DUMMY_VERBS = Phrases.of(en.DUMMY_VERBS);
const ASPECT_MARKS = Phrases.of(zh.ASPECT_MARKS);
const BARE_MODALS = Phrases.of(en.BARE_MODALS);
const QUANTIFIER_CLASSES = [Phrases.of(en.PLURAL_QUANTIFIERS), Phrases.of(en.ADVERB_QUANTIFIERS)];
const ENDING = /(?:ed|ing|s|er|est|ly|ion)$/;
const CAPITAL = /^\p{Lu}\p{Ll}*(?: |$)/u;

const foldedOf = ({ prose }: Proposition, span: Span) => slice(prose.folded, span);
const isHan = (clause: Proposition, span: Span) => HAN_CHARACTER.test(foldedOf(clause, span));

/** Puts `text` in place of a span, with a capital if the span has one. */
export function replacing(prose: Prose, { start, end }: Span, text: string): Replacement {
  const span = { start, end };
  const cased = CAPITAL.test(prose.slice(span)) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  return { span, text: cased };
}

/** A word with the helping verbs before it: "were exposed". */
export function verbGroupOf({ prose, start }: Proposition, word: Span): Span {
  const helper = HELPERS.findAll(prose.folded, { start, end: word.start }).at(-1);
  return helper && word.start - helper.end <= HELPER_REACH ? cover(helper, word) : word;
}

const HELPER_REACH = 14;

/** `match` is the word of the source that stands for the one negated. */
export function affirmed(
  ours: Proposition,
  cue: Cue<Negation>,
  theirs: Proposition,
  match?: Word,
): Replacement | undefined {
  const { prose } = ours;
  const dummy = DUMMY_VERBS.endingAt(prose.folded, cue.end);
  if (
    dummy &&
    match &&
    cue.focus?.key === match.key &&
    cue.focus.start === cue.end + 1 &&
    verbGroupOf(theirs, match) === match
  ) {
    return replacing(prose, cover(dummy, cue.focus), foldedOf(theirs, match));
  }
  const text = AFFIRMATIVES.get(foldedOf(ours, cue));
  if (text === undefined || (text === '' && cue.start === 0 && !isHan(ours, cue))) return undefined;
  if (isHan(ours, cue)) {
    // Where the source has the next word with nothing before it, neither need the text.
    const isBare = match && cue.focus?.start === cue.end && !theirs.prose.slice(theirs).includes(text);
    return {
      span: cue,
      text: isBare && cue.focus?.key === match.key && ASPECTS.includes(text) ? aspectBefore(theirs, match) : text,
    };
  }
  return replacing(prose, text ? cue : { start: cue.start - 1, end: cue.end }, text);
}

const ASPECTS = ['已', '有'];

function aspectBefore(clause: Proposition, word: Word): string {
  const mark = ASPECT_MARKS.endingAt(clause.prose.folded, word.start);
  return mark ? foldedOf(clause, mark) : '';
}

/** `match` is our word for the one that the source negates. */
export function negated(
  ours: Proposition,
  match: Word,
  theirs: Proposition,
  cue: Cue<Negation>,
): Replacement | undefined {
  const { prose } = ours;
  const negation = foldedOf(theirs, cue);
  if (cue.value !== 'plain' || !cue.focus) return undefined;
  if (isHan(theirs, cue)) return isHan(ours, match) ? negatedHan(ours, match, theirs, cue) : undefined;
  if (!AFFIRMATIVES.has(negation)) return undefined;
  const helper = HELPERS.find(prose.folded, ours);
  if (helper && (helper.end <= match.start || cue.focus.end <= cue.start)) {
    const word = foldedOf(ours, helper);
    const dummy = DUMMY_VERBS.endingAt(theirs.prose.folded, cue.end);
    if (
      dummy &&
      AFFIRMATIVES.has(`${word}n't`) &&
      word.startsWith('ha') &&
      ours.words.find(({ start }) => start > helper.end) !== match
    )
      return undefined;
    return replacing(prose, helper, word === 'can' ? 'cannot' : `${word} ${negation === 'never' ? negation : 'not'}`);
  }
  const dummy = DUMMY_VERBS.endingAt(theirs.prose.folded, cue.end);
  const isSameVerb = dummy && cue.focus.key === match.key && cue.focus.start === cue.end + 1;
  return isSameVerb ? replacing(prose, match, foldedOf(theirs, cover(dummy, cue.focus))) : undefined;
}

function negatedHan(ours: Proposition, match: Word, theirs: Proposition, cue: Cue<Negation>): Replacement | undefined {
  const negation = foldedOf(theirs, cue);
  const modal = ours.modals.find(({ end }) => end === match.start);
  const lead = theirs.prose.folded.slice(cue.end, cue.focus?.start);
  const at = match.start - lead.length;
  if (!ours.prose.folded.startsWith(lead, at) || cue.end > (cue.focus?.start ?? 0)) return undefined;
  const replaced = ASPECT_MARKS.endingAt(ours.prose.folded, at) ?? (lead ? undefined : modal);
  const span = { start: replaced?.start ?? at, end: match.end };
  return { span, text: negation + ours.prose.slice({ start: at, end: match.end }) };
}

/** The source's word for ours, when both are in the same form. */
export function reversed(ours: Proposition, word: Word, theirs: Proposition, opposite: Word): Replacement | undefined {
  const [from, to] = [foldedOf(ours, word), foldedOf(theirs, opposite)];
  const isSameForm = word.kind === opposite.kind && ENDING.exec(from)?.[0] === ENDING.exec(to)?.[0];
  return isSameForm ? replacing(ours.prose, word, to) : undefined;
}

export function withModal(
  ours: Proposition,
  modal: Cue<Modality>,
  theirs: Proposition,
  other: Cue<Modality>,
): Replacement | undefined {
  const span = ours.modals.reduce<Span>(
    (run, next) =>
      next.value === modal.value && next.start <= run.end + 1 && next.end >= run.start - 1 ? cover(run, next) : run,
    modal,
  );
  const text = foldedOf(theirs, other);
  if (isHan(ours, modal))
    return isHan(theirs, other) && (other.focus?.start ?? 0) >= other.end ? { span, text } : undefined;
  if (!BARE_MODALS.find(ours.prose.folded, span)) return undefined;
  return replacing(ours.prose, span, BARE_MODALS.get(text) ? text : BARE_FORMS[other.value]);
}

const BARE_FORMS: Record<Modality, string> = {
  possible: 'may',
  permitted: 'may',
  advised: 'should',
  required: 'must',
  certain: 'will',
};

export function withQuantifier(
  ours: Proposition,
  own: Cue<Quantifier>,
  theirs: Proposition,
  other: Cue<Quantifier>,
): Replacement | undefined {
  const [from, to] = [foldedOf(ours, own), foldedOf(theirs, other)];
  if (isHan(ours, own)) return isHan(theirs, other) ? { span: own, text: to } : undefined;
  const [plural, adverbs] = QUANTIFIER_CLASSES;
  if (adverbs?.get(from)) return adverbs.get(to) ? replacing(ours.prose, own, to) : undefined;
  if (!plural?.get(from) || (own.focus?.start ?? 0) < own.end) return undefined;
  const needsOf = ours.prose.folded.startsWith(' the ', own.end);
  return replacing(ours.prose, own, (plural.get(to) ? to : other.value) + (needsOf ? ' of' : ''));
}

/** Words that turn a verb round, so that the doer follows it. */
export const PASSIVE_MARKS = Phrases.of(en.PASSIVE_MARKS, zh.PASSIVE_MARKS);
