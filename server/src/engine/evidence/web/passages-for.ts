import { fold } from '../../text/prose';
import { termsIn } from '../../text/terms';
import { Evidence } from '../evidence';
import { SentencePassage, type Passage } from '../passages';
import type { Source } from '../source';

const CANDIDATES = 30;
const OFFERED = 3;
/** The share of the claim's weight that a passage must hold, with its page's title. */
const RELEVANT = 0.35;
/** With fewer terms it is a heading or a menu item, which states nothing. */
const FEWEST_TERMS = 3;
const LONGEST_LEAD = 300;

/** The passages of some pages that are most likely to settle a claim, for or against it. The best comes first. */
export function passagesFor<Page extends { source: Source; title: string }>(
  claim: string,
  searchWords: string,
  pages: readonly Page[],
): { page: Page; text: string; lead?: string }[] {
  const evidence = new Evidence(pages.map(({ source }) => source));
  const terms = termsIn(fold(`${claim} ${searchWords}`));
  // A figure that no page has may be the very fault, and must not count against the passage that has the right one.
  const keys = new Set(terms.flatMap(({ key, kind }) => (kind === 'number' && !evidence.frequency(key) ? [] : key)));
  const weightOf = (held: Iterable<string>) =>
    [...new Set(held)].reduce((sum, key) => sum + (keys.has(key) ? evidence.weight(key) : 0), 0);

  const ranked = evidence.search(keys, CANDIDATES).flatMap(({ passage }) => {
    const page = pages.find(({ source }) => source === passage.source);
    // An article seldom repeats its subject's name, so the title speaks for each sentence. It settles nothing itself.
    const [ofTitle, own] = [keysIn(page?.title ?? ''), keysIn(passage.text)];
    const held = weightOf([...ofTitle, ...own]);
    const isTelling = own.length >= FEWEST_TERMS && held > weightOf(ofTitle) && held >= RELEVANT * weightOf(keys);
    return page && isTelling ? { page, passage, held } : [];
  });
  return ranked
    .sort((a, b) => b.held - a.held)
    .slice(0, OFFERED)
    .map(({ page, passage }) => ({ page, text: passage.text, lead: leadOf(passage) }));
}

const keysIn = (text: string) => termsIn(fold(text)).map(({ key }) => key);

function leadOf(passage: Passage): string | undefined {
  const lead = passage.neighbour(-1);
  const isSameParagraph =
    lead instanceof SentencePassage && passage instanceof SentencePassage && lead.paragraph === passage.paragraph;
  return isSameParagraph && lead.text.length <= LONGEST_LEAD ? lead.text : undefined;
}
