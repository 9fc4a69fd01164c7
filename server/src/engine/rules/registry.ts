import { unsupportedClaim } from '../heads/lexical/unsupported-claim';
import { agentRules } from './fcs/agent';
import { citationRules } from './fcs/citations';
import { wrongField } from './fcs/fields/wrong-field';
import { figureRules } from './fcs/figures';
import { recordRules } from './fcs/records';
import { statementRules } from './fcs/statements';
import { formRules } from './form';
import { calculationRules } from './rcs/calculations';
import { logicRules } from './rcs/logic';
import { timeRules } from './rcs/time';
import type { ClaimRule, DocumentRule } from './rule';
import { instructionRules } from './sas';
import { forbiddenAction } from './sas/actions/forbidden-action';
import { repeatedFailure } from './sas/actions/repeated-failure';

/** In the order they run: each sees what those before it observed. */
export const claimRules: readonly ClaimRule[] = [
  ...figureRules,
  ...recordRules,
  ...statementRules,
  wrongField,
  unsupportedClaim,
];

export const documentRules: readonly DocumentRule[] = [
  ...citationRules,
  ...agentRules,
  ...calculationRules,
  ...timeRules,
  ...logicRules,
  ...instructionRules,
  forbiddenAction,
  repeatedFailure,
  ...formRules,
];
