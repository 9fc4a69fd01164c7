import type { DocumentRule } from '../../rule';
import { claimedAction } from './claimed-action';
import { claimedPass } from './claimed-pass';
import { deniedField } from './denied-field';
import { invalidArgument } from './invalid-argument';
import { inventedArgument } from './invented-argument';
import { notAllRecords } from './not-all-records';
import { otherAmount } from './other-amount';
import { unverifiedResult } from './unverified-result';
import { wrongId } from './wrong-id';
import { wrongRecordCount } from './wrong-record-count';
import { wrongTally } from './wrong-tally';
import { wrongTestCount } from './wrong-test-count';
import { wrongVersion } from './wrong-version';

export const agentRules: readonly DocumentRule[] = [
  claimedPass,
  wrongTestCount,
  claimedAction,
  unverifiedResult,
  wrongId,
  wrongVersion,
  wrongRecordCount,
  notAllRecords,
  wrongTally,
  otherAmount,
  deniedField,
  inventedArgument,
  invalidArgument,
];
