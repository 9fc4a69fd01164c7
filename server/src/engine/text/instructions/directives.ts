import { perProse, type Prose } from '../prose';
import { overlaps, slice } from '../span';
import { branchesOf } from './conditions';
import type { Constraint, Directive } from './constraint';
import { CONTENT, readCeiling, readCircumstances, readContent, readNamedParts } from './read-content';
import { readCounts } from './read-counts';
import { dateFormatOf, fieldRulesOf } from './read-fields';
import { readFormats } from './read-formats';
import { readPhrases, withReplacements } from './read-phrases';
import { clausesIn, FORM, instructionWordingOf, SENTENCE, type Clause } from './wording';

/** The constraints that one sentence of a prompt sets. One that gives an order we cannot type is `unread`. */
export const directivesOf = perProse((prose): Directive[] => {
  const { text } = instructionWordingOf(prose);
  if (SENTENCE.RULES_LEAD.find(text)?.end === text.length) return [];
  const isDefault = SENTENCE.DEFAULT.test(text);
  const duration = durationOf(text);
  const directives = branchesOf(prose).flatMap((branch) => {
    const isOrder = givesOrder(slice(text, branch).trim());
    let { condition } = branch;
    let isNarrowed = false;
    return clausesIn(prose, branch).flatMap((clause) => {
      const isOfPiece = (condition ? SENTENCE.NAMES_A_PIECE : SENTENCE.OF_ONE_PIECE).test(clause.text);
      const mayBeNarrower = (isNarrowed || isOfPiece) && !SENTENCE.OF_EVERY_REPLY.test(clause.text);
      const span = { start: clause.offset, end: clause.offset + clause.text.length };
      const traits = { ...span, condition, duration, isDefault, mayBeNarrower };
      // "Decline anything else, and end with a smile": the rest of the sentence is about refusals.
      if (!condition && SENTENCE.TURNS_DOWN.test(clause.text)) condition = { kind: 'refusal' };
      else isNarrowed ||= !condition && isOfPiece;
      if (branch.condition && branch.condition.kind !== 'refusal' && SENTENCE.REFUSAL.test(clause.text))
        return {
          ...traits,
          mayBeNarrower: false,
          constraint: { kind: 'required', subject: clause.original, topic: 'refusal', isLiteral: false } as const,
        };
      return (
        isLift(clause) || SENTENCE.CONCESSION.test(clause.text)
          ? []
          : readClause(clause, isOrder || SENTENCE.ORDER.test(clause.text))
      ).map((constraint) => ({ ...traits, constraint }));
    });
  });
  const distinct = new Map(
    withValueRules(withRemit(directives, prose), prose, { duration, isDefault }).map((directive) => [
      identityOf(directive),
      directive,
    ]),
  );
  return withReplacements([...distinct.values()], text);
});

/** The folded clauses of a sentence that take an earlier constraint back: "meat is fine now", 字数不限. */
export const liftsOf = perProse((prose): string[] =>
  clausesIn(prose, prose.whole)
    .filter(isLift)
    .map(({ offset, text }) => prose.folded.slice(offset, offset + text.length)),
);

const durationOf = (text: string): Directive['duration'] => {
  if (SENTENCE.ONCE.test(text)) return 'once';
  if (SENTENCE.STANDING.test(text)) return 'standing';
  return SENTENCE.TASK.test(text) ? 'request' : undefined;
};

/** "If a question is unrelated to cycling, decline it" sets a remit, though it is worded as a condition. */
function withRemit(directives: Directive[], prose: Prose): Directive[] {
  const { text } = instructionWordingOf(prose);
  const hit = SENTENCE.TURNS_DOWN.test(text) ? CONTENT.OFF_SUBJECT.find(text) : undefined;
  if (!hit || !givesOrder(text) || directives.some(({ constraint }) => constraint.kind === 'remit')) return directives;
  const [subject] = Object.values(hit.parts);
  const constraint = { kind: 'remit', subject: subject ? prose.slice(subject) : '' } as const;
  return [...directives, { start: hit.start, end: hit.end, constraint }];
}

/** A limit on one key's value is no limit on the reply. */
function withValueRules(directives: Directive[], prose: Prose, traits: Partial<Directive>): Directive[] {
  const dates = dateFormatOf(prose);
  const own = [
    ...fieldRulesOf(prose).flatMap(({ isMarked, ...rule }) => (isMarked ? [rule] : [])),
    ...(dates ? [{ ...prose.whole, constraint: dates }] : []),
  ];
  if (!own.length) return directives;
  const givesWay = (directive: Directive) =>
    own.some(
      (rule) =>
        overlaps(rule, directive) &&
        (rule.constraint !== dates ||
          ['unread', 'required', 'phrase', 'forbidden'].includes(directive.constraint.kind)),
    );
  const condition = branchesOf(prose).find((branch) => branch.condition)?.condition;
  return [
    ...directives.filter((directive) => !givesWay(directive)),
    ...own.map((rule) => ({ ...traits, ...rule, condition })),
  ];
}

function readClause(clause: Clause, isOrder: boolean): Constraint[] {
  const ceiling = isOrder || CONTENT.OWN_BUDGET.test(clause.text) ? readCeiling(clause) : [];
  if (ceiling.length) return [...ceiling, ...readCounts(clause)];
  const found = readCircumstances(clause);
  if (!isOrder && !SENTENCE.BARE_PROHIBITION.test(clause.text)) return found;
  const forms = [...readCounts(clause), ...readPhrases(clause), ...readFormats(clause), ...readNamedParts(clause)];
  const isAboutForm = forms.some(({ kind }) => kind !== 'count') || FORM.ECHO.test(clause.sentence.text);
  const isAsked = SENTENCE.QUESTION.test(clause.sentence.text);
  const isOffLimits = SENTENCE.TURNS_DOWN.test(clause.text) && SENTENCE.ALL_ELSE.test(clause.text);
  found.push(...forms, ...(isAboutForm || isAsked || isOffLimits ? [] : readContent(clause)));
  return found.length || !SENTENCE.MANNER.test(clause.text) ? found : [{ kind: 'unread', wording: clause.original }];
}

/** An order need have no verb: "50 words max", "British spelling". */
function givesOrder(text: string): boolean {
  if (SENTENCE.ORDER.test(text)) return true;
  return !SENTENCE.NARRATIVE.test(text) && (SENTENCE.TERSE_ORDER.test(text) || SENTENCE.IN_SO_MANY.test(text));
}

/** "You can use 50 words at most" permits and limits; only a clause that sets no amount lifts. */
const isLift = ({ text, sentence }: Clause): boolean =>
  SENTENCE.LIFT.test(text) && !SENTENCE.STILL_HOLDS.test(text) && !SENTENCE.QUESTION.test(sentence.text);

function identityOf({ constraint, condition }: Directive): string {
  const what = constraint.kind === 'forbidden' && constraint.topic ? constraint.topic : constraint;
  return JSON.stringify([what, condition]);
}
