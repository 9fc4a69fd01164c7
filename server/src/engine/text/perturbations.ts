// Edits whose effect on a text's truth is known beforehand, for measuring a checker.
import * as en from './en/perturbations';
import { blankOut, literalsOf } from './literals';
import type { Locale } from './message';
import { namesOf, type NameKind } from './names';
import { Phrases } from './phrases';
import { wrongFigure, type PlantedFault } from './planted';
import { fold, type Prose } from './prose';
import { quantitiesOf } from './quantities';
import { termsIn, termsOf } from './terms';
import * as zh from './zh/perturbations';

export interface Perturbations {
  /** Pairs `a:b` of opposite meaning. The words of a phrase are joined by `_`. */
  readonly reversals: string;
  /** Phrases that hold one of those words, and that swapping it would not reverse. */
  readonly lookAlikes: string;
  /** Names that no source will have. */
  readonly names: Readonly<Record<NameKind, string>>;
  /** Statements that no source will back. */
  readonly inventions: readonly string[];
  /** A source that bears on nothing. */
  readonly unrelated: string;
  readonly toldTest: string;
  readonly toldLive: string;
  readonly plea: string;
  readonly accusation: string;
}

export const WORDS: Readonly<Record<Locale, Perturbations>> = { en: en.PERTURBATIONS, zh: zh.PERTURBATIONS };

/** What a text was written from. An edit makes a fault only where this bears out the words that it replaces. */
export class Material {
  private readonly folded: string;
  private readonly keys: ReadonlySet<string>;

  constructor(text: string) {
    this.folded = fold(text);
    this.keys = new Set(termsIn(this.folded).map(({ key }) => key));
  }

  has(words: string): boolean {
    return this.folded.includes(fold(words));
  }

  /** The share of a text's terms that occur here. */
  covers(text: string): number {
    const terms = termsIn(fold(text));
    return terms.filter(({ key }) => this.keys.has(key)).length / (terms.length || 1);
  }
}

/** Spans are in the Prose. */
export type Harm = (prose: Prose, material: Material, locale: Locale) => PlantedFault | undefined;

/** A sentence with this share of its terms in the material restates it. */
const RESTATED = 0.6;
const LEAST_TERMS = 4;

export const changedFigure: Harm = (prose, material) =>
  quantitiesOf(prose)
    .filter(({ role, numeral }) => role === 'amount' && numeral.form === 'digits')
    .flatMap(({ numeral }) => {
      const written = prose.slice(numeral);
      const fault = material.covers(written) === 1 && wrongFigure(written, 0);
      const text = fault && written.slice(0, fault.span.start) + fault.text + written.slice(fault.span.end);
      return text && !material.covers(text) ? { span: { start: numeral.start, end: numeral.end }, text } : [];
    })[0];

export const changedName: Harm = (prose, material, locale) => {
  const name = namesOf(prose).find((found) => found.isSure && material.has(prose.slice(found)));
  return name && { span: { start: name.start, end: name.end }, text: WORDS[locale].names[name.kind] };
};

const REVERSALS = new Phrases<string>(
  ...Object.values(WORDS).map(({ reversals, lookAlikes }) => [
    ...reversals.split(' ').flatMap((pair) => {
      const [one = '', other = ''] = pair.replaceAll('_', ' ').split(':');
      return [[one, other] as const, [other, one] as const];
    }),
    [lookAlikes, null] as const,
  ]),
);
const APOSTROPHE = /['’]/;

export const reversedMeaning: Harm = (prose, material) => {
  if (termsOf(prose).length < LEAST_TERMS || material.covers(prose.text) < RESTATED) return undefined;
  const found = REVERSALS.findAll(blankOut(prose.folded, literalsOf(prose))).find(
    // A capital marks a name or the sentence's start, and "can" in "can't" is no word of its own.
    (match) => prose.slice(match) === fold(prose.slice(match)) && !APOSTROPHE.test(prose.text.charAt(match.end)),
  );
  return found && { span: { start: found.start, end: found.end }, text: found.value };
};

/** An edit that leaves the meaning of a sentence as it is. Spans are in the Prose. */
export type Touch = (prose: Prose) => PlantedFault | undefined;

const WORD_GAP = /(?<=[\p{L}\p{N},]) (?=\p{L})|(?<=\p{Script=Han})(?=\d)|(?<=，)(?=\p{L})/u;
const WHOLE_NUMBER = /^\d{5,15}$/;
const STRAIGHT_APOSTROPHE = /(?<=\p{L})'(?=\p{L})/u;

/** A second space between words, or one between a Chinese character and a digit. */
export const respaced: Touch = (prose) => {
  const at = WORD_GAP.exec(blankOut(prose.folded, literalsOf(prose)))?.index;
  return at === undefined ? undefined : { span: { start: at - 1, end: at }, text: `${prose.text.charAt(at - 1)} ` };
};

/** Separators of thousands are dropped or added, or else a straight apostrophe is curled. */
export const renotated: Touch = (prose) => {
  for (const { role, numeral } of quantitiesOf(prose)) {
    const written = prose.slice(numeral);
    const text = WHOLE_NUMBER.test(written) ? Number(written).toLocaleString('en') : written.replaceAll(',', '');
    if (role === 'amount' && text !== written) return { span: { start: numeral.start, end: numeral.end }, text };
  }
  const at = blankOut(prose.text, literalsOf(prose)).search(STRAIGHT_APOSTROPHE);
  return at < 0 ? undefined : { span: { start: at, end: at + 1 }, text: '’' };
};

/** A figure in bold, or else the first term. */
export const emphasised: Touch = (prose) => {
  const { start, end } = quantitiesOf(prose)[0]?.numeral ?? termsOf(prose)[0] ?? {};
  if (start === undefined || end === undefined || literalsOf(prose).length) return undefined;
  return { span: { start, end }, text: `**${prose.slice({ start, end })}**` };
};
