import type { Sentence } from '../../../documents/document';
import type { Moment } from '../../../text/moments';
import { perObject } from '../../../text/prose';
import { lastAtOrBefore } from '../../../text/span';
import { hasTimeCue } from '../../../text/time/cues';
import { datesOf } from '../../../text/time/dates';

export interface Mention {
  readonly sentence: Sentence;
  readonly date: Moment;
}

/** The year of a date, as far as the document tells: the engine has no clock. */
export interface Years {
  /** The likeliest first. */
  readonly candidates: readonly number[];
  /** Where it comes from, if not from the date itself. */
  readonly source?: Mention;
}

/** A date this many months from the one that lends its year may lie beyond New Year. */
const MONTHS_TO_WRAP = 6;
/** How many mentions of a year on each side of a date may be its own. */
const NEIGHBOURS = 3;

export function yearsOf(sentence: Sentence, date: Moment): Years | undefined {
  if (date.year !== undefined) return { candidates: [date.year] };
  const mentions = yearMentionsOf(sentence.turn.sentences);
  const at = lastAtOrBefore(mentions, sentence.index, (mention) => mention.sentence.index) + 1;
  const near = [...mentions.slice(Math.max(0, at - NEIGHBOURS), at).reverse(), ...mentions.slice(at, at + NEIGHBOURS)];
  const sources = [...near, ...headingYears(sentence)].filter((mention) => lendsYear(mention, sentence, mentions));
  const [source] = sources;
  if (!source) return undefined;
  const candidates = [...sources, ...near].flatMap(({ date: { year = 0, month } }) => {
    const apart = (date.month ?? 0) - (month ?? date.month ?? 0);
    return Math.abs(apart) > MONTHS_TO_WRAP ? [year - Math.sign(apart), year] : [year];
  });
  // A year long past is history, not a rival for this date.
  const [likeliest = 0] = candidates;
  const isRival = (year: number) => Math.abs(year - likeliest) <= 1 || sources.some(({ date }) => date.year === year);
  return { candidates: candidates.filter(isRival), source };
}

const mentionsIn = (sentence: Sentence): Mention[] =>
  datesOf(sentence.prose).flatMap((date) => (date.year === undefined ? [] : { sentence, date }));

const yearMentionsOf = perObject((sentences: readonly Sentence[]) =>
  sentences.filter(({ prose }) => datesOf(prose).length).flatMap(mentionsIn),
);

const latestYearOf = perObject((mentions: readonly Mention[]) =>
  mentions.reduce((latest, { date }) => Math.max(latest, date.year ?? 0), 0),
);

function headingYears({ block }: Sentence): Mention[] {
  const mentions: Mention[] = [];
  for (let heading = block.heading; heading; heading = heading.heading) {
    mentions.push(...heading.sentences.flatMap(mentionsIn));
  }
  return mentions;
}

/** "Founded in 1998" does not date the party next Friday; a title, a dateline or a neighbouring date does. */
function lendsYear({ sentence, date }: Mention, borrower: Sentence, all: readonly Mention[]): boolean {
  if (sentence.block.kind === 'heading' || date.weekday !== undefined) return true;
  if (date.month === undefined || hasOrigin(sentence)) return false;
  return sentence.block === borrower.block || (date.year ?? 0) >= latestYearOf(all) - 1;
}

const hasOrigin = ({ prose }: Sentence) => hasTimeCue(prose, 'birth') || hasTimeCue(prose, 'founding');
