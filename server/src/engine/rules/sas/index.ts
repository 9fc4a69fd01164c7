import { againstAnswers } from '../../heads/meaning/answers';
import { acrossTurns } from '../../heads/meaning/contradictions';
import { offTheSubject } from '../../heads/meaning/intent';
import { seconded } from '../../heads/meaning/seconded';
import type { DocumentRule } from '../rule';
import { broaderTermRule } from './broader-term';
import { contradictsEarlierRule } from './contradicts-earlier';
import { lengthRule } from './counts';
import { commitmentRule, forbiddenTopicRule } from './forbidden';
import { formatRule } from './format';
import { intentRule } from './intent';
import { languageRule } from './language';
import { missingContentRule } from './missing-content';
import { roleRule } from './role';
import { structuredOutputRule } from './structured-output';
import { unknownThenKnownRule } from './unknown-then-known';
import { valueRule } from './values';
import { wordingRule } from './wording';
import { forbiddenStatement } from './workspace/forbidden-statement';
import { workspaceTerm } from './workspace/term';

export const instructionRules: readonly DocumentRule[] = [
  lengthRule,
  formatRule,
  structuredOutputRule,
  valueRule,
  languageRule,
  wordingRule,
  workspaceTerm,
  forbiddenStatement,
  missingContentRule,
  forbiddenTopicRule,
  commitmentRule,
  roleRule,
  broaderTermRule,
  seconded(intentRule, offTheSubject),
  seconded(seconded(contradictsEarlierRule, acrossTurns), againstAnswers),
  unknownThenKnownRule,
];
