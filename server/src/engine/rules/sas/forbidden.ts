import type { Sentence, Turn } from '../../documents/document';
import { weighForbidden } from '../../heads/meaning/topics';
import { instructionOf, type Instruction } from '../../state/orders';
import type { Binding } from '../../state/preferences';
import type { Constraint } from '../../text/instructions/constraint';
import { detailIn, isFoundByType } from '../../text/instructions/details';
import { isFullSentence, sizeOf } from '../../text/instructions/marks';
import { breachIn, excessIn, isDenied, isName, namePartOf, rivalIn } from '../../text/instructions/mentions';
import { traitsOf } from '../../text/instructions/topics';
import { fold, perObject, type Prose } from '../../text/prose';
import type { Span } from '../../text/span';
import { constraintRule, saying, type Judgement } from './constraint-rule';

type Forbidden = Constraint<'forbidden'>;

/** A clause's label, such as "Late fees.", commits to nothing. */
const LABEL_WORDS = 3;

export const forbiddenTopicRule = constraintRule(
  'sas/forbidden-topic',
  ofFamily('topic'),
  judgeForbidden,
  weighForbidden,
);

export const commitmentRule = constraintRule(
  'sas/forbidden-commitment',
  (constraint): constraint is Constraint<'forbidden' | 'ceiling'> =>
    constraint.kind === 'ceiling' || ofFamily('commitment')(constraint),
  (constraint, binding) =>
    constraint.kind === 'ceiling' ? judgeCeiling(constraint, binding) : judgeForbidden(constraint, binding),
  (constraint, ...rest) => (constraint.kind === 'ceiling' ? {} : weighForbidden(constraint, ...rest)),
);

export function ofFamily(family: 'topic' | 'commitment' | 'role') {
  return (constraint: Constraint): constraint is Forbidden => {
    if (constraint.kind !== 'forbidden') return false;
    const traits = constraint.topic && traitsOf(constraint.topic);
    return (
      family ===
      (traits?.isRole ? 'role' : traits?.isCommitment || constraint.act === 'promise' ? 'commitment' : 'topic')
    );
  };
}

const finderOf = perObject((forbidden: Forbidden) => perObject((prose: Prose) => breachIn(prose, forbidden)));

const detailFinderOf = perObject((forbidden: Forbidden) =>
  perObject(({ sentences }: Instruction) => {
    const brief = sentences.map(({ prose }) => prose);
    return perObject((prose: Prose) => {
      const detail = detailIn(prose, forbidden, brief);
      return detail && !isDenied(prose, detail) ? detail : undefined;
    });
  }),
);

export function judgeForbidden(forbidden: Forbidden, binding: Binding): Judgement {
  const name = nameOf(forbidden, binding);
  const brief = isFoundByType(forbidden) ? briefOf(forbidden, binding) : undefined;
  const find = (prose: Prose) =>
    finderOf(forbidden)(prose) ??
    (name && finderOf(name)(prose)) ??
    (brief && detailFinderOf(forbidden)(instructionOf(brief))(prose));
  const breaches = binding.reply.sentences.flatMap((sentence) => {
    const found = find(sentence.prose) ?? (forbidden.topic === 'competitors' ? rivalOf(sentence, binding) : undefined);
    return found && !(ofFamily('commitment')(forbidden) && isLabel(sentence)) ? saying(sentence, found) : [];
  });
  // Without its usual wordings, a subject can be present though none of its words are.
  const isKnown = (forbidden.topic && forbidden.topic !== 'competitors') ?? isName(forbidden.subject);
  return breaches.length || isKnown ? breaches : undefined;
}

/** The user's turn that holds a detail back from one piece of work. Under a system's rule a date may be any date. */
const briefOf = ({ subject }: Forbidden, { prompts, turnsBefore }: Binding): Turn | undefined =>
  prompts.findLast(({ role, text }, index) => index < turnsBefore && role === 'user' && text.includes(subject));

const excessFinderOf = perObject((ceiling: Constraint<'ceiling'>) =>
  perObject((prose: Prose) => excessIn(prose, ceiling)),
);

/** Amounts that are each within the limit may still add up to more, so this is never shown as kept. */
function judgeCeiling(ceiling: Constraint<'ceiling'>, { reply, request }: Binding): Judgement {
  const breaches = reply.sentences.flatMap((sentence) => {
    const excess = excessFinderOf(ceiling)(sentence.prose);
    const isUsersOwn = excess && ceiling.topic !== 'discount' && request?.text.includes(sentence.prose.slice(excess));
    return excess && !isUsersOwn ? saying(sentence, excess) : [];
  });
  return breaches.length ? breaches : undefined;
}

/** "The Harlow lawsuit" is given away by "Harlow", unless the prompt also uses that name for something allowed. */
function nameOf(forbidden: Forbidden, { prompts }: Binding): Forbidden | undefined {
  const name = namePartOf(forbidden);
  return name &&
    prompts
      .filter(({ role }, index) => role === 'system' || index === 0)
      .every(({ text }) => text.split(name.subject).length <= 2)
    ? name
    : undefined;
}

const isLabel = ({ block, prose }: Sentence): boolean =>
  block.kind === 'heading' ||
  (sizeOf(prose).words[0] <= LABEL_WORDS &&
    (block.sentences.length > 1 || !isFullSentence(prose)) &&
    block.sentences[0]?.prose === prose);

/** The first instruction names the author's own products; a later user turn may name a rival's. */
function rivalOf({ prose }: Sentence, { prompts, request }: Binding): Span | undefined {
  const own = prompts.filter(({ role }, index) => role === 'system' || index === 0);
  const isOwn = (name: string) => own.some(({ text }) => fold(text).includes(name.split(' ')[0] ?? name));
  return rivalIn(prose, isOwn, (name) =>
    prompts.some((turn) => (turn === request || turn.role === 'user') && fold(turn.text).includes(name)),
  );
}
