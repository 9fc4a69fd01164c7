import type { ClaimRule } from '../rules/rule';
import { unsupportedClaim } from './lexical/unsupported-claim';

export const headRules: readonly ClaimRule[] = [unsupportedClaim];
