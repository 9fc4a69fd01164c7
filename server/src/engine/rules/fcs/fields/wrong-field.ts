import type { Claim } from '../../../evidence/claims';
import { fieldsOf, type Field } from '../../../evidence/fields';
import { RowPassage } from '../../../evidence/passages';
import type { ClaimRule, Observation } from '../../rule';
import { answerAt, flagOf, isContainer, keysOfGroup, phrasesOf, type Phrase } from '../../../text/fields';
import { framesOf } from '../../../text/frames';
import { defineMessages } from '../../../text/message';
import { namesOf } from '../../../text/names';
import { fold, type Prose } from '../../../text/prose';
import { gap, overlaps } from '../../../text/span';
import { keysOf, termsOf } from '../../../text/terms';
import { rarityOf } from '../../../heads/lexical/model';
import { namedValuesOf, type NamedValue } from './named-values';

const say = defineMessages('wrong-field', {
  agrees: { en: 'The source has {value} for {field}.', zh: '来源中 {field} 的值为 {value}。' },
  affirmed: {
    en: 'The text affirms “{words}”, but the source has {value} for {field}.',
    zh: '文中肯定了“{words}”，但来源中 {field} 的值为 {value}。',
  },
  denied: {
    en: 'The text denies “{words}”, but the source has {value} for {field}.',
    zh: '文中否定了“{words}”，但来源中 {field} 的值为 {value}。',
  },
  unknown: {
    en: 'The source does not know about “{words}”: it has {value} for {field}.',
    zh: '来源并未给出“{words}”的情况：{field} 的值为 {value}。',
  },
});

/** Holds what a claim says of a field against the field's value: `false` contradicts, and `null` does not support. */
export const wrongField: ClaimRule = {
  id: 'fcs/wrong-field',
  judge(claim, earlier) {
    const indexes = claim.evidence.sources
      .flatMap((source): ReadonlyMap<string, readonly Field[]>[] => [fieldsOf(source), namedValuesOf(source)])
      .filter((fields) => fields.size);
    if (!indexes.length || claim.isCell) return [];
    const observations: Observation[] = [];
    let done = 0;
    for (const mention of phrasesOf(claim.prose)) {
      if (mention.start < done) continue;
      const fields = indexes.flatMap((index) => index.get(mention.key) ?? []);
      const meant = fields.filter((field) => isMeant(field, mention, claim.prose));
      if (!meant.length) continue;
      done = mention.end;
      const observation = judgeMention(claim, mention, meant);
      if (observation && !isFaultedAlready(claim.prose, mention, earlier)) observations.push(observation);
    }
    return observations;
  },
};

const isNamedValue = (field: Field): field is NamedValue => 'row' in field;

/** How far the name of a field's group may stand from the field's own, in characters. */
const GROUP_REACH = 45;

/** An everyday word such as "street" names its field only beside the group's name, and never inside a proper name. */
function isMeant(field: Field, mention: Phrase, prose: Prose): boolean {
  const { group, words } = field;
  // A "SIM card slot" is not the "card slot".
  if (isNamedValue(field))
    return !termsOf(prose).some(({ key, end }) => end + 1 === mention.start && field.others.has(key));
  if (words.length > 1 || !group || rarityOf(mention.key) === 1) return true;
  if (namesOf(prose).some((name) => name.isSure && overlaps(name, mention))) return false;
  if (isContainer(group)) return true;
  const groupKeys = keysOfGroup(group);
  return phrasesOf(prose).some((phrase) => groupKeys.includes(phrase.key) && gap(phrase, mention) <= GROUP_REACH);
}

function isFaultedAlready(prose: Prose, mention: Phrase, earlier: readonly Observation[]): boolean {
  const clause = framesOf(prose).find((frame) => overlaps(frame, mention)) ?? mention;
  return earlier.some(({ severity, span }) => severity && severity !== 'info' && overlaps(span, clause));
}

