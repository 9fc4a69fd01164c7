import type { ClaimRule } from '../../rule';
import { wrongCitation } from '../citations/wrong-citation';
import { alteredQuotation } from './altered-quotation';
import { modality } from './modality';
import { negation } from './negation';
import { opposite } from './opposite';
import { overstatedScope } from './overstated-scope';
import { swappedRoles } from './swapped-roles';
import { wrongName } from './wrong-name';
import { wrongParty } from './wrong-party';

export const statementRules: readonly ClaimRule[] = [
  alteredQuotation,
  wrongCitation,
  swappedRoles,
  wrongParty,
  wrongName,
  opposite,
  negation,
  overstatedScope,
  modality,
];
