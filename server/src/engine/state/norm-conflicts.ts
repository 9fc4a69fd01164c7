import { groupBy } from '../text/collections';
import type { Unit } from '../text/instructions/constraint';
import { ASK, BEFORE, isHostile, weightOf } from '../text/norms/keys';
import type { Choice, Limit } from '../text/norms/values';
import { perObject } from '../text/prose';
import type { PlacedNorm } from './norms';
import { conflicts } from './precedence';

/** Two norms that cannot both be followed. */
export interface Conflict {
  readonly kind: 'opposite' | 'choice' | 'limit';
  readonly norm: PlacedNorm;
  readonly rival: PlacedNorm;
}

/** Each unit holds at least one of every unit before it. */
const SIZES: readonly string[] = ['characters', 'hanzi', 'words', 'sentences', 'paragraphs'] satisfies Unit[];
const LISTS: readonly string[] = ['bullets', 'numbered', 'items'] satisfies Unit[];
/** How much more a requirement may say than the ban that it breaks. */
const MOST_EXTRA = { absolute: 3, plain: 1 };
/** A norm meets this many others at most on one shelf, so that time stays linear however repetitive the text. */
const MOST_RIVALS = 40;

/** For each of `norms`, the first of `rivals` that it conflicts with and that `mayMeet` allows. */
export function conflictsOf(
  norms: readonly PlacedNorm[],
  rivals: readonly PlacedNorm[],
  mayMeet: (norm: PlacedNorm, rival: PlacedNorm) => boolean,
): Conflict[] {
  const filed = rivals.flatMap((rival) => knownShelvesOf(rival).own.map((shelf) => ({ shelf, rival })));
  const shelves = groupBy(filed, ({ shelf }) => shelf);
  return norms.flatMap((norm) => {
    for (const shelf of knownShelvesOf(norm).sought) {
      for (const { rival } of shelves.get(shelf)?.slice(0, MOST_RIVALS) ?? []) {
        const kind = kindOf(norm, rival);
        if (kind && mayMeet(norm, rival) && areOfOneCase(norm, rival)) return [{ kind, norm, rival }];
      }
    }
    return [];
  });
}

/**
 * A ban is filed under one of its keys, and a requirement under each, so that either finds the other. Choices and limits
 * meet by their subject, and only one that may reach past its own subject meets all others.
 */
function shelvesOf({ force, keys, choices, limits, forms, subject, isAbsolute }: PlacedNorm): {
  own: string[];
  sought: string[];
} {
  const matters = [
    ...choices.map(({ matter }) => matter),
    ...limits.map(({ unit }) => familyOf(unit)),
    ...(forms.length ? ['form'] : []),
  ];
  const isWide = isAbsolute || !subject.length;
  const valuesOf = (always: string, ifWide: string) =>
    matters.flatMap((matter) => [
      `${matter} ${subject.toSorted().join()}`,
      matter + always,
      ...(isWide ? [matter + ifWide] : []),
    ]);
  const longest = keys.includes(ASK) ? [ASK] : keys.toSorted((a, b) => b.length - a.length).slice(0, 1);
  const [mine, theirs, words] = force === 'bans' ? ['-', '+', longest] : ['+', '-', keys];
  return {
    own: [...valuesOf(':all', ':wide'), ...words.map((key) => mine + key)],
    sought: [...valuesOf(':wide', ':all'), ...words.map((key) => theirs + key)],
  };
}

/** A norm is placed anew on each edit, while its keys stay the same object. */
const shelvesByKeys = perObject<object, { shelves?: ReturnType<typeof shelvesOf> }>(() => ({}));
const knownShelvesOf = (norm: PlacedNorm) => (shelvesByKeys(norm.keys).shelves ??= shelvesOf(norm));

function areOfOneCase(a: PlacedNorm, b: PlacedNorm): boolean {
  // "Testing" over a rule about tests confines it no further.
  const reaches = (norm: PlacedNorm, other: PlacedNorm) =>
    norm.sections.every(
      (section) =>
        other.sections.some((theirs) => isSame(theirs, section)) || section.some((key) => other.keys.includes(key)),
    );
  return !a.isExcepted && !b.isExcepted && a.branch === b.branch && reaches(a, b) && reaches(b, a);
}

