import { isBadExample } from '../../text/examples';
import { SAMPLE } from '../../text/norms/cues';
import { fold, perObject, Prose } from '../../text/prose';
import { shift, slice, trim, type Span } from '../../text/span';
import type { Turn } from '../document';
import type { PromptDocument } from './reader';

/** Something that a prompt shows, and does not ask for. */
export interface Sample {
  /** `shown` is an example of something that its label does not name, and `model` one that it calls good. */
  readonly kind: 'answer' | 'model' | 'shown' | 'input' | 'wrong';
  readonly turn: Turn;
  /** In the turn's text, without its fence or quotation marks. */
  readonly content: Span;
  /** In the turn's text, with all that marks it. */
  readonly whole: Span;
  /** Its label and the heading above, folded. */
  readonly label: string;
}

interface Line extends Span {
  readonly text: string;
}

const LINE = /^.*$/gm;
const FENCE = /^\s*(?:`{3,}|~{3,})/;
const HEADING = /^#{1,6} /;
const LABELLED = /^[\s>#*_-]*(?:\d{1,2}[.)] )?[*_]*([^:：\n]{1,140}?)[*_]*(?:[:：][*_]*|$)/;
const ENCLOSED = /^(?:"[^"]*"|“[^”]*”|「[^」]*」|`[^`]*`)[.。]?$/;
const DATA_KEY = /^[[{"']/;
const ITEM = /^(?:[-*+]|\d{1,2}[.)]) /gm;
const QUOTE_MARK = /^> ?/;
const OPENING_TAG = /<([A-Za-z][\w-]{0,30})(?: [^<>\n]{0,200})?>/g;
const TAG_SEPARATOR = /[_-]/g;
const LONGEST_TAGGED = 20_000;

export const samplesOf = perObject((document: PromptDocument): Sample[] =>
  document.turns.flatMap((turn, index): Sample[] => {
    const whole = trim(turn.text, { start: 0, end: turn.text.length });
    if (turn.role === 'assistant') return [{ kind: 'answer', turn, content: whole, whole, label: '' }];
    // A user's turn that an answer follows is a sample question.
    const isAnswered = turn.role === 'user' && document.turns[index + 1]?.role === 'assistant';
    if (isAnswered || turn.role === 'tool') return [{ kind: 'input', turn, content: whole, whole, label: '' }];
    return [...labelledIn(turn), ...taggedIn(turn)];
  }),
);

function labelledIn(turn: Turn): Sample[] {
  const lines = Array.from(turn.text.matchAll(LINE), ({ 0: text, index: start }) => ({
    text,
    start,
    end: start + text.length,
  })).filter(({ start }) => turn.text[start - 1] !== '\r');
  const samples: Sample[] = [];
  let heading = '';
  /** A wrong example can be a whole exchange, or a whole section. */
  let wrongUntil: 'answer' | 'heading' | undefined;
  let isFenced = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    if (FENCE.test(line.text)) isFenced = !isFenced;
    const isHeading = !isFenced && HEADING.test(line.text);
    const [marked = '', label = ''] = LABELLED.exec(line.text) ?? [];
    if (isHeading) [heading, wrongUntil] = [label, undefined];
    const rest = trim(turn.text, { start: line.start + marked.length, end: line.end });
    const kind = isHeading || marked.includes(':') || marked.includes('：') ? kindOf(label) : undefined;
    if (!kind) continue;
    if (kind === 'wrong') wrongUntil = isHeading ? 'heading' : (wrongUntil ?? 'answer');
    else if (SAMPLE.RIGHT.test(fold(label))) wrongUntil = undefined;

    const isInline = rest.end > rest.start && !isHeading;
    const found = isInline
      ? inlineAt(turn.text, lines, at, rest)
      : isFenced
        ? undefined
        : blockAt(lines, at + 1, isHeading);
    if (!found) continue;
    const whole = { start: isHeading ? line.end : line.start, end: (lines[found.last] as Line).end };

    const traits = { kind: wrongUntil ? 'wrong' : kind, turn, whole, label: fold(`${heading} ${label}`) } as const;
    const parts =
      kind === 'shown' || kind === 'model' || SAMPLE.SEVERAL.test(fold(label))
        ? itemsIn(turn.text, found.content)
        : [found.content];
    for (const part of parts) samples.push({ ...traits, content: unwrapped(turn.text, part) });
    if (wrongUntil === 'answer' && kind !== 'input') wrongUntil = undefined;
    at = found.last;
  }
  return samples;
}

function kindOf(label: string): Sample['kind'] | undefined {
  const folded = fold(label).trim();
  if (DATA_KEY.test(folded)) return undefined;
  if (SAMPLE.WRONG.test(folded) || (SAMPLE.SHOWN.test(folded) && isBadExample(new Prose(`${label}:`)))) return 'wrong';
  if (SAMPLE.SHAPE.test(folded)) return undefined;
  if (SAMPLE.ANSWER.test(folded)) return 'answer';
  if (SAMPLE.INPUT.test(folded)) return 'input';
  if (SAMPLE.SHOWN.test(folded) && SAMPLE.RIGHT.test(folded)) return 'model';
  return SAMPLE.SHOWN.test(folded) ? 'shown' : undefined;
}

const isLabel = ({ text }: Line): boolean => {
  const [marked = '', label = ''] = LABELLED.exec(text) ?? [];
  return HEADING.test(text) || (marked.trimEnd().length > label.length && kindOf(label) !== undefined);
};

/** From `from` to the end of the paragraph, or to the next label. */
function paragraphEnd(lines: readonly Line[], from: number): number {
  let last = from;
  for (let next = lines[last + 1]; next?.text.trim() && !isLabel(next) && !FENCE.test(next.text);)
    next = lines[++last + 1];
  return last;
}

function inlineAt(text: string, lines: readonly Line[], at: number, rest: Span) {
  const last = ENCLOSED.test(slice(text, rest)) ? at : paragraphEnd(lines, at);
  return { last, content: { start: rest.start, end: (lines[last] as Line).end } };
}

/** The fence, quotation or paragraph that follows a label. Under a heading, a line that leads on is not yet it. */
function blockAt(lines: readonly Line[], from: number, isUnderHeading: boolean) {
  let first = from;
  while (lines[first]?.text.trim() === '') first++;
  const opening = lines[first];
  if (!opening || isLabel(opening) || (isUnderHeading && SAMPLE.LEADS_ON.test(fold(opening.text)))) return undefined;
  if (!FENCE.test(opening.text)) {
    const last = paragraphEnd(lines, first);
    const start = opening.start + (QUOTE_MARK.exec(opening.text)?.[0].length ?? 0);
    return { last, content: { start, end: (lines[last] as Line).end } };
  }
  let last = first + 1;
  while (last < lines.length && !FENCE.test((lines[last] as Line).text)) last++;
  const [inner, closing] = [lines[first + 1], lines[last]];
  // A fence that holds a whole exchange is read by its own labels.
  return closing && inner && !isLabel(inner)
    ? { last, content: { start: opening.end, end: closing.start } }
    : undefined;
}

/** Each item of a list of examples is one. */
function itemsIn(text: string, span: Span): Span[] {
  const items = [...slice(text, span).matchAll(ITEM)];
  if (items[0]?.index !== 0) return [span];
  return items.map(({ 0: marker, index }, nth) => ({
    start: span.start + index + marker.length,
    end: span.start + (items[nth + 1]?.index ?? span.end - span.start),
  }));
}

function unwrapped(text: string, span: Span): Span {
  const inner = trim(text, span);
  const written = slice(text, inner);
  if (!ENCLOSED.test(written)) return inner;
  return { start: inner.start + 1, end: inner.end - (['.', '。'].includes(written.at(-1) ?? '') ? 2 : 1) };
}

/** `<answer>…</answer>` and its like. Tags on a line of their own are no longer in the turn's text. */
function taggedIn(turn: Turn): Sample[] {
  const raw = slice(turn.file.text, turn.span);
  const samples: Sample[] = [];
  let enclosing: { kind: Sample['kind']; end: number } | undefined;
  for (const { 0: tag, 1: name = '', index } of raw.matchAll(OPENING_TAG)) {
    const label = fold(name.replace(TAG_SEPARATOR, ' '));
    const own = kindOf(label);
    const length = own ? raw.slice(index + tag.length, index + LONGEST_TAGGED).indexOf(`</${name}>`) : -1;
    if (!own || length < 0) continue;
    const inFile = shift({ start: 0, end: length }, turn.span.start + index + tag.length);
    const outer = enclosing && index < enclosing.end ? enclosing.kind : undefined;
    if (!outer || own === 'wrong') enclosing = { kind: own, end: index + tag.length + length };
    // Outside an example, `<output>` mostly holds the rules for the output.
    if (!outer && own === 'answer' && !SAMPLE.SHOWN.test(label)) continue;
    const content = trim(turn.text, spanInTurn(turn, inFile));
    samples.push({ kind: outer === 'wrong' ? outer : own, turn, content, whole: content, label });
  }
  return samples;
}

/** The inverse of `turn.locate`. */
export function spanInTurn(turn: Turn, { start, end }: Span): Span {
  const offsetOf = (target: number) => {
    let [low, high] = [0, turn.text.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (turn.locate({ start: middle, end: middle + 1 }).start < target) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return { start: offsetOf(start), end: offsetOf(end) };
}
