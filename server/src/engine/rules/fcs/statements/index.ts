import type { ClaimRule } from '../../rule';

export const statementRules: readonly ClaimRule[] = [];
