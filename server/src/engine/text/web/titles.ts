import type { Work } from '../../../../../shared/src/web';
import { HAN_CHARACTER } from '../language';
import { blankOut } from '../literals';
import { matchesIn } from '../matches';
import { fold } from '../prose';
import { termsIn } from '../terms';
import { webAddressesIn } from './addresses';

/** A title in a reference that is not the work's. */
export interface OtherTitle {
  readonly title: string;
  /** One of the work's authors is named, so the reference may only be loose. */
  readonly sharesAuthor: boolean;
}

const SAME_TITLE = 0.6;
/** Fewer terms than this may be a name, a place or a series. */
const SHORTEST_TITLE = 3;
const SUBTITLE = /[:：?]|——/;
const ACCENTS = /\p{M}/gu;
const QUOTED = /["“《]([^"“”《》]{4,300})["”》]|\[([^[\]]{4,300})\]\(/g;
const FIELD_END = /[.?!](?=\s|$)|[,;()[\]"“”《》*_。，；（）]/;
const CLOSING_MARK = /[,.]$/;
const BEFORE_HAN = new RegExp(`[.:](?=${HAN_CHARACTER.source})`, 'g');
const LOWER_CASE_WORD = /\b[a-z]{4}/;
const INITIAL = /\b[A-Z]{1,2}\b/;
const NAME_LIST = /(?:\b[A-Z][a-z]+ ){2}(?:and|&) [A-Z]|\bet al\b/;
const VENUE_OR_NOTE =
  /^\W*(?:in|retrieved|available|accessed|published|proceedings|proc|vol)\b|\b(?:journal|conference|transactions|university|press|preprint)\b|(?:学报|杂志|期刊|出版社|大学|研究院|研究所)$/i;

/**
 * Many styles give no title, and some translate it, so a missing title proves nothing: the text must state another one.
 * In running text only what is set like a title counts, since a quotation or a link's words may be anything.
 */
export function otherTitleIn(text: string, work: Work, isReference: boolean): OtherTitle | undefined {
  const plain = blankOut(text, webAddressesIn(text));
  const own = keysIn(plain);
  const forms = work.titles.flatMap((title) => [title, title.split(SUBTITLE)[0] ?? '']).map(keysIn);
  if (!forms.length || forms.some((form) => shareOf(form, own) >= SAME_TITLE)) return undefined;

  const [ofTitles, ofAuthors] = [forms.flat(), work.authors.map(keysIn)];
  const venues = work.venues.flatMap(keysIn);
  const isOther = (candidate: string) => {
    const keys = keysIn(candidate).filter((key) => !ofAuthors.flat().includes(key));
    const isComparable = work.titles.some((title) => HAN_CHARACTER.test(title) === HAN_CHARACTER.test(candidate));
    const ofVenue = keys.filter((key) => venues.some((word) => word.startsWith(key) || key.startsWith(word)));
    const isKnown = shareOf(keys, ofTitles) >= SAME_TITLE || shareOf(keys, ofVenue) >= SAME_TITLE;
    return keys.length >= SHORTEST_TITLE && isComparable && !isKnown && !VENUE_OR_NOTE.test(candidate);
  };
  const quoted = matchesIn(plain, QUOTED).filter((hit) => isReference || isSetAsTitle(hit));
  const fields = isReference ? plain.replace(BEFORE_HAN, '。').split(FIELD_END).filter(readsAsTitle) : [];
  const title = [...quoted.map((hit) => hit[1] ?? hit[2] ?? ''), ...fields]
    .map((part) => part.trim().replace(CLOSING_MARK, ''))
    .find(isOther);
  if (!title) return undefined;
  return { title, sharesAuthor: ofAuthors.some((name) => shareOf(name, own) === 1) };
}

const isSetAsTitle = ({ 0: whole }: RegExpExecArray) =>
  whole.startsWith('《') || !(HAN_CHARACTER.test(whole) || LOWER_CASE_WORD.test(whole));

/** A list of authors has capitals and initials; a Chinese name has up to four characters. */
function readsAsTitle(field: string): boolean {
  if (NAME_LIST.test(field)) return false;
  if (!HAN_CHARACTER.test(field) && LOWER_CASE_WORD.test(field)) return true;
  return (
    keysIn(field).length > SHORTEST_TITLE && (HAN_CHARACTER.test(field) ? !field.includes('、') : !INITIAL.test(field))
  );
}

function keysIn(text: string): string[] {
  const terms = termsIn(fold(text.normalize('NFKD').replace(ACCENTS, '')));
  return [
    ...new Set(terms.flatMap(({ key, kind }) => (kind === 'han' || (kind === 'word' && key.length > 1) ? key : []))),
  ];
}

const shareOf = (part: readonly string[], whole: readonly string[]) =>
  part.length ? part.filter((key) => whole.includes(key)).length / part.length : 0;
