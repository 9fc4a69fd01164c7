import type { Sentence } from '../../../documents/document';
import { sentencesWith } from '../../../documents/selections';
import { announcementsOf, type Announcement } from '../../../text/counts/announcements';
import { defineMessages } from '../../../text/message';
import { restate } from '../../../text/restate';
import { placeIn, type Context, type DocumentRule, type Observation } from '../../rule';
import { isBorneOut } from '../calculations/working';
import { isOwnWords } from '../own-words';
import { listingFor, type Listing } from './listings';

export const wrongCount: DocumentRule = {
  id: 'rcs/wrong-count',
  check(context) {
    const observations: Observation[] = [];
    for (const sentence of withAnnouncements(context.sentences)) {
      const observation = judge(sentence, context);
      if (observation) observations.push(placeIn(sentence, observation));
    }
    return observations;
  },
};

const withAnnouncements = sentencesWith(announcementsOf);

const messages = defineMessages('wrong-count', {
  wrong: { en: 'This says “{stated}”, but {size} are given.', zh: '此处写的是“{stated}”，但实际列出了 {size} 项。' },
  right: { en: '“{stated}” are all given.', zh: '“{stated}”与列出的项数一致。' },
});

/** A count further than this from the length of a list is of something else. */
const MAX_SLIP = { sure: 5, likely: 2 };
/** A sentence with more counts than this is reporting figures, not introducing a list. */
const MAX_COUNTS = 4;

interface Candidate {
  readonly announcement: Announcement;
  readonly listing: Listing;
}

function judge(sentence: Sentence, context: Context): Observation | undefined {
  const announcements = announcementsOf(sentence.prose);
  if (announcements.length > MAX_COUNTS) return undefined;
  const candidates = announcements.flatMap((announcement) => {
    const listing = listingFor(sentence, announcement);
    return listing && isOwnWords(sentence, announcement) ? { announcement, listing } : [];
  });
  // "Two fixes and three features:" is right over two, three or five items.
  const counts = announcements.map(({ count }) => count.value);
  const readings = [...counts, counts.reduce((a, b) => a + b), counts.reduce((a, b) => a * b)];
  const wrong = candidates.findLast(({ announcement, listing }) => {
    const slip = Math.abs(announcement.count.value - listing.size);
    const isRight = readings.some((count) => count === listing.size || listing.allows(count));
    return !isRight && listing.size > 1 && slip <= MAX_SLIP[listing.isSure ? 'sure' : 'likely'];
  });
  const right = candidates.find(({ announcement, listing }) => announcement.count.value === listing.size);
  const decided = wrong ?? right;
  return decided && observationOf(sentence, decided, isBorneOut(sentence, decided.announcement.count, context));
}

function observationOf({ prose, turn }: Sentence, { announcement, listing }: Candidate, isGiven: boolean): Observation {
  const { start, end, count } = announcement;
  const stated = prose.slice(announcement);
  const edge = { measure: 'logic', span: { start, end }, evidence: [{ file: turn.file, span: listing.span }] } as const;
  if (count.value === listing.size) return { ...edge, verdict: 'supported', message: messages.right({ stated }) };
  const replacement = listing.allows(listing.size + 1) ? undefined : restate(prose, count, listing.size, true);
  return {
    ...edge,
    verdict: 'contradicted',
    severity: listing.isSure ? 'error' : 'warning',
    message: messages.wrong({ stated, size: listing.size }),
    // A list that is too short may have lost an item, so there the writer should look.
    fix: replacement && { ...replacement, safe: listing.isSure && listing.size > count.value && !isGiven },
  };
}