function kindOf(a: PlacedNorm, b: PlacedNorm): Conflict['kind'] | undefined {
  const isOfForm =
    a.forms.some((form) => b.forms.some((other) => conflicts(form, other))) && isSame(a.subject, b.subject);
  if (isOfForm && !(a.limits.length && b.limits.length)) return a.force === b.force ? 'choice' : 'opposite';
  if (a.force === 'bans' || b.force === 'bans')
    return a.force !== b.force && (a.force === 'bans' ? breaks(b, a) : breaks(a, b)) ? 'opposite' : undefined;
  if (a.force === 'permits' || b.force === 'permits') return undefined;
  if (a.choices.some((choice) => b.choices.some((other) => rulesOut(choice, a, other, b)))) return 'choice';
  const exceeds = (low: PlacedNorm, high: PlacedNorm) =>
    low.limits.some((most) => high.limits.some((least) => isBelow(most, least)));
  return haveOneSubject(a, b) && (exceeds(a, b) || exceeds(b, a)) ? 'limit' : undefined;
}

/** Whether doing what `wish` asks is doing what `ban` forbids. */
function breaks(wish: PlacedNorm, ban: PlacedNorm): boolean {
  const banned = wish.choices.find(({ option }) =>
    ban.choices.some((choice) => choice.option === option && !choice.isUse),
  );
  if (banned) {
    const isWhole = !ban.subject.length && (banned.isUse ? !wish.scope.length : !wish.subject.length);
    if (isWhole || haveOneSubject(wish, ban)) return true;
  }
  // Leave to go ahead in some cases breaks a rule to ask in all, unless it is set as a case apart.
  const isOfAsking = [wish, ban].every(({ keys }) => keys.includes(ASK) && keys.includes(BEFORE));
  if (isOfAsking && wish.isAbsolute && isWithin(wish.keys, ban.keys) && isWithin(ban.scope, wish.keys)) return true;
  const extra = wish.keys.filter((key) => !ban.keys.includes(key));
  const most = wish.force === 'permits' ? 0 : MOST_EXTRA[wish.isAbsolute || ban.isTotal ? 'absolute' : 'plain'];
  return (
    ban.keys.length > 0 &&
    isWithin(ban.keys, wish.keys) &&
    (ban.isTotal || isWithin(wish.scope, ban.keys)) &&
    weightOf(extra) <= most &&
    !extra.some((key) => key === wish.verb || isHostile(key))
  );
}

function rulesOut(choice: Choice, norm: PlacedNorm, other: Choice, rival: PlacedNorm): boolean {
  const isAlone = ({ choices }: PlacedNorm, { matter, option }: Choice) =>
    choices.every((own) => own.matter !== matter || own.option === option);
  if (choice.matter !== other.matter || choice.option === other.option) return false;
  if (!isAlone(norm, choice) || !isAlone(rival, other) || (choice.isUse && other.isUse)) return false;
  const [use, rule] = choice.isUse ? [norm, rival] : [rival, norm];
  return choice.isUse || other.isUse ? !rule.subject.length && !use.scope.length : haveOneSubject(norm, rival);
}

/** "All comments" takes in "inline comments"; without "all", the second is a case of its own. */
function haveOneSubject(a: PlacedNorm, b: PlacedNorm): boolean {
  const takesIn = (wide: PlacedNorm, narrow: PlacedNorm) => {
    const extra = narrow.subject.filter((key) => !wide.subject.includes(key));
    const isConfined = extra.some((key) => narrow.scope.includes(key));
    return (
      wide.isAbsolute &&
      wide.subject.length > 0 &&
      isWithin(wide.subject, narrow.subject) &&
      !isConfined &&
      weightOf(extra) <= 1
    );
  };
  return isSame(a.subject, b.subject) || takesIn(a, b) || takesIn(b, a);
}

const isBelow = (most: Limit, least: Limit): boolean =>
  most.range.max < least.range.min &&
  familyOf(most.unit) === familyOf(least.unit) &&
  SIZES.indexOf(most.unit) <= SIZES.indexOf(least.unit);

const familyOf = (unit: string): string => (SIZES.includes(unit) ? 'size' : LISTS.includes(unit) ? 'list' : unit);

const isWithin = (keys: readonly string[], others: readonly string[]) => keys.every((key) => others.includes(key));

const isSame = (a: readonly string[], b: readonly string[]) => isWithin(a, b) && isWithin(b, a);
