import { referToRaw, type ToolResult } from '../../../documents/conversation';
import { isRecord, parseOrSkip } from '../../../documents/transcripts/json';
import { isData } from '../../../evidence/results';
import { patternOfNumber } from '../../../text/actions/ids';
import { recordCountsOf } from '../../../text/actions/records';
import { groupBy } from '../../../text/collections';
import { defineMessages } from '../../../text/message';
import { perObject } from '../../../text/prose';
import { ledgerRule, refuted } from '../../ledger-rule';

const say = defineMessages('fcs/wrong-record-count', {
  differs: {
    en: 'The reply counts {value}, but {tool} returned {size} records.',
    zh: '回复称有 {value} 项，但 {tool} 返回了 {size} 条记录。',
  },
  noGroup: {
    en: 'The reply counts {value}, but {tool} returned {size} records, {some} of them with {field} true.',
    zh: '回复称有 {value} 项，但 {tool} 返回了 {size} 条记录，其中 {field} 为真的有 {some} 条。',
  },
});

type Records = readonly Record<string, unknown>[];

const RECENT_STEPS = 30;
/** A count that is further off than this share is of something else, or of a selection. */
const NEAR = 0.2;

/** "There are 11 options" against the records that the last lookup returned. */
export const wrongRecordCount = ledgerRule(
  'fcs/wrong-record-count',
  recordCountsOf,
  ({ value }, { ledger, step, sentence, isLater }) => {
    const results = ledger.results(step, RECENT_STEPS).filter(isData);
    const [latest] = results;
    if (isLater || !latest || latest.isCut || ledger.placeOf(latest) < ledger.requestBefore(step)) return undefined;
    const [records = []] = collectionsOf(latest);
    const size = records.length;
    const evidence = [referToRaw(latest)];
    const flag = Object.keys(records[0] ?? {}).find(
      (key) => typeof records[0]?.[key] === 'boolean' && sentence.prose.folded.includes(key),
    );
    const some = flag === undefined ? size : records.filter((record) => record[flag] === true).length;
    if (value === some) return { verdict: 'supported', evidence };
    const written = patternOfNumber(value);
    const sizes = results.map((result) => collectionsOf(result)[0]?.length ?? 0);
    const isExplained =
      value === size ||
      (flag === undefined &&
        (value === results.length ||
          sizes.some((_, last) => sizes.slice(0, last + 1).reduce((sum, each) => sum + each) === value) ||
          results.some(
            (result) => written.test(result.text) || collectionsOf(result).some((each) => countsOf(each).has(value)),
          )));
    // Fewer than were returned may be those that meet the user's wishes.
    const isListed = value < size && flag === undefined;
    if (!size || isExplained || isListed || Math.abs(value - size) > Math.max(2, size * NEAR)) return undefined;
    const sides = { value, size, tool: latest.call.name };
    return refuted(
      flag === undefined ? say.differs(sides) : say.noGroup({ ...sides, some, field: flag }),
      evidence,
      'warning',
    );
  },
  'figure',
);

/** The lists of records in a result, largest first. Records under their ids are a list too. */
const collectionsOf = perObject(({ text }: ToolResult): Records[] => {
  const found: Records[] = [];
  for (let level = [parseOrSkip(text)]; level.length;) {
    const groups = level.flatMap((value) =>
      typeof value === 'object' && value ? [Object.values(value) as unknown[]] : [],
    );
    found.push(
      ...groups.filter((items): items is Record<string, unknown>[] => items.length > 1 && items.every(isRecord)),
    );
    level = groups.flat();
  }
  return found.sort((a, b) => b.length - a.length);
});

/** How many records there are, and how many share each value of a field. */
const countsOf = perObject((records: Records): Set<number> => {
  const groups = Object.keys(records[0] ?? {}).flatMap((key) => [
    ...groupBy(records, (record) => record[key]).values(),
  ]);
  return new Set([records.length, ...groups.map(({ length }) => length)]);
});
