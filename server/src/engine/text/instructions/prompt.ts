import { MappedText } from '../mapped-text';
import { fold } from '../prose';
import { splitSentences } from '../sentences';
import { shift, slice, trim, type Span } from '../span';
import { spansOf } from './marks';
import { mask, quotationsIn, SENTENCE } from './wording';

/**
 * A sentence of a prompt that may give orders. It keeps the markup that it talks about (`<<title>>`, `***`) and whatever
 * it quotes, however many lines that takes, which is why it is not the Markdown reader's sentence.
 */
export interface PromptSentence {
  readonly text: string;
  /** From offsets in `text` to offsets in the prompt. */
  readonly locate: (span: Span) => Span;
  /** Sentences of one line share this number. */
  readonly line: number;
  /** How far its list item is indented, if it is in one. */
  readonly indent?: number;
  readonly isHeading: boolean;
}

export interface Prompt {
  readonly sentences: readonly PromptSentence[];
  /** What was pasted in to be worked on. */
  readonly material: readonly Span[];
}

interface Line extends Span {
  readonly paragraph: number;
}

const TAGGED =
  /<(?!instructions|rules|system|task|constraints|format|output)([a-z_]{2,30})>(?:(?!<\1>)[^]){1,20000}?<\/\1>/gi;
const FENCED = /^ {0,3}(`{3,9}|~{3,9}|"{3}|'{3}).*\n[^]{0,100000}?^ {0,3}\1|"{3}[^"][^]{0,20000}?"{3}/gm;
const BLOCKQUOTE = /^ {0,3}>.*/gm;
const LINE = /.+/g;
const BLANK_LINE = /\n\s*\n/;
const MARKER = /^(\s*)(?:(#{1,6}) ?|[-*•+] |\d{1,2}(?:[.)](?!\d)|、)|[a-z][.)] |[一二三四五六七八九十]、)\s*/;
const SOFT_WRAPPED = /[a-z,]$/;
const GOES_ON = /^[a-z]/;
const BOLD_MARKS = /(?<![*\w])\*\*(?=[^*\s])([^*\n]{1,200})\*\*(?!\*)/g;
/** A stop with no space after it, a stop inside a closing quotation mark, and a lower-case start after a stop. */
const HIDDEN_STOP =
  /(?<=[a-z)\uE001]{2}[.?!])(?=[A-Z][a-z])|(?<=[a-z]{3}\.\.? )(?=[A-Za-z])|(?<=[A-Z]\. )(?=[A-Z][a-z]+ [a-z])|(?<=\uE001 )(?=(?:[A-Z][a-z]+|I) )/g;
const RULER = /^\s*(?:-{3,}|={3,})\s*$/;
const MAX_QUOTED_LINES = 12;

/** Parts a prompt into its own sentences and the material that it quotes or pastes. */
export function readPrompt(text: string): Prompt {
  const fenced = [FENCED, TAGGED, BLOCKQUOTE].reduce((masked, pattern) => mask(masked, spansOf(masked, pattern)), text);
  const masked = mask(
    fenced,
    quotationsIn(fenced).filter((quote) => !BLANK_LINE.test(quote.text) || quote.text.length < 1000),
  );
  const lines = linesOf(masked);
  const sentences: PromptSentence[] = [];
  const material: Span[] = [];
  let pasted: { readonly paragraph: number; readonly isLetter: boolean } | undefined;

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    if (!line) break;
    const [marker = '', indent, heading] = MARKER.exec(slice(masked, line)) ?? [];
    const body = { start: line.start + marker.length, end: line.end };
    const folded = fold(slice(masked, body));
    if (pasted && endsMaterial(folded, line, pasted, lines.at(-1))) pasted = undefined;
    if (pasted || isMasked(folded)) {
      material.push(line);
      continue;
    }
    const traits = { line: index, indent: heading ? undefined : indent?.length, isHeading: !!heading };
    for (const span of sentencesIn(masked, body)) {
      const wording = fold(slice(masked, span));
      if (span.end === line.end && SENTENCE.ANNOUNCES_QUOTES.test(wording) && !SENTENCE.MATERIAL_LEAD.test(wording)) {
        const quoted = lines
          .slice(index + 1, index + MAX_QUOTED_LINES)
          .filter(({ paragraph }) => paragraph === lines[index + 1]?.paragraph);
        index += quoted.length;
        sentences.push({ ...traits, ...plain(text, { start: span.start, end: quoted.at(-1)?.end ?? span.end }) });
        break;
      }
      const lead = SENTENCE.MATERIAL_LEAD.find(wording);
      const rest = trim(masked, { start: span.start + (lead?.end ?? 0), end: line.end });
      const first = rest.end > rest.start ? { ...line, ...rest } : lines[index + 1];
      // Material in quotation marks or a fence ends where they do.
      if (
        !lead ||
        !first ||
        isMasked(masked.charAt(first.start)) ||
        SENTENCE.RULES_LEAD.test(fold(slice(masked, first)))
      ) {
        sentences.push({ ...traits, ...plain(text, span) });
        continue;
      }
      sentences.push({ ...traits, ...plain(text, { start: span.start, end: span.start + lead.end }) });
      material.push(rest);
      const opening = fold(slice(masked, first));
      if (indent === undefined)
        pasted = { paragraph: first.paragraph, isLetter: SENTENCE.SALUTATION.test(opening) || RULER.test(opening) };
      break;
    }
  }
  return { sentences, material };
}

/** Unmarked material runs to the end, unless a later paragraph plainly speaks to the model again. */
function endsMaterial(
  folded: string,
  line: Line,
  pasted: { paragraph: number; isLetter: boolean },
  last?: Line,
): boolean {
  if (SENTENCE.RULES_LEAD.test(folded)) return true;
  if (line.paragraph === pasted.paragraph)
    return line === last && SENTENCE.NAMES_REPLY.test(folded) && SENTENCE.ORDER.test(folded) && !pasted.isLetter;
  const isClosingNote =
    !pasted.isLetter && line.paragraph === pasted.paragraph + 1 && line.paragraph === last?.paragraph;
  return (isClosingNote || SENTENCE.NAMES_REPLY.test(folded)) && SENTENCE.ORDER.test(folded);
}

const isMasked = (text: string): boolean => !text.replaceAll('\uE001', '').trim();

/** A line that an editor wrapped is joined to the next. */
function linesOf(masked: string): Line[] {
  const lines: Line[] = [];
  for (const span of spansOf(masked, LINE)) {
    const { end } = trim(masked, span);
    if (end === span.start || !slice(masked, span).trim()) continue;
    const last = lines.at(-1);
    const isApart = !!last && BLANK_LINE.test(masked.slice(last.end, span.start));
    const next = masked.slice(span.start, end).trimStart();
    if (last && !isApart && SOFT_WRAPPED.test(masked.charAt(last.end - 1)) && GOES_ON.test(next) && !MARKER.test(next))
      lines[lines.length - 1] = { ...last, end };
    else lines.push({ start: span.start, end, paragraph: (last?.paragraph ?? 0) + (isApart ? 1 : 0) });
  }
  return lines;
}

function sentencesIn(masked: string, line: Span): Span[] {
  const text = slice(masked, line).replaceAll('\n', ' ');
  return splitSentences(text).flatMap((sentence) => {
    const starts = [0, ...spansOf(slice(text, sentence), HIDDEN_STOP).map(({ start }) => start)];
    return starts.map((start, index) =>
      trim(
        masked,
        shift({ start, end: starts[index + 1] ?? sentence.end - sentence.start }, line.start + sentence.start),
      ),
    );
  });
}

function plain(text: string, span: Span): Pick<PromptSentence, 'text' | 'locate'> {
  const mapped = new MappedText();
  let kept = span.start;
  const keepTo = (end: number, skip: number) => {
    mapped.append(text.slice(kept, end), { start: kept, end });
    kept = end + skip;
  };
  for (const { start, end } of spansOf(slice(text, span), BOLD_MARKS)) {
    keepTo(span.start + start, 2);
    keepTo(span.start + end - 2, 2);
  }
  keepTo(span.end, 0);
  return { text: mapped.text, locate: (part) => mapped.locate(part) };
}
