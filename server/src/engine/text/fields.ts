import * as en from './en/fields';
import { framesOf, wordingOf, type Frame } from './frames';
import { HAN_CHARACTER } from './language';
import { plainOf } from './literals';
import { matchesIn } from './matches';
import { Phrases } from './phrases';
import { fold, type Prose } from './prose';
import { scratchPerProse } from './scratch';
import { contains, overlaps, type Span } from './span';
import { stem } from './terms';
import * as zh from './zh/fields';

export type Flag = 'yes' | 'no' | 'unknown';

const FLAGS = new Phrases(en.FLAGS, zh.FLAGS);
const LONGEST_FLAG = 8;

/** What a cell says, if it is a yes, a no or a null. */
export const flagOf = (cell: string): Flag | undefined =>
  cell.length > LONGEST_FLAG ? undefined : FLAGS.get(cell.trim().toLowerCase());

const NAME_WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|\p{Script=Han}+/gu;
const PREFIXES = en.NAME_PREFIXES.split(' ');
const HAN_PREFIX = new RegExp(zh.NAME_PREFIX);

/** The words of a field's name, however it is spelt: `hasFreeWifi`, `free_wifi`, "Free WiFi?". */
export function wordsOfName(name: string): string[] {
  const words = (name.match(NAME_WORD) ?? []).map((word) => fold(word).replace(HAN_PREFIX, ''));
  return words.length > 1 && PREFIXES.includes(words[0] ?? '') ? words.slice(1) : words;
}

/** The same for "take-out", "takeout" and `TakeOut`. */
export function keyOfWords(words: readonly string[]): string {
  const joined = words.join('');
  return HAN_CHARACTER.test(joined) ? joined : stem(joined);
}

export interface Phrase extends Span {
  readonly key: string;
}

const UNIT = /[a-z]{1,30}|\d+|\p{Script=Han}/gu;
const LONGEST_NAME = { words: 4, characters: 8 };
const JOINS = ['', ' ', '-'];

/** Every run of a few words or characters, as a field's name would be keyed. Longer runs come first at each place. */
export const phrasesOf = scratchPerProse((prose): Phrase[] => {
  const text = plainOf(prose);
  const units = matchesIn(text, UNIT).map((hit) => ({
    word: hit[0],
    start: hit.index,
    end: hit.index + hit[0].length,
  }));
  return units.flatMap(({ word, start }, first) => {
    const longest = HAN_CHARACTER.test(word) ? LONGEST_NAME.characters : LONGEST_NAME.words;
    const words: string[] = [];
    const phrases: Phrase[] = [];
    let end = start;
    for (const unit of units.slice(first, first + longest)) {
      if (!JOINS.includes(text.slice(end, unit.start))) break;
      words.push(unit.word);
      end = unit.end;
      phrases.unshift({ start, end, key: keyOfWords(words) });
    }
    return phrases;
  });
});

const GROUPS = en.GROUP_NAMES.map((names) => names.split(' ').map(stem));

export const isContainer = (key: string): boolean => en.CONTAINER_NAMES.split(' ').some((name) => stem(name) === key);

/** The keys by which a text may call the group that a field lies in. */
export const keysOfGroup = (key: string): readonly string[] => GROUPS.find((keys) => keys.includes(key)) ?? [key];

const NO_VALUE = Phrases.of(en.NO_VALUE, zh.NO_VALUE);
const UNAVAILABLE = Phrases.of(en.UNAVAILABLE, zh.UNAVAILABLE);
const SCOPE_ENDS = Phrases.of(en.SCOPE_ENDS, zh.SCOPE_ENDS);
const TURNS = Phrases.of(en.TURNS);
const ALTERNATIVES = Phrases.of(en.ALTERNATIVES);
const AVAILABLE = Phrases.of(en.AVAILABLE);
const WORDS_FOLLOW = /^ [a-z]/;

/** Whether the sentence says that the thing named at `mention` holds. `undefined` where that is not plain. */
export function answerAt(prose: Prose, mention: Span): 'yes' | 'no' | undefined {
  const wording = wordingOf(prose);
  const clauses = statementAround(prose, mention);
  const own = clauses.find((clause) => overlaps(clause, mention));
  if (!own || clauses.some((clause) => NO_VALUE.find(wording, clause))) return undefined;
  const negations = clauses.flatMap((clause) => clause.negations).filter((negation) => !overlaps(negation, mention));
  const before = negations.filter(({ end }) => end <= mention.start);
  const nearest = before.at(-1);
  if (nearest) {
    const between = { start: nearest.end, end: mention.start };
    return SCOPE_ENDS.find(wording, between) || between.end - between.start > MAX_SCOPE ? undefined : 'no';
  }
  // "Missing are a lift and a garage".
  if (UNAVAILABLE.find(wording, { start: own.start, end: mention.start })) return undefined;
  const last = clauses.at(-1) ?? own;
  const after = { start: mention.end, end: last.end };
  const denial = negations[0] ?? UNAVAILABLE.find(wording, after);
  if (!denial) return 'yes';
  // "Wifi is not offered" denies the wifi; "offers wifi and no music" does not.
  const isSubject = !clauses.some(({ predicate }) => predicate && predicate.start < mention.start);
  if (!isSubject) return SCOPE_ENDS.find(wording, { start: mention.end, end: denial.start }) ? 'yes' : undefined;
  // "The garden is not large" denies something else.
  const deniesOther = WORDS_FOLLOW.test(wording.slice(denial.end)) && !AVAILABLE.startingAt(wording, denial.end);
  return deniesOther ? undefined : 'no';
}

/** How many characters a negation reaches over. */
const MAX_SCOPE = 90;

/** The mention's clause with the other items of its list, up to the clause that holds their verb. */
function statementAround(prose: Prose, mention: Span): Frame[] {
  const frames = framesOf(prose);
  const at = frames.findIndex((frame) => contains(frame, mention));
  const own = frames[at];
  if (!own) return [];
  // Chinese lists with 、, which parts no clauses.
  if (HAN_CHARACTER.test(prose.slice(own))) return [own];
  const opens = (words: Phrases<true>, { start }: Frame) => words.startingAt(prose.folded, start) !== undefined;
  const turn = Math.max(
    0,
    frames.findLastIndex((frame, index) => index <= at && opens(TURNS, frame)),
  );
  const hasOwnVerb = (frame: Frame) => frame.predicate !== undefined && !opens(ALTERNATIVES, frame);
  const verbBefore = frames.findLastIndex((frame, index) => index >= turn && index <= at && hasOwnVerb(frame));
  if (verbBefore >= 0) return frames.slice(verbBefore, at + 1);
  const verbAfter = frames.findIndex((frame, index) => index >= at && frame.predicate);
  return frames.slice(turn, Math.max(at, verbAfter) + 1);
}
