import type { DocumentRule } from '../../rule';

export const logicRules: readonly DocumentRule[] = [];
