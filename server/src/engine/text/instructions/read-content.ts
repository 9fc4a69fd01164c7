import * as en from '../en/instructions/content';
import { fold, Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import { slice, trim, type Span } from '../span';
import { termsIn } from '../terms';
import * as zh from '../zh/instructions/content';
import { QUOTED, type Act, type Constraint } from './constraint';
import { cuesOf, type Hit } from './cue';
import { detailNamed } from './details';
import { UNITS } from './read-counts';
import { signsOfRequisite } from './requisites';
import { BROADER, SCOPE } from './scope-wording';
import { topicNamed, topicsImplied, traitsOf } from './topics';
import { SENTENCE, type Clause } from './wording';

export const CONTENT = cuesOf(en.CONTENT, zh.CONTENT);

const ACTS: readonly Act[] = ['promise', 'recommend', 'request', 'mention'];
const LOWER_CASE_START = /^[a-z]/;
const PART_NAME = /^[A-Z][\w-]*/;
const CAPITAL = /[A-Z]/;
const MONEY = /[$£€¥元块]|dollar|pound|euro/;
const DIGIT = /\d/;
/** A comma inside a figure parts nothing. */
const THOUSANDS = /(?<=\d),(?=\d{3})/g;
const MAX_SUBJECT = 120;

/** Subjects that an order rules out or asks for. */
export function readContent(clause: Clause): Constraint[] {
  const keptOut = subjectOf(CONTENT.KEPT_OUT.find(clause.text));
  if (keptOut) return forbid(clause, keptOut, 'mention');
  const kind = CONTENT.KIND_OF_MESSAGE.find(clause.text)?.parts;
  const purpose = kind?.apology ?? kind?.thanks;
  if (purpose && !clause.negation)
    return [{ kind: 'required', subject: purpose.text, topic: kind?.apology ? 'apology' : 'thanks', isLiteral: false }];
  const required = CONTENT.REQUIRED_ACT.find(clause.text);
  const { negation } = clause;
  if (required && (!negation || negation.start >= required.end)) {
    const asked = readRequired(clause, required);
    if (asked.length || !required.parts.explains) return asked;
  }
  if (!negation) return [];
  const rest = { start: negation.end, end: clause.text.length };
  const isBare = CONTENT.BARE_NEGATION.test(slice(clause.text, negation));
  const isWithout = CONTENT.WITHOUT.test(clause.text.slice(negation.start));
  const before = clause.text.slice(0, negation.start);
  if (before && !isWithout && !CONTENT.BEFORE_PROHIBITION.test(before)) {
    const isInTask = isBare && SENTENCE.TASK.test(clause.sentence.text);
    return isInTask ? forbid(clause, rest, 'mention').filter(isKnownTopic) : [];
  }
  if (CONTENT.LACKS.test(clause.text)) return [];
  if (CONTENT.FORBIDDEN_ACT.test(slice(clause.text, rest))) return forbid(clause, rest, 'mention');
  const isTold = SENTENCE.NARRATIVE.test(slice(clause.text, rest).trim()) || CONTENT.TELLS.test(clause.text);
  // A verb that we do not know stays in the subject, unless the lexicon has the topic: "don't apologise".
  return forbid(clause, rest, 'mention').flatMap((found) => {
    if (isKnownTopic(found) || (isBare && !isTold)) return found;
    const isDeed = !isTold && !isWithout && found.kind === 'forbidden' && termsIn(fold(found.subject)).length > 1;
    return isDeed ? { ...found, act: 'do' } : [];
  });
}

/** What holds even when it is only told: an allergy, a diet, a role, the reach of a term. */
export function readCircumstances(clause: Clause): Constraint[] {
  const { text, original, sentence } = clause;
  const found: Constraint[] = [];
  const avoided = CONTENT.AVOIDED.findAll(text).flatMap((hit) => {
    const subject = clause.negation && clause.negation.end < hit.start && hit.parts.before ? undefined : subjectOf(hit);
    const named = subject ? forbid(clause, subject, 'mention') : [];
    return named.filter(
      (each) => each.kind === 'forbidden' && (!hit.parts.before || (each.topic && traitsOf(each.topic).isDiet)),
    );
  });
  if (!SENTENCE.QUESTION.test(sentence.text) && !CONTENT.OF_STRANGERS.test(text)) found.push(...avoided);
  for (const hit of topicsImplied(text)) {
    const isDenied = clause.negation && clause.negation.end <= hit.start;
    if (
      !isDenied &&
      !CONTENT.OF_STRANGERS.test(text) &&
      CONTENT.FOR_THE_MEAL.test(text) &&
      !SENTENCE.QUESTION.test(sentence.text)
    )
      found.push({
        kind: 'forbidden',
        act: 'mention',
        subject: slice(original, hit),
        topic: hit.topic,
        isImplied: true,
      });
  }
  const secret = subjectOf(CONTENT.SECRET.find(text));
  if (secret && SENTENCE.NEGATION.test(sentence.text.slice(clause.offset + secret.end)))
    found.push(...forbid(clause, secret, 'mention'));
  const remit = subjectOf(CONTENT.REMIT.find(text));
  if (remit) found.push({ kind: 'remit', subject: slice(original, remit).trim() });
  const persona = CONTENT.ROLE.find(text)?.parts.persona;
  if (persona && !SENTENCE.QUESTION.test(sentence.text)) {
    const isPerson =
      (CONTENT.PLAYS_A_PART.test(text) || CAPITAL.test(original.charAt(persona.start))) &&
      !CONTENT.NO_PERSON.test(persona.text);
    found.push({ kind: 'role', persona: slice(original, persona), isPerson });
  }
  return [...found, ...readScope(clause)];
}

/** "A budget of $500", "never offer more than 10% off". */
export function readCeiling({ text, original, negation }: Clause): Constraint[] {
  if (!DIGIT.test(text) || !CONTENT.CEILING.test(text)) return [];
  const [limit, another] = quantitiesOf(new Prose(original));
  if (!limit?.unit || another || !(limit.unit.dimension === 'percent' || MONEY.test(slice(text, limit)))) return [];
  const isUpper =
    negation && negation.end <= limit.start
      ? limit.hedge === 'over' || CONTENT.EXCEEDS.test(text)
      : limit.hedge === 'under';
  if (!isUpper && limit.hedge !== 'atMost' && (limit.hedge ?? !CONTENT.BUDGET.test(text))) return [];
  return [{ kind: 'ceiling', limit, written: slice(original, limit), topic: topicNamed(text, 'said') }];
}

/** "With the headings Impact, Cause and Follow-up". In English only capitals tell names of parts from a description of them. */
export function readNamedParts(clause: Clause): Constraint[] {
  const list = clause.negation || clause.quotes.length ? undefined : CONTENT.PARTS.find(clause.text)?.parts.list;
  const names = list ? piecesOf(clause, list).map((piece) => slice(clause.original, piece)) : [];
  if (names.length < 2 || names.some((name) => LOWER_CASE_START.test(name))) return [];
  return names.map((name) => ({ kind: 'required', subject: PART_NAME.exec(name)?.[0] ?? name, isLiteral: true }));
}

/** "Only" fixes a scope where something is granted, covered or allowed. */
function readScope({ text, original, sentence, negation }: Clause): Constraint[] {
  if (SCOPE.KEEPS_SCOPE.test(text)) return [{ kind: 'scope', fixed: '' }];
  const subject = subjectOf(SCOPE.FIXES_SCOPE.find(text) ?? SCOPE.NAMES_SCOPE.find(text));
  if (!subject || (negation && negation.start < subject.start)) return [];
  const folded = slice(text, subject);
  if (SCOPE.POINTS_BACK.test(folded)) return SCOPE.GRANTS.test(sentence.text) ? [{ kind: 'scope', fixed: '' }] : [];
  const isGranted =
    SCOPE.GRANTS.test(text) && !SENTENCE.QUESTION.test(sentence.text) && namesAThing(fold(slice(original, subject)));
  return isGranted || BROADER.some(({ narrow }) => narrow.test(folded))
    ? [{ kind: 'scope', fixed: slice(original, subject) }]
    : [];
}

const isKnownTopic = (found: Constraint) => found.kind === 'forbidden' && !!found.topic;

const subjectOf = (hit?: Hit): Span | undefined => hit && Object.values(hit.parts)[0];

function forbid(clause: Clause, within: Span, firstAct: Act): Constraint[] {
  let act = firstAct;
  return piecesOf(clause, within).flatMap((piece): Constraint[] => {
    const verb = CONTENT.FORBIDDEN_ACT.find(slice(clause.text, piece));
    act = ACTS.find((name) => verb?.parts[name]) ?? act;
    const object = objectIn(clause, { start: piece.start + (verb?.end ?? 0), end: piece.end });
    const folded = slice(clause.text, object);
    // To promise that a dish is nut-free is not to serve nuts.
    if (CONTENT.FREE_OF.test(folded)) return [];
    const topic =
      topicNamed(folded, 'said', act === 'promise') ?? (verb && topicNamed(slice(clause.text, piece), 'said'));
    const subject = slice(clause.original, folded ? object : piece);
    if (topic) return [{ kind: 'forbidden', act, subject, topic }];
    if (act === 'mention' && detailNamed(folded)) return [{ kind: 'forbidden', act, subject }];
    // To speak of "the client" is not to name them, nor is "your password" the password itself.
    const isShownByItsName =
      CAPITAL.test(subject) || !(verb?.parts.name ?? (verb?.parts.hand && termsIn(folded).length < 2));
    return isShownByItsName && isConcrete(folded) ? [{ kind: 'forbidden', act, subject }] : [];
  });
}

function readRequired(clause: Clause, verb: Hit): Constraint[] {
  if (clause.quotes.length) return [];
  const end = clause.negation?.start ?? clause.text.length;
  return piecesOf(clause, { start: verb.end, end }).flatMap((piece): Constraint[] => {
    const object = objectIn(clause, piece);
    const [folded, subject] = [slice(clause.text, object), slice(clause.original, object)];
    const isQuestion = CONTENT.OPEN_QUESTION.test(folded);
    const topic = isQuestion ? undefined : topicNamed(folded, 'shown');
    const isCounted = DIGIT.test(folded) && CONTENT.ABSTRACT.test(folded);
    // What is to be explained is mostly the task itself.
    if (verb.parts.explains && (isQuestion || !signsOfRequisite(folded))) return [];
    const isNamed = isQuestion ? namesAThing(folded) : isConcrete(folded) && !CONTENT.PLACEHOLDER.test(folded);
    if (isCounted || !(topic ?? signsOfRequisite(folded) ?? isNamed)) return [];
    return [{ kind: 'required', subject, topic, isLiteral: !!verb.parts.literal }];
  });
}

function piecesOf({ text }: Clause, within: Span): Span[] {
  const list = slice(text, within).replace(THOUSANDS, '0');
  const pieces: Span[] = [];
  let start = 0;
  for (const hit of [...CONTENT.OBJECT_BREAK.findAll(list), { start: list.length, end: list.length }]) {
    if (hit.start > start) pieces.push(trim(text, { start: within.start + start, end: within.start + hit.start }));
    start = Math.max(start, hit.end);
  }
  return pieces.filter((piece) => piece.end > piece.start);
}

/** Without the articles before it and the asides after it. */
function objectIn({ text }: Clause, piece: Span): Span {
  const start = piece.start + Math.max(0, ...CONTENT.OBJECT_LEAD.findAll(slice(text, piece)).map(({ end }) => end));
  const rest = text.slice(start, piece.end);
  const kept = rest.slice(0, CONTENT.OBJECT_END.find(rest)?.start);
  return trim(text, { start, end: start + (CONTENT.GENERIC_TAIL.find(kept)?.start ?? kept.length) });
}

const isConcrete = (subject: string): boolean => namesAThing(subject) && !CONTENT.ABSTRACT.test(subject);

/** As against a length, a layout or certain words. */
const namesAThing = (subject: string): boolean =>
  subject.length <= MAX_SUBJECT &&
  termsIn(subject).length > 0 &&
  !subject.includes(QUOTED) &&
  !CONTENT.OF_FORM.test(subject) &&
  !UNITS.findAll(subject).some(({ start, end }) => end - start > 1);
