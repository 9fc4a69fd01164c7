import { againstPremises } from '../../../heads/meaning/conclusions';
import { withinText } from '../../../heads/meaning/contradictions';
import { seconded } from '../../../heads/meaning/seconded';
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
  seconded(selfContradiction, withinText),
  seconded(invalidInference, againstPremises),
  circularArgument,
  hastyGeneralisation,
  missingStep,
  correlationAsCause,
  effectBeforeCause,
  falsePremise,
];
