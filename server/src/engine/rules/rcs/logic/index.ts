import type { DocumentRule } from '../../rule';
import { selfContradiction } from './self-contradiction';

export const logicRules: readonly DocumentRule[] = [selfContradiction];
