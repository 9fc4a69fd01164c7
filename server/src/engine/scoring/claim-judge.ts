import type { Settings } from '../../../../shared/src/config';
import type { Verdict } from '../../../../shared/src/report';
import type { Sentence, Turn } from '../documents/document';
import { nearEdits } from '../documents/selections';
import { renamed } from '../evidence/aliases';
import { citingKeyOf } from '../evidence/citations/citations';
import { CLAIM_REACH, claimOf, isClaim, isSameClaim, type Claim } from '../evidence/claims';
import type { Evidence } from '../evidence/evidence';
import { originalOf } from '../evidence/originals';
import type { Meanings, Setting } from '../heads/encoder/meanings';
import { unsupportedClaim } from '../heads/lexical/unsupported-claim';
import { claimRules } from '../rules/registry';
import type { JudgedClaim, Observation, RuleObservation } from '../rules/rule';
import { mapperOf } from '../text/collections';
import { defineMessages, type Message } from '../text/message';
import type { Prose } from '../text/prose';
import { trimScratch } from '../text/scratch';
import { isAsserted } from '../text/stance';
import { isFault } from './findings';
import { SecondOpinion } from './second-opinion';
import { withAliases } from './workspace-rules';

const say = defineMessages('check', {
  crashed: { en: 'Not checked: the rule {rule} failed ({cause}).', zh: '未检查：规则 {rule} 运行失败（{cause}）。' },
});

export const crashOf = (rule: string, error: unknown): Message => say.crashed({ rule, cause: String(error) });

interface Judgement extends Omit<JudgedClaim, 'sentence'> {
  readonly claim: Claim;
  joint?: SecondOpinion | false;
}

/** The same words can stand in several places, each with its own context. */
const CONTEXTS_KEPT = 16;

/** Runs the claim rules, and remembers each verdict until something that the rules read has changed. */
export class ClaimJudge {
  private readonly known = new WeakMap<Prose, Judgement[]>();
  private readonly judgementsOf = nearEdits<Judgement | undefined>(CLAIM_REACH);

  /** For each claim's observations, whether any is a finding. */
  readonly haveFindings = mapperOf((observations: readonly Observation[]) =>
    observations.some(({ severity }) => severity),
  );

  constructor(readonly settings: Settings) {}

  judge(sentence: Sentence, evidence: Evidence, given: Evidence): JudgedClaim {
    const { verdict, observations } = this.judgementOf(sentence, evidence, given);
    return { sentence, verdict, observations };
  }

  /** Every claim of a turn, against the same evidence. */
  judgeAll(turn: Turn, evidence: Evidence, given: Evidence, meanings?: Meanings): JudgedClaim[] {
    const judgements = this.judgementsOf(turn.sentences, [evidence, given, citingKeyOf(turn, evidence)], (sentence) =>
      isClaim(sentence) ? this.judgementOf(sentence, evidence, given) : undefined,
    );
    const local = meanings && { meanings, claims: judgements.filter(Boolean).length };
    const claims: JudgedClaim[] = [];
    turn.sentences.forEach((sentence, index) => {
      const judgement = judgements[index];
      if (!judgement) return;
      const joint = local && this.jointOf(judgement, { ...local, at: sentence.span });
      const verdict = joint ? verdictOf(joint) : judgement.verdict;
      claims.push({ sentence, verdict, observations: joint ?? judgement.observations });
    });
    return claims;
  }

  private judgementOf(sentence: Sentence, evidence: Evidence, given: Evidence): Judgement {
    const claim = claimOf(sentence, evidence, given);
    const known = this.known.get(claim.prose) ?? [];
    let judgement = known.find((earlier) => isSameClaim(earlier.claim, claim));
    if (!judgement) {
      trimScratch();
      // What the rules derive from a claim lives as long as the object does, so they get one that is not kept.
      const observations = withAliases({ ...claim }, this.settings, (named) => this.observe(named));
      judgement = { claim, observations, verdict: verdictOf(observations) };
      const current = known.filter((earlier) => earlier.claim.allEvidence === evidence);
      this.known.set(claim.prose, [judgement, ...current.slice(0, CONTEXTS_KEPT)]);
    }
    return judgement;
  }

  private jointOf(judgement: Judgement, setting: Setting): readonly RuleObservation[] | undefined {
    const { claim, observations } = judgement;
    // The encoder would take an alias for a name that the source lacks.
    judgement.joint ??= !renamed(claim, this.settings.aliases) && new SecondOpinion(claim, observations, this.settings);
    try {
      return judgement.joint ? judgement.joint.observations(setting) : undefined;
    } catch (error) {
      return [...observations, crashIn(claim, unsupportedClaim.id, error)];
    }
  }

  private observe(claim: Claim): RuleObservation[] {
    const observations: RuleObservation[] = [];
    for (const rule of claimRules) {
      if (this.settings.disabledRules.includes(rule.id)) continue;
      try {
        const found = rule
          .judge(claim, observations, this.settings)
          .filter(({ span }) => claim.isCell || isAsserted(claim.prose, span))
          .filter((observation) => !isFault(observation) || !originalOf(claim));
        observations.push(...found.map((observation) => ({ ...observation, rule: rule.id })));
      } catch (error) {
        observations.push(crashIn(claim, rule.id, error));
      }
    }
    return observations;
  }
}

function crashIn({ prose }: Claim, rule: string, error: unknown): RuleObservation {
  const message = crashOf(rule, error);
  return { rule, measure: 'statement', verdict: 'unchecked', span: prose.whole, severity: 'info', message };
}

/** Any fault decides. Support needs a verdict on the statement as a whole: one right figure does not vouch for the rest. */
export function verdictOf(observations: readonly Observation[]): Verdict {
  const faults = observations.filter(isFault);
  if (faults.length) return faults.some(({ verdict }) => verdict === 'contradicted') ? 'contradicted' : 'unsupported';
  const onStatement = observations.filter(({ measure }) => measure === 'statement');
  return onStatement.length && onStatement.every(({ verdict }) => verdict === 'supported') ? 'supported' : 'unchecked';
}
