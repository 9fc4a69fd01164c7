import type { DocumentRule } from '../../rule';
import { changedValue } from './changed-value';
import { missingOperand } from './missing-operand';
import { wrongCalculation } from './wrong-calculation';

export const calculationRules: readonly DocumentRule[] = [wrongCalculation, changedValue, missingOperand];
