import * as en from '../en/instructions/languages';
import { plainOf } from '../literals';
import { Phrases } from '../phrases';
import { perProse } from '../prose';
import * as zh from '../zh/instructions/languages';
import type { Constraint } from './constraint';
import { cuesOf } from './cue';
import { isForbiddenAt, type Clause } from './wording';

/** Each language with its script and its Chinese names. */
const LANGUAGES = {
  english: ['Latin', '英文|英语'],
  chinese: ['Han', '中文|汉语|普通话'],
  spanish: ['Latin', '西班牙语'],
  french: ['Latin', '法语|法文'],
  german: ['Latin', '德语|德文'],
  portuguese: ['Latin', '葡萄牙语'],
  italian: ['Latin', '意大利语'],
  dutch: ['Latin', '荷兰语'],
  polish: ['Latin', '波兰语'],
  swedish: ['Latin', '瑞典语'],
  finnish: ['Latin', '芬兰语'],
  turkish: ['Latin', '土耳其语'],
  vietnamese: ['Latin', '越南语'],
  indonesian: ['Latin', '印尼语'],
  swahili: ['Latin', '斯瓦希里语'],
  japanese: ['Hiragana', '日语|日文'],
  korean: ['Hangul', '韩语|韩文'],
  russian: ['Cyrillic', '俄语|俄文'],
  ukrainian: ['Cyrillic', '乌克兰语'],
  bulgarian: ['Cyrillic', '保加利亚语'],
  greek: ['Greek', '希腊语'],
  arabic: ['Arabic', '阿拉伯语'],
  persian: ['Arabic', '波斯语|farsi'],
  urdu: ['Arabic', '乌尔都语'],
  hebrew: ['Hebrew', '希伯来语'],
  hindi: ['Devanagari', '印地语'],
  marathi: ['Devanagari', '马拉地语'],
  nepali: ['Devanagari', '尼泊尔语'],
  bengali: ['Bengali', '孟加拉语'],
  punjabi: ['Gurmukhi', '旁遮普语'],
  gujarati: ['Gujarati', '古吉拉特语'],
  tamil: ['Tamil', '泰米尔语'],
  telugu: ['Telugu', '泰卢固语'],
  kannada: ['Kannada', '卡纳达语'],
  malayalam: ['Malayalam', '马拉雅拉姆语'],
  thai: ['Thai', '泰语'],
} as const;

export type LanguageName = keyof typeof LANGUAGES;

/** What a sentence is written in. `language` is missing where several languages share the script and no word tells. */
export interface Tongue {
  readonly script: string;
  readonly language?: LanguageName;
  /** It has grammar words, and none of them is English. */
  readonly isNotEnglish?: boolean;
  /** About how many words it has. */
  readonly weight: number;
}

const ALL = Object.keys(LANGUAGES) as LanguageName[];
export const LANGUAGE_NAMES = new Phrases(ALL.map((name) => [`${name}|${LANGUAGES[name][1]}`, name] as const));
const USE = cuesOf(en.LANGUAGE_USE, zh.LANGUAGE_USE);
const GRAMMAR = Object.entries(en.GRAMMAR_WORDS).map(
  ([name, words]) => [name as LanguageName, new Set(words.split(' '))] as const,
);
const LATIN_WORD = /[a-zà-ɏḀ-ỿ]+/g;
const BEYOND_LATIN = /[\u0370-\u1dff\u3040-\ud7ff]/;
const LETTERS_PER_WORD: Partial<Record<string, number>> = { Han: 1.5, Hiragana: 0.4, Hangul: 2.5 };
let scripts: (readonly [string, RegExp])[] | undefined;

export function namesOfLanguage(language: LanguageName): { en: string; zh: string } {
  return { en: language.charAt(0).toUpperCase() + language.slice(1), zh: LANGUAGES[language][1].split('|')[0] ?? '' };
}

export function readLanguage(clause: Clause): Constraint | undefined {
  const { text } = clause;
  if (USE.MIRRORS.test(text) && !USE.REGARDLESS.test(text))
    return clause.negation ? undefined : { kind: 'language', language: 'user' };
  const used = LANGUAGE_NAMES.findAll(text).filter(
    ({ start, end }) => USE.LEAD.test(text.slice(0, start)) && USE.TAIL.test(text.slice(end)),
  );
  const [found, another] = used;
  if (!found || another || isForbiddenAt(clause, found) || USE.OF_A_PIECE.test(text)) return undefined;
  if (USE.TRANSLATES_FIRST.test(clause.sentence.text)) return undefined;
  const isPaired = LANGUAGE_NAMES.findAll(text.slice(found.end, found.end + ' and in portuguese'.length)).length > 0;
  return !isPaired && USE.OF_THE_REPLY.test(text) ? { kind: 'language', language: found.value } : undefined;
}

export const tongueOf = perProse((prose): Tongue => {
  const text = plainOf(prose);
  const words: string[] = text.match(LATIN_WORD) ?? [];
  if (BEYOND_LATIN.test(text)) {
    scripts ??= [...new Set(ALL.map((name) => LANGUAGES[name][0]))]
      .filter((script) => script !== 'Latin')
      .map((script) => [script, new RegExp(`\\p{Script=${script}}`, 'gu')] as const);
    const [best] = scripts
      .map(([script, letters]) => ({
        script,
        weight: (text.match(letters)?.length ?? 0) / (LETTERS_PER_WORD[script] ?? 4),
      }))
      .sort((a, b) => b.weight - a.weight);
    if (best && best.weight * 2 >= words.length) {
      const [language, another] = ALL.filter((name) => LANGUAGES[name][0] === best.script);
      return { ...best, language: another ? undefined : language };
    }
  }
  const [first, second] = GRAMMAR.map(([name, grammar]) => ({
    name,
    count: words.filter((word) => grammar.has(word)).length,
  })).sort((a, b) => b.count - a.count);
  const lead = (first?.count ?? 0) - (second?.count ?? 0);
  const isClear = lead >= (first?.name === 'english' ? 1 : 2) && lead * 10 >= words.length;
  const isNotEnglish = (first?.count ?? 0) >= 2 && !words.some((word) => GRAMMAR[0]?.[1].has(word));
  return { script: 'Latin', language: isClear ? first?.name : undefined, isNotEnglish, weight: words.length };
});

/** Whether a sentence is in the language; `undefined` when that cannot be told. */
export function isIn({ script, language, isNotEnglish }: Tongue, wanted: LanguageName): boolean | undefined {
  // Japanese can be written in Chinese characters alone.
  if (script !== LANGUAGES[wanted][0]) return wanted === 'japanese' && script === 'Han' ? undefined : false;
  if (!language) return wanted === 'english' && isNotEnglish ? false : undefined;
  return language === wanted || (language === 'english' || wanted in en.GRAMMAR_WORDS ? false : undefined);
}

/** The language that most of the words are in. */
export function mainLanguage(tongues: readonly Tongue[]): LanguageName | undefined {
  const weights = new Map<LanguageName | undefined, number>();
  for (const { language, weight } of tongues) weights.set(language, (weights.get(language) ?? 0) + weight);
  const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  return [...weights].find(([language, weight]) => language && weight * 2 >= total)?.[0];
}