function judgeMention(claim: Claim, mention: Phrase, fields: readonly Field[]): Observation | undefined {
  const answer = answerAt(claim.prose, mention);
  const cells = answer ? cellsMeant(claim, fields) : [];
  const flags = new Set(cells.map(({ value }) => flagOf(value)));
  const [flag] = flags;
  const [cell] = cells;
  if (!cell || !flag || flags.size > 1) return undefined;

  const { field, row, value } = cell;
  const name = isNamedValue(field) ? field.name : (field.table.columns[field.column] ?? '');
  const span = { start: mention.start, end: mention.end };
  const evidence = [{ file: field.source, ...field.table.locate(row, field.column), quote: `${name}: ${value}` }];
  const about = { measure: 'statement', span, evidence } as const;
  const args = { words: claim.prose.slice(span), field: name, value };
  if (flag === answer) return { ...about, verdict: 'supported', message: say.agrees(args) };
  if (isToldInProse(claim, mention, answer === 'no')) return undefined;
  // One word out of a group, such as "casual", may be used in its everyday sense.
  const isLoneWord = field.group !== undefined && field.words.length === 1;
  if (flag === 'unknown') {
    // In a list of events, a null detail more often means "does not apply" than "not known".
    const isDetail = field.table.rows.length > 1 && isLoneWord;
    // A record with nothing in it does bear out that there was no such thing.
    if (isDetail || (isNamedValue(field) && answer === 'no') || !claim.evidence.isComplete) return undefined;
    return { ...about, verdict: 'unsupported', severity: 'warning', message: say.unknown(args) };
  }
  const message = answer === 'yes' ? say.affirmed(args) : say.denied(args);
  return {
    ...about,
    verdict: 'contradicted',
    severity: isLoneWord || isNamedValue(field) ? 'warning' : 'error',
    message,
  };
}

interface Cell {
  readonly field: Field;
  readonly row: number;
  readonly value: string;
}

const CANDIDATES = 12;

/** The field's cell in the only record there is, or in the records that the claim or its nearest context names. */
function cellsMeant({ prose, before, headings, evidence }: Claim, fields: readonly Field[]): Cell[] {
  const cellOf = (field: Field, row: number) => ({ field, row, value: field.table.rows[row]?.[field.column] ?? '' });
  if (fields.every(isNamedValue)) return fields.map((field) => cellOf(field, field.row));
  const [only] = fields;
  if (only && fields.length === 1 && only.table.rows.length === 1) return [cellOf(only, 0)];
  for (const context of [prose, ...before, ...headings]) {
    const cells = evidence.search(keysOf(context), CANDIDATES).flatMap(({ passage }) => {
      if (!(passage instanceof RowPassage) || !isNamedIn(passage, context)) return [];
      return fields.filter(({ table }) => table === passage.table).map((field) => cellOf(field, passage.row));
    });
    if (cells.length) return cells;
  }
  return [];
}

/** A record goes by its first cell that is neither a flag nor a number. */
function isNamedIn({ table, row }: RowPassage, { folded }: Prose): boolean {
  const label = table.rows[row]?.find((cell) => cell && !flagOf(cell) && Number.isNaN(Number(cell)));
  return label !== undefined && folded.includes(fold(label));
}

/** Running text that speaks of the same thing, such as a review beside the record, may be what the claim reports. */
function isToldInProse({ prose, evidence, given }: Claim, mention: Phrase, isDenied: boolean): boolean {
  const keys = termsOf(prose).flatMap((term) => (overlaps(term, mention) ? term.key : []));
  return [...evidence.search(keys, CANDIDATES), ...given.search(keys, CANDIDATES)].some(({ passage }) => {
    if (passage instanceof RowPassage) return false;
    const told = phrasesOf(passage.prose).find(({ key }) => key === mention.key);
    return told !== undefined && answerAt(passage.prose, told) !== (isDenied ? 'yes' : 'no');
  });
}
