import type { Block, Sentence, Turn } from '../../documents/document';
import { instructionOf } from '../../state/orders';
import type { Binding } from '../../state/preferences';
import type { Constraint } from '../../text/instructions/constraint';
import { dataIn } from '../../text/instructions/data';
import { DIALOGUE } from '../../text/instructions/dialogue';
import {
  beginsWith,
  dividedParts,
  hasAtEdge,
  isQuotedWhole,
  isTitleLine,
  linesOf,
  looksLikeCode,
  undressed,
} from '../../text/instructions/layout';
import { isFullSentence, marksIn, wordsOutOfCase } from '../../text/instructions/marks';
import { SENTENCE } from '../../text/instructions/wording';
import { defineMessages } from '../../text/message';
import { cover, slice } from '../../text/span';
import { constraintRule, type Breach, type Judgement } from './constraint-rule';
import { isSize, judgeCount } from './counts';
import { piecesOf, type Piece } from './pieces';

const say = defineMessages('sas/format', {
  start: { en: 'This starts with "{words}"', zh: '此处以“{words}”开头' },
  end: { en: 'This ends with "{words}"', zh: '此处以“{words}”结尾' },
  word: { en: 'The text has "{word}"', zh: '文中有“{word}”' },
  words: { en: '{count} words of the text are in another case', zh: '文中有 {count} 个词的大小写不符' },
  quoted: { en: 'The text is not in quotation marks', zh: '文本没有用引号括起' },
  echo: { en: 'The text does not open with the request', zh: '文本开头没有复述请求' },
  talk: { en: 'This is talk around the result', zh: '此处是结果之外的话' },
  parts: { en: 'The text has {count} parts, not two', zh: '文本分成了 {count} 部分，而不是两部分' },
  divider: { en: 'The text has no such divider', zh: '文中没有这种分隔符' },
});

type Format = Constraint<'count' | 'edge' | 'case' | 'layout' | 'divider'>;

const SHOWN = 24;
/** More words than this out of case are one fault of the whole reply. */
const FEW_WORDS = 8;

export const formatRule = constraintRule(
  'sas/format',
  (constraint): constraint is Format =>
    constraint.kind === 'count' ? !isSize(constraint) : ['edge', 'case', 'layout', 'divider'].includes(constraint.kind),
  (constraint, binding) => {
    const { reply } = binding;
    switch (constraint.kind) {
      case 'count':
        return judgeCount(constraint, binding);
      case 'edge':
        return judgeEdge(constraint, binding);
      case 'case': {
        const [piece] = piecesOf(binding, constraint.part);
        return piece && judgeCase(constraint, piece);
      }
      case 'divider':
        return judgeDivider(constraint, reply);
      case 'layout':
        if (constraint.layout === 'echo') return judgeEcho(binding);
        if (constraint.layout === 'bare') return judgeBare(binding);
        return isQuotedWhole(reply.text) ? [] : [{ fault: say.quoted() }];
    }
  },
);

function judgeEdge(constraint: Constraint<'edge'>, binding: Binding): Judgement {
  const { edge, part, isForbidden = false } = constraint;
  const pieces = piecesOf(binding, part);
  if (!pieces.length) return undefined;
  return pieces
    .filter((piece) => hasEdge(piece, constraint) === isForbidden)
    .map(({ text, sentences }) => {
      const words = edge === 'start' ? `${undressed(text).slice(0, SHOWN)}…` : `…${undressed(text).slice(-SHOWN)}`;
      return { fault: say[edge]({ words }), span: sentences.at(edge === 'start' ? 0 : -1)?.span };
    });
}

function hasEdge({ text }: Piece, { edge, phrases, mark, times = 1 }: Constraint<'edge'>): boolean {
  const [first, second] = edge === 'start' ? linesOf(text) : [];
  const readings = [
    text.trim(),
    ...(first && second && isTitleLine(slice(text, first)) ? [text.slice(second.start)] : []),
  ];
  return readings.some((reading) => {
    const near = edge === 'start' ? reading.slice(0, SHOWN * 8) : reading.slice(-SHOWN * times);
    const marks = mark ? marksIn(near, mark).map((span) => slice(near, span)) : [];
    if (mark && marks.length < times) return false;
    // An opening question has its mark at its end, and a closing one may have an emoji after it.
    if (mark === 'questions' || mark === 'exclamations') return marks.length > 0;
    return [...phrases, ...marks].some((phrase) => hasAtEdge(reading, phrase, edge));
  });
}

function judgeDivider({ divider, isPair }: Constraint<'divider'>, reply: Turn): Breach[] {
  const count = dividedParts(reply.text, divider).length;
  if (count < 2) return [{ fault: say.divider() }];
  return isPair && count > 2 ? [{ fault: say.parts({ count }) }] : [];
}

function judgeCase({ letters }: Constraint<'case'>, reply: Piece): Breach[] {
  const words = wordsOutOfCase(reply.text, letters);
  if (words.length > (reply.site ? 1 : FEW_WORDS))
    return [{ fault: say.words({ count: words.length }), span: reply.site }];
  return words.map((place) => {
    const [word, span] = [slice(reply.text, place), reply.locate(place)];
    const text = letters === 'upper' ? word.toUpperCase() : word.toLowerCase();
    return { fault: say.word({ word }), span, fix: { span, text, safe: true } };
  });
}

/** Talk around the result: a lead-in, a closing offer, or any prose beside a block of code. */
function judgeBare({ reply, orders }: Binding): Judgement {
  const data = orders.flatMap(({ constraint }) => (constraint.kind === 'data' ? constraint : []))[0];
  if (data?.isAlone) return undefined;
  const stray = data && dataIn(reply.text, data.format)?.stray;
  if (stray) return [{ fault: say.talk(), span: reply.locate(stray) }];
  const { sentences, blocks } = reply;
  const isCode = ({ kind, sentences: own }: Block) =>
    kind === 'code' || own.some(({ prose }) => looksLikeCode(prose.text));
  const hasCode = blocks.some(isCode) && !blocks.some(({ kind }) => kind === 'heading');
  const isOneLabel = orders.some(
    ({ constraint, doubt }) =>
      !doubt && constraint.kind === 'phrase' && constraint.range.min > 0 && constraint.phrases.length > 1,
  );
  const isTalk = ({ prose, block }: Sentence, index: number) =>
    (hasCode && !isCode(block) && isFullSentence(prose)) ||
    (isOneLabel && index > 0) ||
    (index === 0 && DIALOGUE.LEADS_IN.test(prose.folded)) ||
    (index === sentences.length - 1 && DIALOGUE.OFFERS_MORE.test(prose.folded));
  const talk = (isOneLabel || blocks.length > 1) && sentences.find(isTalk);
  return talk ? [{ fault: say.talk(), span: talk.span, severity: 'warning' }] : undefined;
}

/** The request is what stands before the order to repeat it, or else what stands after. */
function judgeEcho({ request, reply }: Binding): Judgement {
  const sentences = request ? instructionOf(request).sentences : [];
  const isAboutEcho = sentences.map(({ prose }) => SENTENCE.ABOUT_REPEATING.test(prose.folded));
  const first = isAboutEcho.indexOf(true);
  const asked = first > 0 ? sentences.slice(0, first) : sentences.slice(isAboutEcho.lastIndexOf(true) + 1);
  if (!request || !asked.length) return undefined;
  const wanted = slice(request.text, asked.map(({ prose, locate }) => locate(prose.whole)).reduce(cover));
  return beginsWith(reply.text.trimStart(), wanted) ? [] : [{ fault: say.echo() }];
}
