import type { Sentence, Turn } from '../../../documents/document';
import { isShownAsWrong } from '../../../documents/examples';
import { sentencesWith } from '../../../documents/selections';
import { chainsOf, type Chain } from '../../../text/formulas/chains';
import { asks, disclaims, rejects } from '../../../text/formulas/cues';
import { perObject } from '../../../text/prose';
import { quotationsOf } from '../../../text/quotations';
import { contains, overlaps, type Span } from '../../../text/span';
import type { Context } from '../../rule';

/** A sentence that holds formulas. */
export interface Line {
  readonly sentence: Sentence;
  readonly chains: readonly Chain[];
}

const withChains = sentencesWith(chainsOf);

export const workingOf = perObject((turn: Turn): Line[] =>
  withChains(turn.sentences).map((sentence) => ({ sentence, chains: chainsOf(sentence.prose) })),
);

/** False for a question, a quotation, and what the text itself calls wrong just before or after. */
export function isAsserted(sentence: Sentence, span: Span): boolean {
  const { prose, block, turn, index, cell } = sentence;
  if (
    asks(prose) ||
    disclaims(prose) ||
    isShownAsWrong(sentence) ||
    quotationsOf(prose).some((quote) => contains(quote, span))
  )
    return false;
  const [previous, next] = [turn.sentences[index - 1], turn.sentences[index + 1]];
  const leadIn = turn.sentences[((block.list?.[0] ?? block).sentences[0]?.index ?? 0) - 1];
  const header = cell && block.rows?.[0]?.[cell.column];
  const around = cell ? [header] : [previous, next, block.kind === 'paragraph' ? undefined : leadIn];
  return ![sentence, block.heading?.sentences[0], ...around].some((other) => other && rejects(other.prose));
}

/** Whether a source bears the figure out. A doubt about it then comes from how we read the sentence. */
export const isBorneOut = (sentence: Sentence, figure: Span, context: Context): boolean =>
  judgementsOf(sentence, figure, context).some(({ verdict }) => verdict === 'supported');

/** Whether a source has proved the figure wrong. */
export const isRefuted = (sentence: Sentence, figure: Span, context: Context): boolean =>
  judgementsOf(sentence, figure, context).some(({ severity }) => severity === 'error');

const judgementsOf = (sentence: Sentence, figure: Span, context: Context) =>
  claimsBySentence(context)
    .get(sentence)
    ?.observations.filter(({ measure, span }) => measure === 'figure' && overlaps(span, figure)) ?? [];

const claimsBySentence = perObject(({ claims }: Context) => new Map(claims.map((claim) => [claim.sentence, claim])));

/** What was said before a reply: the prompt of a draft, or the turns before it. */
export function turnsBefore(reply: Turn, { instructions, document }: Context): Turn[] {
  const at = turnIndexOf(document).get(reply) ?? 0;
  return [...instructions, ...document.turns.slice(Math.max(0, at - TURNS_REMEMBERED), at)];
}

export const givenBefore = (reply: Turn, context: Context): Sentence[] =>
  turnsBefore(reply, context).flatMap(({ sentences }) => sentences);

const TURNS_REMEMBERED = 12;
const turnIndexOf = perObject(({ turns }: Context['document']) => new Map(turns.map((turn, index) => [turn, index])));
