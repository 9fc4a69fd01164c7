import * as en from './en/lexicon';
import { Phrases } from './phrases';
import { perWord } from './prose';
import { scratchPerProse } from './scratch';
import { overlaps } from './span';
import { stem, termsOf, type Term } from './terms';
import * as zh from './zh/lexicon';

/**
 * Words of one meaning, by the name of that meaning; languages share the names. `+name` and `-name` are opposites.
 * A word may have several meanings. Words are parted by spaces, and those of a phrase are joined by `_`.
 */
export type Lexicon = Readonly<Record<string, string>>;

interface Index {
  readonly meanings: ReadonlyMap<string, readonly string[]>;
  readonly keys: ReadonlyMap<string, readonly string[]>;
  readonly phrases: Phrases<string>;
}

const NONE: readonly string[] = [];
const LATIN = /^[a-z]/;
const NEGATIVE_PREFIX = new RegExp(`^(?:${en.NEGATIVE_PREFIXES})$`);
const FALSE_PREFIXES = new Set(en.FALSE_PREFIXES.split(' '));
const PREFIXED_ROOT = 4;
let built: Index | undefined;

/** The meanings of a term's key. */
export const meaningsOf = (key: string): readonly string[] => index().meanings.get(key) ?? NONE;

/** The keys that share a meaning with this one, in any language, itself left out. */
export const synonymsOf = perWord((key): readonly string[] =>
  keysFor(meaningsOf(key)).filter((other) => other !== key),
);

const reversedMeaningsOf = perWord((key) => meaningsOf(key).flatMap(reverse));

export const areSynonyms = (a: string, b: string): boolean =>
  a === b || meaningsOf(a).some((meaning) => meaningsOf(b).includes(meaning));

/** By the lexicon, or by a prefix: "compatible" and "incompatible". */
export function areOpposites(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (short.length >= PREFIXED_ROOT && long.endsWith(short) && NEGATIVE_PREFIX.test(long.slice(0, -short.length)))
    return !FALSE_PREFIXES.has(long);
  const others = meaningsOf(b);
  return others.length > 0 && reversedMeaningsOf(a).some((meaning) => others.includes(meaning)) && !areSynonyms(a, b);
}

/** The terms, with a phrase such as "turned down" or 不合格 as one term, whose key the functions above know. */
export const lexemesOf = scratchPerProse((prose): readonly Term[] => {
  const phrases = index().phrases.findAll(prose.folded);
  if (!phrases.length) return termsOf(prose);
  return [
    ...termsOf(prose).filter((term) => !phrases.some((phrase) => overlaps(phrase, term))),
    ...phrases.map(({ start, end, value: key }): Term => ({ start, end, key, kind: LATIN.test(key) ? 'word' : 'han' })),
  ].sort((a, b) => a.start - b.start);
});

const keysFor = (meanings: readonly string[]) => meanings.flatMap((meaning) => index().keys.get(meaning) ?? NONE);

function reverse(meaning: string): string[] {
  const sign = { '+': '-', '-': '+' }[meaning.charAt(0)];
  return sign ? [sign + meaning.slice(1)] : [];
}

function index(): Index {
  if (built) return built;
  const meanings = new Map<string, string[]>();
  const keys = new Map<string, string[]>();
  const phrases: [string, string][] = [];
  for (const [meaning, words] of [...Object.entries(en.LEXICON), ...Object.entries(zh.LEXICON)]) {
    for (const word of words.split(' ')) {
      const isPhrase = LATIN.test(word) ? word.includes('_') : word.length > 2;
      const key = isPhrase || !LATIN.test(word) ? word : stem(word);
      if (isPhrase) phrases.push([word.replaceAll('_', ' '), key]);
      meanings.set(key, [...(meanings.get(key) ?? []), meaning]);
      keys.set(meaning, [...(keys.get(meaning) ?? []), key]);
    }
  }
  return (built = { meanings, keys, phrases: new Phrases(phrases) });
}
