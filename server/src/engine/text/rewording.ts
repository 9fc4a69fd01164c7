import { stemmer } from 'stemmer';
import { AUXILIARIES } from './en/frames';
import * as en from './en/rewording';
import type { Modality, Negation, Quantifier } from './frames';
import { HAN_CHARACTER } from './language';
import { Phrases } from './phrases';
import type { Cue, Proposition } from './propositions';
import { isInfinitive } from './qualifiers';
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
const DISPENSABLE = Phrases.of(zh.DISPENSABLE);
const NON_VERB_LEADS = Phrases.of(zh.NON_VERB_LEADS);
const DETERMINERS = Phrases.of(en.DETERMINERS);
const OWNING_VERBS = Phrases.of(en.OWNING_VERBS);
const UNMOVABLE = Phrases.of(zh.UNMOVABLE);
const BARE_MODALS = Phrases.of(en.BARE_MODALS);
const QUANTIFIER_CLASSES = [Phrases.of(en.PLURAL_QUANTIFIERS), Phrases.of(en.ADVERB_QUANTIFIERS)];
const HELPER_REACH = 14;
const ENDING = /(?:ed|ing|s|er|est|ly|ion)$/;
const CAPITAL = /^\p{Lu}\p{Ll}*(?: |$)/u;

const foldedOf = ({ prose }: Proposition, span: Span) => slice(prose.folded, span);
const isHan = (clause: Proposition, span: Span) => HAN_CHARACTER.test(foldedOf(clause, span));

/** Puts `text` in place of a span, with a capital if the span has one. */
function replacing(prose: Prose, { start, end }: Span, text: string): Replacement {
  const span = { start, end };
  const cased = CAPITAL.test(prose.slice(span)) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  return { span, text: cased };
}

/** A word with the helping verbs before it: "were exposed". */
export function verbGroupOf({ prose, start }: Proposition, word: Span): Span {
  const helper = HELPERS.findAll(prose.folded, { start, end: word.start }).at(-1);
  return helper && word.start - helper.end <= HELPER_REACH ? cover(helper, word) : word;
}

/** Takes a negation out. */
export function affirmed(ours: Proposition, cue: Cue<Negation>, theirs: Proposition): Replacement | undefined {
  const { prose } = ours;
  const text = AFFIRMATIVES.get(foldedOf(ours, cue));
  if (text === undefined) return undefined;
  if (isHan(ours, cue)) {
    // 已 and 有 go in only where the source has them.
    return { span: cue, text: DISPENSABLE.get(text) && !foldedOf(theirs, theirs).includes(text) ? '' : text };
  }
  const dummy = DUMMY_VERBS.endingAt(prose.folded, cue.end);
  const verb = termAfter(ours, cue);
  const match = theirs.frame.terms.find(({ key }) => key === verb?.key);
  if (dummy && verb && match && verbGroupOf(theirs, match) === match && !isInfinitive(theirs, match)) {
    return replacing(prose, cover(dummy, verb), foldedOf(theirs, match));
  }
  // Without its "not", "must not" would be an order.
  const isBan = ours.modals.some(({ value, start }) => value === 'required' && start <= cue.start);
  if (isBan && theirs.frame.modality?.value !== 'required') return undefined;
  if (text) return replacing(prose, cue, text);
  return cue.start > 0 ? { span: { start: cue.start - 1, end: cue.end }, text } : undefined;
}

