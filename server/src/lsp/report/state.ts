import type { StateView } from '../../../../shared/src/protocol';
import type { Result } from '../../engine/scoring/checker';
import { factsOf } from '../../engine/state/facts';
import type { Context } from '../context';
import { evidenceViews, excerptOf, partOf } from './excerpts';

/** The TSPR state as it stands after the last turn. */
export function stateOf(context: Context, { snapshot: { document }, observations, claims }: Result): StateView {
  const constraints = observations.filter(({ measure }) => measure === 'context');
  return {
    facts: claims.flatMap(({ sentence }) => factsOf(sentence.prose).map((fact) => partOf(context, sentence, fact))),
    constraints: constraints.map((observation) => ({
      ...excerptOf(context, observation.evidence?.[0] ?? { file: document, span: observation.span }),
      verdict: observation.verdict,
      notes: observation.message ? [context.tell(observation.message)] : [],
      evidence: evidenceViews(context, [observation]),
    })),
  };
}
