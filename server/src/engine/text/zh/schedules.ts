import type { PhraseTable } from '../phrases';

export const DAY_RUNS: PhraseTable<readonly [number, number]> = [
  ['每天|每日|天天|全周|全年无休|一周七天', [1, 0]],
  ['工作日|平日', [1, 5]],
  ['周末|双休日', [6, 0]],
];

export const DAY_RANGE = '至|到|~|～|—';
export const OPEN = '营业|开放|开门|开馆|办公时间|无休';
export const CLOSED = '休息|闭馆|闭店|歇业|关闭|不营业|不开放|不开门|店休';
export const LOOSE = '除|一般|通常|大多|延长|不同|部分';
export const OTHER_HOURS = '早餐|午餐|晚餐|外卖|节假日|夏季|冬季';
