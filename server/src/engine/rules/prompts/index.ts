import type { Place } from '../../evidence/repository/repository';
import type { DocumentRule } from '../rule';
import { brokenExample } from './broken-example';
import { conflictingInstructions } from './conflicting-instructions';
import { importCycle, templateSyntax } from './form';
import { promptFields } from './front-matter';
import { invalidJson } from './invalid-json';
import { missingPath } from './missing-path';
import { missingScript } from './missing-script';
import type { PromptRule } from './subject';
import { templateVariable } from './template-variable';
import { unknownName } from './unknown-name';
import { unmatchedGlob } from './unmatched-glob';
import { wrongPackageManager } from './wrong-package-manager';
import { wrongVersion } from './wrong-version';

const WORKSPACE_RULES = [missingPath, missingScript, wrongPackageManager, wrongVersion];

/** These are not in the registry: the host loads them with the first file that needs them. */
export const promptRules: readonly PromptRule[] = [
  ...WORKSPACE_RULES,
  ...[unmatchedGlob, templateVariable, conflictingInstructions, brokenExample, invalidJson],
  ...[promptFields, templateSyntax, importCycle],
];

export const documentationRules: readonly PromptRule[] = [...WORKSPACE_RULES, unknownName];

export const rulesAt = (rules: readonly PromptRule[], place: Place | undefined): DocumentRule[] =>
  rules.map((rule) => ({ id: rule.id, check: (context) => rule.check({ ...context, place }) }));
