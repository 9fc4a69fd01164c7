import type { ClaimRule } from '../../rule';

export const figureRules: readonly ClaimRule[] = [];
