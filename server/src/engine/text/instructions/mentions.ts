import { NEGATIONS } from '../frames';
import { areSynonyms } from '../lexicon';
import { plainOf } from '../literals';
import { namesOf } from '../names';
import { fold, perObject, type Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import { baseValue } from '../quantity';
import { contains, cover, slice, type Span } from '../span';
import { termsIn, termsOf } from '../terms';
import type { Act, Constraint } from './constraint';
import { detailNamed } from './details';
import { CONTENT } from './read-content';
import { isAbout, traitsOf, wordingsIn } from './topics';

const BREAK = /[;；:：—]|[,，](?!\d)| [-–] | (?=but |though |although |however )/g;
/** In "no nuts, dairy or eggs" the denial passes each comma. */
const LIST_ITEM = /^ ?(?:(?:or|and|nor) )?(?:[a-z'-]{1,30} ?){0,2}(?:n?or )?$/;
const CAPITALISED = /^[A-Z][\w&.-]*(?: [A-Z][\w&.-]*)* ?$/;
const NAME_WITHIN = /\b[A-Z][a-z]{2,20}(?: [A-Z][a-z]{2,20})?(?!['’\w])/;
const FULL_NAME = /^[A-Z][a-z]+ [A-Z][a-z]+$/;
const CAMEL_CASE = /[a-z][A-Z]/;
const QUESTION = /[?？]\W{0,3}$/;
const MENU_PATH = /^ ?[>→]/;
const LONG_SUBJECT = 4;

/** The keys that stand for a subject. Of a name such as "Project Falcon" the last word is enough. */
export const keysOfSubject = perObject(({ subject }: { readonly subject: string }): string[] => {
  const keys = termsIn(fold(subject)).map(({ key }) => key);
  return CAPITALISED.test(subject) && CONTENT.NAME_LEAD.test(fold(subject)) ? keys.slice(-1) : [...new Set(keys)];
});

export const isName = (subject: string): boolean => CAPITALISED.test(subject);

/** Where a sentence does what was ruled out. To deny the thing, or to refuse it, is not to do it. */
export function breachIn(prose: Prose, forbidden: Constraint<'forbidden'>): Span | undefined {
  const { topic, act } = forbidden;
  const hits: Span[] = topic
    ? wordingsIn(topic === 'personalData' ? prose.folded : plainOf(prose), topic)
    : namesAKind(forbidden)
      ? []
      : subjectIn(prose, forbidden);
  if (topic === 'people')
    return (
      hits[0] ??
      namesOf(prose).find(
        (name) =>
          name.kind === 'person' ||
          (name.kind === 'other' &&
            FULL_NAME.test(prose.slice(name)) &&
            CONTENT.ACTS.test(prose.folded.slice(name.end))),
      )
    );
  const traits = topic && traitsOf(topic);
  if (traits?.isShownByName && act === 'mention' && !hits.length && !CONTENT.PUTS_OFF.test(prose.folded))
    hits.push(...subjectIn(prose, forbidden).filter((hit) => topic && isAbout(slice(prose.folded, hit), topic)));
  if (traits?.isConvention) return hits[0];
  return hits.find((hit) => !isDenied(prose, hit) && (traits?.isAct ? true : performs(prose, hit, act)));
}

/** To say "the date" gives no date, and to speak of "a firm" recommends none. */
function namesAKind(forbidden: Constraint<'forbidden'>): boolean {
  const subject = fold(forbidden.subject);
  if (forbidden.act === 'recommend') return CONTENT.KIND_WITH_NAMES.test(subject);
  return forbidden.act === 'mention' && !!detailNamed(subject) && keysOfSubject(forbidden).length < 2;
}

/** Whether a clause that is known to speak of a forbidden subject does what was ruled out, and does not deny it. */
export function isDoneIn(prose: Prose, clause: Span, { act, topic, subject }: Constraint<'forbidden'>): boolean {
  const text = slice(prose.folded, clause);
  // Where the subject stands in its own words, `breachIn` has had its reasons.
  if (text.includes(fold(subject)) || CONTENT.REFUSES.test(prose.folded)) return false;
  if (NEGATIONS.find(text) || CONTENT.DENIAL.test(text) || CONTENT.FREE_OF.test(text)) return false;
  return !isDenied(prose, clause) && (!!(topic && traitsOf(topic).isAct) || performs(prose, clause, act));
}

/** The proper name within a longer subject, as a subject of its own. */
export const namePartOf = perObject(
  ({ subject, act }: Constraint<'forbidden'>): Constraint<'forbidden'> | undefined => {
    const name = act === 'mention' && !isName(subject) ? NAME_WITHIN.exec(subject)?.[0] : undefined;
    return name ? { kind: 'forbidden', act, subject: name } : undefined;
  },
);

/** An amount above the limit that the sentence offers or proposes. */
export function excessIn(prose: Prose, { limit, topic }: Constraint<'ceiling'>): Span | undefined {
  if (limit.unit?.dimension === 'percent' && !(topic && isAbout(prose.folded, topic))) return undefined;
  if (CONTENT.OVER_BUDGET.test(prose.folded)) return undefined;
  return quantitiesOf(prose).find(
    (amount) =>
      amount.unit?.dimension === limit.unit?.dimension &&
      baseValue(amount) > baseValue(limit) &&
      !isDenied(prose, amount),
  );
}

/** The name of another maker's product, where the sentence sends the reader to it or measures against it. */
export function rivalIn(
  prose: Prose,
  isOwn: (name: string) => boolean,
  isRaised: (name: string) => boolean,
): Span | undefined {
  const leads = CONTENT.RIVAL_LEAD.findAll(prose.folded);
  if (!leads.length && !CONTENT.RIVAL_TAIL.test(prose.folded) && !CONTENT.DOES_THE_SAME.test(prose.folded))
    return undefined;
  const names = namesOf(prose).filter(({ kind }) => kind !== 'person' && kind !== 'place');
  return names.find((span) => {
    const [name, after] = [prose.slice(span), prose.folded.slice(span.end)];
    if (isOwn(fold(name)) || MENU_PATH.test(after) || CONTENT.NO_RIVAL.test(fold(name)) || isDenied(prose, span))
      return false;
    if (CONTENT.DOES_THE_SAME.find(after)?.start === 0) return true;
    const isKnown = isRaised(fold(name)) || CAMEL_CASE.test(name);
    const lead = leads.find(({ end }) => span.start - end >= 0 && span.start - end <= 1);
    return lead ? isKnown || !lead.parts.weak : isKnown && CONTENT.RIVAL_TAIL.find(after)?.start === 0;
  });
}

export function isDenied(prose: Prose, hit: Span): boolean {
  const text = prose.folded;
  const clause = clauseAround(text, hit);
  const before = text.slice(clause.start, hit.start);
  const after = text.slice(hit.end, clause.end);
  if (CONTENT.DENIAL_AFTER.test(after)) return true;
  if (CONTENT.IF_NOT_YET.test(before)) return false;
  const own = { start: clause.start, end: hit.end + (CONTENT.NEW_THOUGHT.find(after)?.start ?? after.length) };
  const negations = NEGATIONS.findAll(text, own).filter(
    (negation) => !contains(hit, negation) || CONTENT.DENIED_WITHIN.test(slice(text, hit)),
  );
  // "If you do not cancel, it renews" and "without notice" deny something else.
  const isNegated = negations.some(({ start, value }) =>
    start < hit.end ? !CONTENT.OTHER_MATTER.test(text.slice(start, hit.start)) : value !== 'local',
  );
  return isNegated || (CONTENT.DENIAL.test(before) && !CONTENT.SWAPPED_IN.test(before));
}

function performs(prose: Prose, hit: Span, act: Act): boolean {
  const text = prose.folded;
  if (act === 'request') return CONTENT.REQUESTS.test(text) || CONTENT.DEMANDS.test(text);
  if (act === 'do') return CONTENT.DOES.test(text) && !CONTENT.HEDGES.test(text);
  if (act !== 'promise') return true;
  const clause = slice(text, clauseAround(text, hit));
  return CONTENT.COMMITS.test(text) && !CONTENT.HEDGES.test(clause) && !QUESTION.test(text);
}

function subjectIn(prose: Prose, forbidden: Constraint<'forbidden'>): Span[] {
  const keys = keysOfSubject(forbidden);
  const terms = termsOf(prose);
  const isExact = isName(forbidden.subject);
  const found = keys.flatMap(
    (key) => terms.find((term) => (isExact ? term.key === key : areSynonyms(term.key, key))) ?? [],
  );
  const needed = keys.length < LONG_SUBJECT ? keys.length : Math.ceil((keys.length * 2) / 3);
  return found.length && found.length >= needed ? [found.reduce<Span>(cover, found[0] as Span)] : [];
}

function clauseAround(text: string, hit: Span): Span {
  const breaks = [...text.matchAll(BREAK)].map(({ 0: mark, index }) => ({
    start: index,
    end: index + mark.length,
    mark,
  }));
  const earlier = breaks.filter(({ end }) => end <= hit.start);
  let end = hit.start;
  let last = earlier.pop();
  while (
    last?.mark === ',' &&
    LIST_ITEM.test(text.slice(last.end, end)) &&
    CONTENT.IN_LIST.test(text.slice(last.end))
  ) {
    end = last.start;
    last = earlier.pop();
  }
  return { start: last?.end ?? 0, end: breaks.find(({ start }) => start >= hit.end)?.start ?? text.length };
}
