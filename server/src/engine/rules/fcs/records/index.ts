import type { ClaimRule } from '../../rule';
import { wrongDay } from './wrong-day';
import { wrongEvent } from './wrong-event';
import { wrongRange } from './wrong-range';

export const recordRules: readonly ClaimRule[] = [wrongRange, wrongDay, wrongEvent];
