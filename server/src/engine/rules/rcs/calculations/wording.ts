import { defineMessages } from '../../../text/message';
import type { Prose } from '../../../text/prose';
import type { Quantity } from '../../../text/quantity';
import { formatNumber, restate, restated } from '../../../text/restate';
import type { Fix } from '../../rule';

export const say = defineMessages('rcs/calculation', {
  wrong: { en: '{formula} is {right}, not {written}.', zh: '{formula} 应为 {right}，不是 {written}。' },
  right: { en: '{formula} gives {written}.', zh: '{formula} 得 {written}。' },
});

/** The right value in the style of the wrong figure, and the edit that puts it there. */
export function correct(prose: Prose, figure: Quantity, value: number): { right: string; fix?: Fix } {
  const isRound = Math.abs(value * 100 - Math.round(value * 100)) < 1e-6;
  const replacement = restate(prose, figure, value, isRound && !figure.hedge);
  if (!replacement) return { right: formatNumber(value) + (figure.unit?.dimension === 'percent' ? '%' : '') };
  // The slip may as well be in an operand, so the user looks before the fix is applied.
  return { right: restated(prose, figure, replacement), fix: { ...replacement, safe: false } };
}
