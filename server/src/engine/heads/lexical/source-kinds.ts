import type { Claim } from '../../evidence/claims';
import { passagesOf, RowPassage, SentencePassage } from '../../evidence/passages';
import type { Source } from '../../evidence/source';
import { languageOfText, type Language } from '../../text/language';
import { fold, perObject } from '../../text/prose';
import type { Comparison } from './comparison';

/** How many passages, spread over a source, show its languages. */
const SAMPLE = 40;
/** A language counts from this share of the sample, since a stray line or name says little. */
const LANGUAGE_SHARE = 0.2;

const languagesOf = perObject((source: Source): ReadonlySet<Language> => {
  const passages = passagesOf(source);
  const stride = Math.ceil(passages.length / SAMPLE);
  const lengths = new Map<Language, number>();
  let total = 0;
  for (let at = 0; at < passages.length; at += stride) {
    const text = passages[at]?.text ?? '';
    const told = languageOfText(fold(text));
    // A row has no grammar words to tell English by.
    const language = told === 'other' && passages[at] instanceof RowPassage ? 'en' : told;
    lengths.set(language, (lengths.get(language) ?? 0) + text.length);
    total += text.length;
  }
  return new Set([...lengths].filter(([, length]) => length >= total * LANGUAGE_SHARE).map(([language]) => language));
});

/** Whether the claim may rest on a source whose words cannot be compared with its own. */
export const hasForeignSource = ({ evidence }: Claim, language: Language): boolean =>
  evidence.sources.some((source) => languagesOf(source).size > 0 && !languagesOf(source).has(language));

const DATA_FILE = /\.(?:json|jsonl|ya?ml|csv|tsv|xlsx)$/i;

export const isData = perObject((source: Source): boolean => {
  const passages = passagesOf(source);
  const sentences = passages.filter((passage) => passage instanceof SentencePassage).length;
  return DATA_FILE.test(source.path) || sentences * 2 < passages.length;
});

/** Whether the claim may be written from data, which has few words to share with even a faithful text. */
export const restsOnData = ({ claim, passages }: Comparison): boolean =>
  claim.isCell || passages[0] instanceof RowPassage || claim.evidence.sources.some(isData);
