import type { DocumentRule } from '../rule';
import type { FormCheck } from './check';
import { uncitedReference, undefinedCitation } from './citations';
import { emptySection, headingOrder, missingTitle } from './headings';
import { chatbotResidue, cutOff, placeholder } from './leftovers';
import { deadAnchor, deadLink } from './links';
import { openFence, raggedTable } from './markup';
import { danglingReference, numberingGap } from './numbering';
import { unstatedDeletion } from './unstated-deletion';

/** The form gate of dual verification. */
export const formChecks: readonly FormCheck[] = [
  missingTitle,
  emptySection,
  headingOrder,
  placeholder,
  cutOff,
  openFence,
  raggedTable,
  deadAnchor,
  deadLink,
  undefinedCitation,
  uncitedReference,
  numberingGap,
  danglingReference,
  chatbotResidue,
];

/** Those that run in every check. */
export const formRules: readonly DocumentRule[] = [
  ...[placeholder, cutOff, undefinedCitation, uncitedReference, chatbotResidue].map(onGeneratedDrafts),
  unstatedDeletion,
];

/** Sources or a prompt show that a model wrote the draft. Ordinary documentation is left alone. */
function onGeneratedDrafts(rule: FormCheck): DocumentRule {
  return {
    id: rule.id,
    check(context) {
      const { document, evidence } = context;
      const isGenerated = evidence.declared.length > 0 || document.declarations.prompt !== undefined;
      return document.kind === 'draft' && isGenerated ? rule.check(context) : [];
    },
  };
}
