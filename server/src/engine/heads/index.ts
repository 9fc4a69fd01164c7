import type { ClaimRule } from '../rules/rule';
import { wrongField } from './fields/wrong-field';
import { unsupportedClaim } from './lexical/unsupported-claim';

export const headRules: readonly ClaimRule[] = [wrongField, unsupportedClaim];
