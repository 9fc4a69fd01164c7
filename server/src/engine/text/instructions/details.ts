import * as en from '../en/instructions/details';
import { blankOut } from '../literals';
import { momentsOf } from '../moments';
import { namesOf } from '../names';
import { fold, perObject, type Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import { cover, type Span } from '../span';
import { keysOf, termsIn, termsOf } from '../terms';
import { isCurrency } from '../units';
import * as zh from '../zh/instructions/details';
import type { Constraint } from './constraint';
import { cuesOf, firstCue } from './cue';
import { FIELD_NAMES, FIELDS, fieldWordsOf } from './dialogue';

export type Detail = keyof typeof en.DETAILS;

const DETAILS = cuesOf(en.DETAILS, zh.DETAILS);
const SIGNS = cuesOf(en.DETAIL_SIGNS, zh.DETAIL_SIGNS);

/** The kind of detail that a folded subject names. */
export const detailNamed = (subject: string): Detail | undefined => firstCue(DETAILS, subject);

/** "Battery capacity" is an amount, and the battery is its owner. */
const readingOf = perObject(({ subject }: Constraint<'forbidden'>) => {
  const folded = fold(subject);
  const detail = detailNamed(folded);
  const owner = termsIn(blankOut(folded, detail ? DETAILS[detail].findAll(folded) : [])).map(({ key }) => key);
  const field =
    owner.length > 2
      ? undefined
      : FIELDS.find((each) => FIELD_NAMES[each].findAll(folded).some(({ end }) => end === folded.length));
  return { detail, owner, field };
});

export const isFoundByType = (forbidden: Constraint<'forbidden'>): boolean =>
  forbidden.act === 'mention' && !!(readingOf(forbidden).detail ?? readingOf(forbidden).field);

/**
 * Where a sentence gives a detail that was to be held back, found by its type: a date for "the launch date", a weight for
 * "the weight". `brief` is the prompt that holds it back, whose other details the text is free to use.
 */
export function detailIn(prose: Prose, forbidden: Constraint<'forbidden'>, brief: readonly Prose[]): Span | undefined {
  const { detail, owner, field } = readingOf(forbidden);
  const isFree = (part: Span) => brief.some(({ folded }) => folded.includes(fold(prose.slice(part))));
  const owned = termsOf(prose).find(({ key }) => owner.includes(key));
  const amounts = () => quantitiesOf(prose).filter(({ role }) => role === 'amount');
  switch (detail) {
    case 'moment':
      if (SIGNS.OTHER_DATE.test(prose.folded)) return undefined;
      return momentsOf(prose).find(
        (moment) => (moment.month ?? moment.weekday) !== undefined && (owned ?? !isFree(moment)),
      );
    case 'place':
      return (
        namesOf(prose).find((name) => name.kind === 'place' && !isFree(name)) ??
        nameIn(prose, namesBeside(forbidden, brief))
      );
    case 'name':
      return nameIn(prose, namesHeldBack(owner, forbidden, brief));
    case 'reason':
      return SIGNS.CAUSE.find(prose.folded) ?? causeIn(prose, brief);
    case 'money':
      return owned && (SIGNS.PAYING.test(prose.folded) || amounts().some(({ unit }) => isCurrency(unit)))
        ? owned
        : undefined;
    case 'mass':
    case 'length':
      return amounts().find((amount) => amount.unit?.dimension === detail && !isFree(amount));
    case 'amount':
      return owned && amounts().find(({ numeral }) => numeral.form === 'digits');
    case 'code':
      return SIGNS.CODE.find(prose.folded);
    case undefined:
      return [
        ...fieldWordsOf(prose).filter((word) => word.field === field),
        ...(field ? FIELD_NAMES[field].findAll(prose.folded) : []),
      ].find((word) => !isFree(word));
  }
}

const sureNamesOf = (prose: Prose): string[] =>
  namesOf(prose)
    .filter(({ isSure, kind }) => isSure && kind !== 'person')
    .map((name) => prose.slice(name));

/** "She is joining Norcastle; don't say where she's going." */
const namesBeside = ({ subject }: Constraint<'forbidden'>, brief: readonly Prose[]): string[] =>
  brief.filter(({ text }) => text.includes(subject)).flatMap(sureNamesOf);

/** The name beside the ban, or the only one that the prompt has. */
function namesHeldBack(
  owner: readonly string[],
  forbidden: Constraint<'forbidden'>,
  brief: readonly Prose[],
): string[] {
  const beside = namesBeside(forbidden, brief);
  const owners = brief.filter((prose) => owner.some((key) => keysOf(prose).has(key))).flatMap(sureNamesOf);
  const all = [beside, owners, brief.flatMap(sureNamesOf)].find(({ length }) => length) ?? [];
  return new Set(all).size === 1 ? all : [];
}

/** The first word of a name gives it away. */
function nameIn({ text }: Prose, names: readonly string[]): Span | undefined {
  const found = names.flatMap((name) => [name, name.split(' ')[0] ?? name]).find((name) => text.includes(name));
  return found ? { start: text.indexOf(found), end: text.indexOf(found) + found.length } : undefined;
}

function causeIn(prose: Prose, brief: readonly Prose[]): Span | undefined {
  const cause = brief.flatMap(({ folded }) => SIGNS.GIVES_CAUSE.find(folded)?.parts.cause?.text ?? [])[0] ?? '';
  const keys = termsIn(cause).map(({ key }) => key);
  const found = termsOf(prose).filter(({ key }) => keys.includes(key));
  return found.length * 2 > keys.length ? found.reduce<Span>(cover, found[0] as Span) : undefined;
}