/** Puts the source's negation in. */
export function negated(ours: Proposition, theirs: Proposition, cue: Cue<Negation>): Replacement | undefined {
  if (cue.value !== 'plain') return undefined;
  if (isHan(theirs, cue)) return negatedHan(ours, theirs, cue);
  const { prose } = ours;
  const negation = foldedOf(theirs, cue);
  const next = termAfter(theirs, cue);
  const match = ours.frame.terms.find(({ key }) => key === next?.key);
  if (negation === en.NO) {
    const isBare = match && !DETERMINERS.endingAt(prose.folded, match.start) && match.start > 0;
    return isBare ? replacing(prose, match, `${negation} ${prose.slice(match)}`) : undefined;
  }
  if (!AFFIRMATIVES.has(negation)) return undefined;
  const dummy = DUMMY_VERBS.endingAt(theirs.prose.folded, cue.end);
  if (dummy && next && match && verbGroupOf(ours, match) === match && !isInfinitive(ours, match)) {
    return replacing(prose, match, foldedOf(theirs, cover(dummy, next)));
  }
  const helper = HELPERS.find(prose.folded, ours);
  if (!helper)
    return match && negation === en.NEVER ? replacing(prose, match, `${negation} ${prose.slice(match)}`) : undefined;
  const word = foldedOf(ours, helper);
  // In "has a lift" the verb is no helper.
  if (OWNING_VERBS.get(word) && !theirs.prose.folded.includes(word)) return undefined;
  return replacing(prose, helper, word === en.CAN ? en.CANNOT : `${word} ${negation === en.NEVER ? negation : en.NOT}`);
}

const termAfter = ({ frame }: Proposition, cue: Span) => frame.terms.find(({ start }) => start === cue.end + 1);

/** Only where the text goes on as the source does after its negation, and a verb can start there. */
function negatedHan(ours: Proposition, theirs: Proposition, cue: Cue<Negation>): Replacement | undefined {
  const { folded } = ours.prose;
  const negation = foldedOf(theirs, cue);
  const sequel = theirs.prose.folded.slice(cue.end, Math.min(theirs.end, cue.end + 2));
  const at = sequel ? folded.indexOf(sequel, ours.start) : -1;
  if (at < 0 || at >= ours.end) return undefined;
  const modal = ours.modals.find(({ end }) => end === at);
  const replaced = ASPECT_MARKS.endingAt(folded, at) ?? modal;
  const start = replaced?.start ?? at;
  if (ours.modals.some((other) => other.end < start) || NON_VERB_LEADS.endingAt(folded, start)) return undefined;
  const end = at + sequel.length;
  const isDone = folded.startsWith(zh.DONE, end);
  return {
    span: { start, end: isDone ? end + zh.DONE.length : end },
    text: negation + ours.prose.slice({ start: at, end }),
  };
}

/** The source's word for ours, when both are in the same form. */
export function reversed(ours: Proposition, word: Word, theirs: Proposition, opposite: Word): Replacement | undefined {
  const [from, to] = [foldedOf(ours, word), foldedOf(theirs, opposite)];
  const formOf = (text: string, { key }: Word) =>
    ENDING.exec(text)?.[0] ?? (stemmer(text) === key ? '' : en.PAST_ENDING);
  const isSameForm = word.kind === opposite.kind && formOf(from, word) === formOf(to, opposite);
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
    return isHan(theirs, other) && (other.focus?.start ?? 0) >= other.end && !UNMOVABLE.get(text)
      ? { span, text }
      : undefined;
  if (!BARE_MODALS.find(ours.prose.folded, span)) return undefined;
  return replacing(ours.prose, span, BARE_MODALS.get(text) ? text : en.BARE_FORMS[other.value]);
}

export function withQuantifier(
  ours: Proposition,
  own: Cue<Quantifier>,
  theirs: Proposition,
  other: Cue<Quantifier>,
): Replacement | undefined {
  const [from, to] = [foldedOf(ours, own), foldedOf(theirs, other)];
  if (isHan(ours, own)) return isHan(theirs, other) && !UNMOVABLE.get(from) ? { span: own, text: to } : undefined;
  const [plural, adverbs] = QUANTIFIER_CLASSES;
  if (adverbs?.get(from)) return adverbs.get(to) ? replacing(ours.prose, own, to) : undefined;
  if (!plural?.get(from) || (own.focus?.start ?? 0) < own.end) return undefined;
  const needsOf = ours.prose.folded.startsWith(' the ', own.end);
  return replacing(ours.prose, own, (plural.get(to) ? to : other.value) + (needsOf ? ' of' : ''));
}

/** Words that turn a verb round, so that the doer follows it. */
export const PASSIVE_MARKS = Phrases.of(en.PASSIVE_MARKS, zh.PASSIVE_MARKS);
