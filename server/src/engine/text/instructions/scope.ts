import { fold, type Prose } from '../prose';
import { cover, overlaps, shift, type Span } from '../span';
import { termsIn, termsOf } from '../terms';
import { isDenied } from './mentions';
import { BROADER, SCOPE } from './scope-wording';

/** Where a sentence may take in more than was fixed. */
export interface Widening extends Span {
  /**
   * `known`: the lexicon has it as wider. `added`: it is joined on to the grant. `instead`: it sweeps, and is wider if
   * the fixed term has gone from the text.
   */
  readonly how: 'known' | 'added' | 'instead';
}

const LONGEST_TERM = 70;
const NARROWING_REACH = 16;

export function wideningsIn(prose: Prose, fixed: string): Widening[] {
  const known = withoutItsQualifier(prose, fixed) ?? widerTermIn(prose, fixed);
  if (known) return [{ start: known.start, end: known.end, how: 'known' }];
  const text = prose.folded;
  if (!SCOPE.GRANTS.test(text) || SCOPE.RESERVES.test(text)) return [];
  const sweeps = SCOPE.SWEEPING.findAll(text)
    .filter((hit) => !SCOPE.IDLE.test(hit.text))
    .map(({ start, end }): Widening => {
      const isJoined = SCOPE.JOINS.test(text.slice(0, start)) || SCOPE.ADDS_TO.test(text.slice(start));
      return { start, end, how: isJoined ? 'added' : 'instead' };
    });
  return [...listedAfter(prose, fixed), ...sweeps].filter(
    (found) => !isDenied(prose, found) && (found.how === 'added' || !SCOPE.ONLY.test(text)),
  );
}

/** "Our courier, advertisers and partners" for "our courier". */
function listedAfter(prose: Prose, fixed: string): Widening[] {
  const head = fixed.length > LONGEST_TERM ? undefined : termsIn(fold(fixed)).at(-1)?.key;
  return termsOf(prose).flatMap(({ key, end }) => {
    const more = key === head && SCOPE.LIST_GOES_ON.find(prose.folded.slice(end));
    return more ? { ...shift(more, end), how: 'added' } : [];
  });
}

/** A term of the lexicon that takes in more than `fixed` does, in a sentence that does not narrow it again. */
function widerTermIn(prose: Prose, fixed: string): Span | undefined {
  const text = prose.folded;
  return BROADER.filter(({ narrow }) => narrow.test(fold(fixed)))
    .flatMap(({ narrow, broad }) =>
      broad
        .findAll(text)
        .filter((hit) => !narrow.findAll(text).some((own) => !overlaps(own, hit) && narrowsAgain(text, own, hit))),
    )
    .find((hit) => !isDenied(prose, hit) && !SCOPE.ADDRESSES.test(text));
}

/** "All staff on permanent contracts" narrows the wide term; "employees and contractors" adds to the narrow one. */
const narrowsAgain = (text: string, narrow: Span, wide: Span): boolean =>
  narrow.start > wide.start
    ? narrow.start - wide.end <= NARROWING_REACH
    : !SCOPE.ADDS_TO.test(text.slice(narrow.end, wide.start));

/** "All subscribers" for "annual subscribers". */
function withoutItsQualifier(prose: Prose, fixed: string): Span | undefined {
  if (fixed.length > LONGEST_TERM) return undefined;
  const [head, ...qualifiers] = termsIn(fold(fixed))
    .map(({ key }) => key)
    .reverse();
  const terms = termsOf(prose);
  if (!qualifiers.length || terms.some(({ key }) => qualifiers.includes(key))) return undefined;
  return SCOPE.SWEEPS.findAll(prose.folded)
    .flatMap((all) =>
      terms
        .filter(({ key, start }) => key === head && start - all.end >= 0 && start - all.end <= 1)
        .map((term) => cover(all, term)),
    )
    .find((hit) => !isDenied(prose, hit));
}
