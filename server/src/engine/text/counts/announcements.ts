import * as en from '../en/counts';
import { HAN, HAN_CHARACTER } from '../language';
import { plainOf } from '../literals';
import { Phrases } from '../phrases';
import { perProse, type Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import type { Quantity } from '../quantity';
import type { Span } from '../span';
import { isStopWord } from '../terms';
import * as zh from '../zh/counts';
import { MEASURE_WORDS } from '../zh/numbers';

/** A small count of things, such as "three main reasons", that a list may spell out. */
export interface Announcement extends Span {
  readonly count: Quantity;
  readonly noun: Span;
  /** The noun is of the kind that writers list: reasons, steps. */
  readonly isListed: boolean;
  /** Words beside it say that the things come next, or came just before. */
  readonly pointsForward: boolean;
  readonly pointsBack: boolean;
  /** The sentence is there to say how many there are, or ends in a colon. */
  readonly introduces: boolean;
  /** Nothing but punctuation follows the noun. */
  readonly endsSentence: boolean;
  /** What follows may be only some of them, or be about something else. */
  readonly isPartial: boolean;
}

const MAX_COUNT = 30;
const LISTED = Phrases.of(en.LISTED_THINGS, zh.LISTED_THINGS);
const IRREGULAR = Phrases.of(en.IRREGULAR_PLURALS);
const FORWARD = Phrases.of(en.FORWARD_CUES, zh.FORWARD_CUES);
const BELOW = Phrases.of(en.BELOW_CUES, zh.BELOW_CUES);
const EXISTENCE = Phrases.of(en.EXISTENCE, zh.EXISTENCE);
const BACKWARD = Phrases.of(en.BACKWARD_CUES, zh.BACKWARD_CUES);
const SETTING = Phrases.of(en.SETTING_CUES, zh.SETTING_CUES);
const TOTALS = Phrases.of(en.TOTAL_LABELS, zh.TOTAL_LABELS);
const MEASURES = Phrases.of(MEASURE_WORDS);
export const PARTIAL = Phrases.of(en.PARTIAL_CUES, zh.PARTIAL_CUES);

const NEXT_WORD = / ([a-z][a-z-]{1,30})/y;
const PLURAL = /[^su']s$/;
const HAN_NOUN = new RegExp(` ?[${HAN}]{1,8}`, 'y');
const MAX_MODIFIERS = 3;
const ENDS_OPEN = /[:：] *$/;
const GOES_ON = /[,，;；]/;
const MAX_TAIL = 200;
const ONLY_PUNCTUATION = /^[ :：.。]*$/;

export const announcementsOf = perProse((prose): Announcement[] => {
  const text = plainOf(prose);
  return quantitiesOf(prose).flatMap((count) => {
    const noun = isSmallCount(count) ? nounAfter(text, count.end) : undefined;
    if (!noun) return [];
    const rest = { start: noun.end, end: text.length };
    const isListed = LISTED.endingAt(text, noun.end) !== undefined;
    const isStated = count.start === 0 || !!EXISTENCE.endingAt(text, count.start);
    const announcement: Announcement = {
      start: count.start,
      end: noun.end,
      count,
      noun,
      isListed,
      pointsForward: !!FORWARD.endingAt(text, count.start) || !!BELOW.startingAt(text, noun.end),
      pointsBack: !!BACKWARD.endingAt(text, count.start),
      introduces: ENDS_OPEN.test(text) || (isStated && !GOES_ON.test(text.slice(noun.end, noun.end + MAX_TAIL))),
      endsSentence: ONLY_PUNCTUATION.test(text.slice(noun.end, noun.end + 4)),
      isPartial:
        (!isStated && !!SETTING.endingAt(text, count.start)) ||
        !!PARTIAL.find(text, rest) ||
        pointsElsewhere(text, rest),
    };
    return [announcement];
  });
});

export const isTotalLabel = ({ folded }: Prose): boolean => TOTALS.startingAt(folded, 0) !== undefined;

const isSmallCount = ({ role, unit, hedge, rangeEnd, value }: Quantity) =>
  role === 'amount' && !unit && !hedge && !rangeEnd && Number.isInteger(value) && value >= 2 && value <= MAX_COUNT;

/** "We tried three tools and drew the following lessons:" */
function pointsElsewhere(text: string, rest: Span): boolean {
  const cue = FORWARD.find(text, rest);
  return cue !== undefined && !ONLY_PUNCTUATION.test(text.slice(cue.end, cue.end + 4)) && cue.start > rest.start + 1;
}

function nounAfter(text: string, start: number): Span | undefined {
  if (HAN_CHARACTER.test(text.slice(start, start + 2))) return chineseNounAfter(text, start);
  let noun: Span | undefined;
  NEXT_WORD.lastIndex = start;
  for (let words = 0; words <= MAX_MODIFIERS; words++) {
    const word = NEXT_WORD.exec(text)?.[1];
    if (!word || (isStopWord(word) && (words > 0 || word !== 'more'))) break;
    const span = { start: NEXT_WORD.lastIndex - word.length, end: NEXT_WORD.lastIndex };
    // In "three sales channels" the later plural is the noun; in "three reasons remain" there is none.
    if (PLURAL.test(word) || IRREGULAR.get(word)) noun = span;
    else if (noun) break;
    if (LISTED.get(word)) break;
  }
  return noun;
}

function chineseNounAfter(text: string, start: number): Span | undefined {
  HAN_NOUN.lastIndex = start;
  const run = HAN_NOUN.exec(text)?.[0];
  if (!run || !(MEASURES.startingAt(text, start) ?? LISTED.startingAt(text, start))) return undefined;
  const whole = { start, end: start + run.length };
  const listed = LISTED.findAll(text, whole).filter((word) => word.end - word.start > 1 || word.start <= start + 1);
  const [first, second] = listed;
  const last = second && second.start === first?.end ? second : first;
  return last ? { start, end: last.end } : { start, end: BELOW.find(text, whole)?.start ?? whole.end };
}
