import { BLANK, blankOut, literalsOf } from '../../text/literals';
import { perProse } from '../../text/prose';
import { assertedSpansOf } from '../../text/stance';

const FULL_STOP = /[.!。！]$/;

/** What a claim asserts, without its opinions, framing and citation marks. Spaces keep the offsets of its Prose. */
export const hypothesisOf = perProse((prose): string => {
  const { text } = prose;
  const asserted = assertedSpansOf(prose);
  const last = FULL_STOP.test(text) ? text.length - 1 : text.length;
  const others = [...asserted, { start: last }].map(({ start }, at) => ({
    start: asserted[at - 1]?.end ?? 0,
    end: start,
  }));
  const marks = literalsOf(prose).filter(({ kind }) => kind === 'citation');
  const unsaid = asserted.length ? others.filter(({ start, end }) => start < end) : [];
  return blankOut(blankOut(text, unsaid), marks).replaceAll(BLANK, ' ');
});
