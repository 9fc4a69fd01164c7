import type { Settings } from '../../../../shared/src/config';
import type { Claim } from '../evidence/claims';
import type { Question, Setting } from '../heads/encoder/meanings';
import { MOST_CLAIMS } from '../heads/encoder/model';
import { withEncoder } from '../heads/encoder/support';
import type { RuleObservation } from '../rules/rule';

/** The verdict of both heads on one claim. It is worked out again only when the answers that it waited for have come. */
export class SecondOpinion {
  private known?: { claims: number; observations: readonly RuleObservation[] };
  private awaited: Question[] = [];

  constructor(
    private readonly claim: Claim,
    private readonly ofRules: readonly RuleObservation[],
    private readonly settings: Settings,
  ) {}

  /** `undefined` while an answer is to come. */
  observations({ meanings, at, claims: count }: Setting): readonly RuleObservation[] | undefined {
    const claims = Math.min(count, MOST_CLAIMS);
    if (this.known?.claims === claims) return this.known.observations;
    this.awaited = this.awaited.filter((question) => !meanings.ask(question, at));
    if (this.awaited.length) return undefined;
    const ask = (question: Question) => meanings.ask(question, at) ?? void this.awaited.push(question);
    // What is derived from a claim lives as long as the object does, so the head gets one that is not kept.
    const observations = withEncoder({ ...this.claim }, this.ofRules, { meanings: { ask }, at, claims }, this.settings);
    this.known = observations && { claims, observations };
    return observations;
  }
}
