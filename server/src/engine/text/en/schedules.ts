import type { PhraseTable } from '../phrases';
import { WEEKDAYS } from './calendar';

/** Runs of days, by their first and last. 0 is Sunday. */
export const DAY_RUNS: PhraseTable<readonly [number, number]> = [
  [
    'every day|everyday|daily|seven days a week|7 days a week|all week|throughout the week|every day of the week',
    [1, 0],
  ],
  ['weekdays|weekday', [1, 5]],
  ['weekends|weekend', [6, 0]],
  ...WEEKDAYS.map((name, day) => [`${name}s`, [day, day]] as const),
];

export const DAY_RANGE = 'to|through|thru|until|till|-|–';
export const OPEN = 'open|opens|opening|operates|operate|operating|operation|hours';
export const CLOSED = 'closed|shut|not open';

/** A sentence with one of these leaves room for days that differ. */
export const LOOSE =
  'except|excluding|most|typically|generally|usually|vary|varies|varying|extended|reduced|longer|shorter|later|earlier|different|some';

/** Hours of something other than the place itself. */
export const OTHER_HOURS = 'happy hour|brunch|breakfast|lunch|dinner|kitchen|delivery|holiday|holidays|summer|winter';
