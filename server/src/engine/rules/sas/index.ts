import type { DocumentRule } from '../rule';

export const instructionRules: readonly DocumentRule[] = [];
