import type { DocumentRule } from '../../rule';
import { eventOrder } from './event-order';
import { impossibleDate } from './impossible-date';
import { wrongCount } from './wrong-count';
import { wrongDuration } from './wrong-duration';
import { wrongWeekday } from './wrong-weekday';

export const timeRules: readonly DocumentRule[] = [wrongCount, impossibleDate, wrongWeekday, wrongDuration, eventOrder];
