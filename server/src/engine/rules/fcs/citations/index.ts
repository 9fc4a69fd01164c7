import type { DocumentRule } from '../../rule';
import { deadUrl } from './dead-url';
import { unreachedUrl } from './unreached-url';
import { unverifiedReference } from './unverified-reference';
import { wrongDoi } from './wrong-doi';

export const citationRules: readonly DocumentRule[] = [unverifiedReference, deadUrl, wrongDoi, unreachedUrl];
