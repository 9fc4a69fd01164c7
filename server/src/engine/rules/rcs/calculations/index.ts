import type { DocumentRule } from '../../rule';
import { changedValue } from './changed-value';
import { missingOperand } from './missing-operand';
import { wrongAnswer } from './wrong-answer';
import { wrongCalculation } from './wrong-calculation';
import { wrongComparison } from './wrong-comparison';
import { wrongConversion } from './wrong-conversion';
import { wrongResult } from './wrong-result';
import { wrongShares } from './wrong-shares';
import { wrongTotal } from './wrong-total';

export const calculationRules: readonly DocumentRule[] = [
  wrongCalculation,
  wrongResult,
  wrongTotal,
  wrongShares,
  wrongConversion,
  wrongComparison,
  changedValue,
  missingOperand,
  wrongAnswer,
];
