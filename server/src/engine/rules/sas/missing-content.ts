import type { Turn } from '../../documents/document';
import { weighRequired } from '../../heads/meaning/topics';
import { keysOfTurn, languageOfTurn } from '../../state/conditions';
import type { Constraint } from '../../text/instructions/constraint';
import { isName, keysOfSubject } from '../../text/instructions/mentions';
import { signsOfRequisite } from '../../text/instructions/requisites';
import { isShownIn } from '../../text/instructions/topics';
import { HAN_CHARACTER } from '../../text/language';
import { synonymsOf } from '../../text/lexicon';
import { defineMessages } from '../../text/message';
import { perObject, Prose } from '../../text/prose';
import { quantitiesOf } from '../../text/quantities';
import { momentsOf } from '../../text/moments';
import { namesOf } from '../../text/names';
import { termsOf, termsWithin } from '../../text/terms';
import { constraintRule, ofKind, type Judgement } from './constraint-rule';

const say = defineMessages('sas/missing-content', {
  absent: { en: 'Nothing in the text gives this', zh: '文中没有这项内容' },
  unseen: { en: 'The text does not seem to give this', zh: '文中未见这项内容' },
});

const ABSENT: Judgement = [{ fault: say.absent(), severity: 'warning' }];
/** None of its usual wordings is there, but it may have been put in an unusual way. */
const UNSEEN: Judgement = [{ fault: say.unseen(), severity: 'warning' }];
const MOST = 0.7;
const FEW = 0.34;

/** Also lists, as unchecked, the orders that could not be read: what they ask for may be missing too. */
export const missingContentRule = constraintRule(
  'sas/missing-content',
  ofKind('required', 'unread'),
  (constraint, { reply }) => (constraint.kind === 'required' ? judgeRequired(constraint, reply) : undefined),
  (constraint, binding, meanings) => {
    if (constraint.kind !== 'required') return {};
    const judgement = judgeRequired(constraint, binding.reply);
    if (!judgement) return weighRequired(constraint, binding, meanings);
    return { withdraws: judgement === UNSEEN && weighRequired(constraint, binding, meanings).isKept };
  },
);

const proseOf = perObject(({ subject }: Constraint<'required'>) => new Prose(subject));

function judgeRequired(required: Constraint<'required'>, reply: Turn): Judgement {
  const { subject, topic, isLiteral } = required;
  const present = keysOfTurn(reply);
  const keys = keysOfSubject(required);
  const numbers = keys.filter((key) => !Number.isNaN(Number(key)));
  if (numbers.length)
    return numbers.every((key) => present.has(key)) || restates(reply, proseOf(required)) ? [] : ABSENT;
  if (topic) return reply.sentences.some(({ prose }) => isShownIn(prose.folded, topic)) ? [] : UNSEEN;

  if (reply.blocks.some(({ value }) => value?.includes(subject))) return [];
  const found = keys.filter((key) => present.has(key) || synonymsOf(key).some((other) => present.has(other)));
  if (found.length >= keys.length * MOST) return [];
  const isAbsent = found.length <= (keys.length - 1) * FEW;
  if (isAbsent && isName(subject)) return ABSENT;
  if (languageOfTurn(reply) !== (HAN_CHARACTER.test(subject) ? 'chinese' : 'english')) return undefined;
  if (isAbsent && (isLiteral || lacksName(reply, proseOf(required)))) return ABSENT;
  // Any other subject can be given without one of its own words: "the tram stops outside" for "public transport".
  const signs = signsOfRequisite(proseOf(required).folded);
  return signs && !reply.sentences.some(({ prose }) => signs.test(prose.folded)) ? UNSEEN : undefined;
}

/** A name has no other words. */
const lacksName = (reply: Turn, subject: Prose): boolean =>
  namesOf(subject).some(
    (name) => name.isSure && !termsWithin(termsOf(subject), name).some(({ key }) => keysOfTurn(reply).has(key)),
  );

/** The same figures or dates in another spelling: "nineteen", "19.5k", 三月五日. */
function restates({ sentences }: Turn, subject: Prose): boolean {
  const valuesOf = (prose: Prose) => [
    ...quantitiesOf(prose).map(({ value }) => String(value)),
    ...momentsOf(prose).map((moment) => [moment.month, moment.day, moment.time].join()),
  ];
  const wanted = valuesOf(subject);
  const given = new Set(sentences.flatMap(({ prose }) => valuesOf(prose)));
  return wanted.length > 0 && wanted.every((value) => given.has(value));
}
