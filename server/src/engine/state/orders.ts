import type { Role, Turn } from '../documents/document';
import { branchesOf, labelCondition } from '../text/instructions/conditions';
import type { Condition, Directive } from '../text/instructions/constraint';
import { directivesOf, liftsOf } from '../text/instructions/directives';
import { readPrompt, type PromptSentence } from '../text/instructions/prompt';
import { instructionWordingOf, SENTENCE } from '../text/instructions/wording';
import { perObject, perProse, Prose } from '../text/prose';
import type { Reference } from '../text/reference';
import type { Span } from '../text/span';

/** A constraint, with who set it and where. */
export interface Order extends Omit<Directive, 'start' | 'end'> {
  readonly author: Role;
  readonly origin: Reference;
}

/** A sentence in which the author of a turn speaks, and does not quote. */
export interface OwnSentence extends PromptSentence {
  readonly prose: Prose;
  /** From the list item, lead-in or heading that it stands under. */
  readonly condition?: Condition;
}

export interface Instruction {
  readonly text: string;
  readonly sentences: readonly OwnSentence[];
  /** Spans in the turn's text. */
  readonly material: readonly Span[];
}

/** Turns are built anew on each edit, but their first sentence stays, and so can carry the reading. */
const lastReadings = perProse((): { instruction?: Instruction } => ({}));

export const instructionOf = perObject((turn: Turn): Instruction => {
  const anchor = turn.sentences[0]?.prose;
  const last = anchor ? lastReadings(anchor) : {};
  if (last.instruction?.text === turn.text) return last.instruction;
  const known = new Map(last.instruction?.sentences.map(({ prose }) => [prose.text, prose]));
  const { sentences, material } = readPrompt(turn.text);
  const own = sentences.map((sentence) => ({
    ...sentence,
    prose: known.get(sentence.text) ?? new Prose(sentence.text),
  }));
  return (last.instruction = { text: turn.text, sentences: withConditions(own, turn.role), material });
});

/** The constraints that a system or user turn sets. */
export const ordersOf = perObject((turn: Turn): Order[] =>
  instructionOf(turn).sentences.flatMap(({ prose, locate, condition, isHeading }) =>
    (isHeading && prose.text.length < HEADING_LENGTH ? [] : directivesOf(prose)).map(
      ({ start, end, ...directive }) => ({
        ...directive,
        condition: conditionOf(directive, condition, hasManyJobs(turn)),
        author: turn.role,
        origin: { file: turn.file, span: turn.locate(locate({ start, end })), quote: prose.slice({ start, end }) },
      }),
    ),
  ),
);

export const liftsIn = (turn: Turn): string[] => instructionOf(turn).sentences.flatMap(({ prose }) => liftsOf(prose));

/** Whether any of the author's own sentences has the cue. */
export const says = (turn: Turn, cue: { test(text: string): boolean }): boolean =>
  instructionOf(turn).sentences.some(({ prose }) => cue.test(instructionWordingOf(prose).text));

const UNKNOWN: Condition = { kind: 'unknown' };
const HEADING_LENGTH = 30;
const ONE_JOB_SENTENCES = 3;

/** A short system prompt sets one job, so what it says of "the result" holds for every reply. */
const hasManyJobs = (turn: Turn): boolean =>
  turn.role === 'system' && instructionOf(turn).sentences.length > ONE_JOB_SENTENCES;

function conditionOf(directive: Omit<Directive, keyof Span>, inherited: Condition | undefined, isOneOfMany: boolean) {
  const { constraint, condition, mayBeNarrower } = directive;
  // "Scope: answer only questions about travel" is no rule for one case.
  if (constraint.kind === 'remit') return condition;
  const isOfForm = !['forbidden', 'role', 'scope', 'remit', 'ceiling', 'unread'].includes(constraint.kind);
  if ((condition && inherited) ?? (isOneOfMany && mayBeNarrower && isOfForm)) return UNKNOWN;
  return condition ?? inherited;
}

/** A condition reaches to the end of its list item, and over the items that it introduces. */
function withConditions(sentences: readonly OwnSentence[], role: Role): OwnSentence[] {
  let section: Condition | undefined;
  let above: { readonly condition: Condition; readonly sentence: OwnSentence } | undefined;
  return sentences.map((sentence) => {
    const { prose, indent, line, isHeading } = sentence;
    const { text } = instructionWordingOf(prose);
    if (role === 'system' && SENTENCE.STAGE_HEADING.test(text)) section = UNKNOWN;
    else if (isHeading || SENTENCE.RULES_LEAD.test(text)) section = undefined;

    const isSameLine = above?.sentence.line === line;
    const isUnder =
      indent !== undefined &&
      indent > (above?.sentence.indent ?? -1) &&
      (above?.sentence.indent !== undefined || isLeadIn(above));
    if (!(isSameLine ? indent !== undefined || SENTENCE.CARRIES_ON.test(text) : isUnder)) above = undefined;
    const label = role === 'system' && indent !== undefined ? labelCondition(prose) : undefined;
    const own = branchesOf(prose).findLast(({ condition }) => condition)?.condition;
    const inherited =
      above && SENTENCE.OTHERWISE.test(text) ? UNKNOWN : isSameLine && own ? undefined : above?.condition;
    const condition = inherited ?? label ?? (own ? undefined : section);
    const passedOn = own ?? label;
    if (passedOn && (!above || isSameLine)) above = { condition: passedOn, sentence };
    return { ...sentence, condition };
  });
}

const isLeadIn = (above?: { sentence: OwnSentence }) => [':', '：'].includes(above?.sentence.text.at(-1) ?? '');
