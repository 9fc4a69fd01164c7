import type { DocumentRule } from '../../rule';

export const calculationRules: readonly DocumentRule[] = [];
