import { perObject } from '../../text/prose';
import { contains, lastAtOrBefore, type Span } from '../../text/span';
import type { Step, ToolCall } from '../conversation';
import type { Document } from '../document';
import { Json } from './json';
import { spanOf, type Raw } from './raw';

/** Text as the agent saw it, and a part of it. */
export interface Decoded {
  readonly text: string;
  readonly span: Span;
}

/** The sentence, argument or output that a place in a transcript lies in, free of the file's escapes. */
export function decodedAt(document: Document, span: Span): Decoded | undefined {
  const texts = textsByPlace(document);
  const opening = { start: span.start, end: span.start + 1 };
  const last = lastAtOrBefore(texts, span.start, ({ place }) => place.start);
  // A reply can enclose the calls that are written in it.
  const holder = texts
    .slice(Math.max(0, last - MOST_ENCLOSED), last + 1)
    .findLast(({ place }) => contains(place, opening));
  if (!holder) return undefined;
  const raw = innermost(holder.raw, holder.step, span);
  return { text: raw.text, span: decodedSpan(raw, span) };
}

/** From offsets in the file to offsets in the text. What lies outside it is left out. */
export function decodedSpan(raw: Raw, span: Span): Span {
  const charactersBefore = (offset: number) => {
    let [low, high] = [0, raw.text.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (raw.locate({ start: middle, end: middle + 1 }).start < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return { start: charactersBefore(span.start), end: charactersBefore(span.end) };
}

/** Each value with its path, such as `edits.0.old`. */
export function fieldsOf(json: Json, path = ''): { path: string; raw: Raw }[] {
  const members = json.isList ? json.items.map((item, index) => [String(index), item] as const) : json.entries;
  if (!members.length) return json.exists && typeof json.value !== 'object' ? [{ path, raw: json.raw }] : [];
  return members.flatMap(([key, member]) => fieldsOf(member, path ? `${path}.${key}` : key));
}

export const nameOf = (call: ToolCall): Raw => ({
  text: call.name,
  locate({ start, end }) {
    const { span } = call;
    return span.end - span.start === call.name.length ? { start: span.start + start, end: span.start + end } : span;
  },
});

const MOST_ENCLOSED = 50;

const textsByPlace = perObject(({ conversations }: Document) =>
  conversations
    .flatMap(({ steps }) => steps)
    .flatMap((step) => {
      const texts = step.role === 'call' ? [step.args.raw, nameOf(step)] : [step];
      return texts.map((raw) => ({ step, raw, place: spanOf(raw) }));
    })
    .sort((a, b) => a.place.start - b.place.start),
);

function innermost(raw: Raw, step: Step, span: Span): Raw {
  const opening = { start: span.start, end: span.start + 1 };
  if (step.role === 'call') {
    const fields = fieldsOf(step.args).map((field) => field.raw);
    return fields.find((field) => contains(spanOf(field), span)) ?? raw;
  }
  const sentence = step.role === 'aside' ? undefined : step.sentences.find((one) => contains(one.span, opening));
  if (sentence) return { text: sentence.prose.text, locate: (part) => sentence.locate(part) };
  // A short value in a JSON result reads best beside its key; a text of several lines, decoded.
  const inner = Json.parse(raw);
  const texts = inner ? fieldsOf(inner).map((field) => field.raw) : [];
  return texts.find((text) => text.text.includes('\n') && contains(spanOf(text), span)) ?? raw;
}
