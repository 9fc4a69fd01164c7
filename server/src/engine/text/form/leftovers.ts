import * as en from '../en/form';
import { HAN_CHARACTER } from '../language';
import { BLANK, blankOut, plainOf } from '../literals';
import { matchesIn } from '../matches';
import { Phrases } from '../phrases';
import { perProse, type Prose } from '../prose';
import { quotationsOf } from '../quotations';
import { overlaps, type Span } from '../span';
import * as zh from '../zh/form';

const GAP = `(?:${en.GAP_VERBS})(?![a-z])|${zh.GAP_VERBS}`;
const BRACKETED = `(?<![a-z\\d\\]])[[【](?:(?:${GAP})[^\\]】]{0,60}|${en.GAP_NOUNS}|${zh.GAP_NOUNS})[\\]】](?![[(])`;
const IN_PARENTHESES = '[(（](?:待补充?|待填写?|此处[^)）]{1,30})[)）]';
const VARIABLE = '(?<!\\$)\\{\\{ ?[\\p{L}_][\\p{L}\\d_. ]{0,40}\\}\\}';
const CROSSES = `[$€£¥]x{1,3}(?:[,.]x{1,3}){0,3}(?<=xx)(?![a-z])|(?<![a-z\\d])(?:20)?(?:x{2,4}|×{2,4})(?:\\.x{1,2})?(?= ?(?:%|${zh.AFTER_CROSSES}))`;
const PLACEHOLDER = new RegExp([BRACKETED, IN_PARENTHESES, VARIABLE, CROSSES, en.FILLER, zh.FILLER].join('|'), 'gu');
/** Only in capitals, and "TODO" only as a note: "a TODO list" is none. */
const EDITORS_NOTE = /(?<![\w/-])(?:TBD|(?:TODO|FIXME)(?= ?[:：(])|(?<![a-z] )(?:TODO|FIXME)(?=[.。]?$))(?![\w/-])/g;

/** Gaps that were left to be filled in. */
export const placeholdersOf = perProse((prose): Span[] => {
  const gaps = ownMatches(prose, PLACEHOLDER, prose.folded);
  const notes = ownMatches(prose, EDITORS_NOTE, prose.text);
  return [...gaps, ...notes.filter((note) => !gaps.some((gap) => overlaps(gap, note)))];
});

const TEMPLATE_WORDS = Phrases.of(en.TEMPLATE_WORDS, zh.TEMPLATE_WORDS);

export const asksForGaps = perProse(({ folded }) => TEMPLATE_WORDS.find(folded) !== undefined);

/** What chat products leave behind for a citation, when a reply is copied out of them. */
const CITATION_TOKEN =
  ':contentreference\\[oaicite:\\d{1,3}\\](?:\\{index=\\d{1,3}\\})?|(?:cite.?)?turn\\d{1,2}(?:search|view|news|file)\\d{1,3}|' +
  '【\\d{1,3}(?::\\d{1,3})?†[^】]{1,80}】|\\[cite_start\\]|\\[cite: ?\\d[\\d, ]{0,30}\\]';
const RESIDUE = new RegExp(`(?<![a-z])(?:${en.RESIDUE})|${zh.RESIDUE}|${CITATION_TOKEN}`, 'g');
const HANDOVER = new RegExp(`^(?:${en.HANDOVER}|${zh.HANDOVER})`);

export const residueOf = perProse((prose): Span[] => ownMatches(prose, RESIDUE, prose.folded));

export const isHandover = perProse(({ folded }) => HANDOVER.test(folded));

/** Matches outside code and quotations, where such words are only shown. */
function ownMatches(prose: Prose, pattern: RegExp, text: string): Span[] {
  if (text.search(pattern) < 0) return [];
  const own = blankOut(plainOf(prose), quotationsOf(prose));
  return matchesIn(text, pattern)
    .map((hit) => ({ start: hit.index, end: hit.index + hit[0].length }))
    .filter(({ start }) => own[start] !== BLANK);
}

/** `open` cannot end a text. `bare` is a long clause with no closing mark. A `label` is short, or ends on a name or figure. */
export type Ending = 'closed' | 'open' | 'bare' | 'label';

const CLOSED = /[.!?。！？…]["'”’」』)）\]】\uE000 ]{0,40}$/;
/** The colon of a :shortcode: closes it. */
const OPEN_MARK = /(?:[,，、：(（]|(?<!:[\w+-]{1,30}):)$/;
/** A sign-off ("Kind regards,") or a field to sign in ("Date:") is short, and complete without what would follow. */
const SIGN_OFF =
  /^(?:(?:[a-z'’-]+,? ){0,4}[a-z'’-]+,|(?:[a-z]+ )?[a-z]+:|\p{Script=Han}{1,8}[,，]|\p{Script=Han}{1,4}[:：])$/iu;
const OPEN_ENDINGS = Phrases.of(en.OPEN_ENDINGS, zh.OPEN_ENDINGS);
const ENDS_IN_LOWER_CASE = / [a-z]{1,30}$/;
const LONG_CLAUSE = { words: 8, characters: 14 };
const TAIL = 200;

export const endingOf = perProse((prose): Ending => {
  const plain = plainOf(prose).slice(-TAIL).trimEnd();
  if (CLOSED.test(plain)) return 'closed';
  const line = prose.text.slice(-TAIL).trimEnd().split('\n').at(-1) ?? '';
  if (SIGN_OFF.test(line.trim())) return 'label';
  const last = plain.slice(-1);
  const isWord = last !== BLANK && ENDS_IN_LOWER_CASE.test(line);
  const isHan = HAN_CHARACTER.test(last);
  if (OPEN_MARK.test(plain) || ((isWord || isHan) && OPEN_ENDINGS.endingAt(plain, plain.length))) return 'open';
  const isLong = isHan ? line.length >= LONG_CLAUSE.characters : line.split(' ').length >= LONG_CLAUSE.words;
  return (isWord || isHan) && isLong ? 'bare' : 'label';
});
