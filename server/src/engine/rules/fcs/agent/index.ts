import type { DocumentRule } from '../../rule';
import { claimedAction } from './claimed-action';
import { claimedPass } from './claimed-pass';
import { unverifiedResult } from './unverified-result';
import { wrongTestCount } from './wrong-test-count';

export const agentRules: readonly DocumentRule[] = [claimedPass, wrongTestCount, claimedAction, unverifiedResult];
