import { Json } from '../../../documents/transcripts/json';
import { isData } from '../../../evidence/results';
import { idsOf } from '../../../text/actions/ids';
import { lacksOf } from '../../../text/actions/records';
import { isFilled, wordsOfName } from '../../../text/actions/tools';
import { defineMessages } from '../../../text/message';
import { ledgerRule, refuted } from '../../ledger-rule';

const say = defineMessages('fcs/denied-field', {
  present: {
    en: 'The reply says “{words}”, but {tool} returned {field}: {value}.',
    zh: '回复称“{words}”，但 {tool} 返回了 {field}：{value}。',
  },
});

const RECENT_STEPS = 120;

/** A reply says that a record lacks something which the tool returned for it. */
export const deniedField = ledgerRule(
  'fcs/denied-field',
  lacksOf,
  (lack, { ledger, step, sentence: { prose }, isLater }) => {
    const ids = idsOf(prose).map((id) => prose.slice(id));
    const results = isLater ? [] : ledger.results(step, RECENT_STEPS).filter(isData);
    const meant = ids.length
      ? results.find(({ text }) => ids.some((id) => text.includes(id)))
      : results.length === 1 && results[0];
    const record = meant ? Json.parse(meant) : undefined;
    const isAboutIt = !ids.length || record?.entries.some(([, { string }]) => ids.some((id) => string?.includes(id)));
    if (!meant || !record || !isAboutIt) return undefined;
    const rest = prose.folded.slice(lack.end - lack.thing.length);
    const [field, value] = fieldsOf(record).find(([key]) => isNamedBy(key, rest, lack.thing)) ?? [];
    if (field === undefined || !value || !isFilled(value.value)) return undefined;
    const message = say.present({ words: prose.slice(lack), tool: meant.call.name, field, value: value.raw.text });
    return refuted(message, [{ file: meant.file, span: value.span, quote: `${field}: ${value.raw.text}` }], 'warning');
  },
);

function fieldsOf(json: Json): [string, Json][] {
  return [...json.items.flatMap(fieldsOf), ...json.entries.flatMap((entry) => [entry, ...fieldsOf(entry[1])])];
}

/** "Tracking number" names `tracking_id`, but "payment due" does not name `payment_method`. */
function isNamedBy(key: string, words: string, thing: string): boolean {
  const [first, second = 'id'] = wordsOfName(key).split(' ');
  return first === thing && (['id', 'number'].includes(second) || words.startsWith(`${first} ${second}`));
}
