import type { DocumentRule } from '../../rule';
import { unverifiedReference } from './unverified-reference';

export const citationRules: readonly DocumentRule[] = [unverifiedReference];
