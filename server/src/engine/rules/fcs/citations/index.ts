import type { DocumentRule } from '../../rule';

export const citationRules: readonly DocumentRule[] = [];
