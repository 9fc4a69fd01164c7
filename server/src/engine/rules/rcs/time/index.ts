import type { DocumentRule } from '../../rule';

export const timeRules: readonly DocumentRule[] = [];
