import { lastAtOrBefore, shift, trim, type Span } from '../../text/span';

/** Decoded text that has not been parsed. Its place in the file is worked out only when it is asked for. */
export interface Raw {
  readonly text: string;
  /** From offsets in `text` to offsets in the file. */
  locate(span: Span): Span;
}

export const wholeOf = ({ text }: Raw): Span => ({ start: 0, end: text.length });

export const spanOf = (raw: Raw): Span => raw.locate(wholeOf(raw));

/** Text that stands in the file as it is. */
export const rawAt = (text: string, start: number): Raw => ({ text, locate: (span) => shift(span, start) });

/** Text of our own that stands for something in the file. */
export const standIn = (text: string, origin: Raw): Raw => ({ text, locate: () => spanOf(origin) });

export function partOf(raw: Raw, start: number, end = raw.text.length): Raw {
  if (start === 0 && end === raw.text.length) return raw;
  return { text: raw.text.slice(start, end), locate: (span) => raw.locate(shift(span, start)) };
}

export function trimmed(raw: Raw): Raw {
  const { start, end } = trim(raw.text, wholeOf(raw));
  return partOf(raw, start, end);
}

/** What a group matched. The pattern needs the `d` flag. */
export function groupOf(raw: Raw, match: RegExpExecArray, group: number): Raw {
  const [start, end] = match.indices?.[group] ?? [match.index, match.index];
  return partOf(raw, start, end);
}

/** `undefined` when there are no parts. */
export function joined(parts: readonly Raw[], separator = '\n\n'): Raw | undefined {
  const filled = parts.filter(({ text }) => text);
  if (filled.length < 2) return filled[0] ?? parts[0];
  let next = 0;
  const placed = filled.map((part) => {
    const at = next;
    next += part.text.length + separator.length;
    return { part, at };
  });
  const locateWithin = (offset: number, { start, end }: Span) => {
    const { part, at } = placed[
      Math.max(
        0,
        lastAtOrBefore(placed, offset, ({ at }) => at),
      )
    ] as (typeof placed)[0];
    const clamp = (edge: number) => Math.max(0, Math.min(edge - at, part.text.length));
    return part.locate({ start: clamp(start), end: clamp(end) });
  };
  return {
    text: filled.map(({ text }) => text).join(separator),
    locate(span) {
      const { start } = locateWithin(span.start, span);
      return { start, end: Math.max(start, locateWithin(Math.max(span.start, span.end - 1), span).end) };
    },
  };
}

/** Cuts at each match of a global pattern. Every piece comes with the match before it; the first has none. */
export function splitAt(raw: Raw, pattern: RegExp): { mark?: RegExpExecArray; body: Raw }[] {
  const marks = [undefined, ...raw.text.matchAll(pattern)];
  return marks.map((mark, index) => ({
    mark,
    body: partOf(raw, mark ? mark.index + mark[0].length : 0, marks[index + 1]?.index),
  }));
}

export const without = (raw: Raw, pattern: RegExp): Raw =>
  joined(
    splitAt(raw, pattern).map(({ body }) => body),
    '',
  ) ?? raw;
