import type { DocumentRule } from '../../rule';
import { circularArgument } from './circular-argument';
import { correlationAsCause } from './correlation-as-cause';
import { effectBeforeCause } from './effect-before-cause';
import { falsePremise } from './false-premise';
import { hastyGeneralisation } from './hasty-generalisation';
import { invalidInference } from './invalid-inference';
import { missingStep } from './missing-step';
import { selfContradiction } from './self-contradiction';

export const logicRules: readonly DocumentRule[] = [
  selfContradiction,
  invalidInference,
  circularArgument,
  hastyGeneralisation,
  missingStep,
  correlationAsCause,
  effectBeforeCause,
  falsePremise,
];
