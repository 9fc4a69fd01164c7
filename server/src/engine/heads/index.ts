import type { ClaimRule } from '../rules/rule';

export const headRules: readonly ClaimRule[] = [];
