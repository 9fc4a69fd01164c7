import type { BaselineEntry } from '../../../../shared/src/baseline';
import type { Settings, Task, Tier } from '../../../../shared/src/config';
import type { Scores } from '../../../../shared/src/report';
import type { Document, Problem, Turn } from '../documents/document';
import type { Evidence } from '../evidence/evidence';
import { Givens } from '../evidence/given';
import type { Meanings } from '../heads/encoder/meanings';
import { isMereConfidence, type DocumentRule, type JudgedClaim, type RuleObservation } from '../rules/rule';
import { stanceOf } from '../text/stance';
import { BaselineFilter } from './baseline';
import { Asking, type Wanted } from './asking';
import { ClaimJudge } from './claim-judge';
import { ConversationChecker } from './conversations';
import type { Finding } from './findings';
import { gateOf, type Coverage, type Gate } from './gate';
import { joinPasses, passOfProblems, runRules, type Pass } from './pass';
import type { Reviewed } from './reviewed';
import { scoresOf } from './scores';
import { Tallies } from './tallies';
import { decidingTurn, TurnScorer, type Turns } from './turns';

/** Everything that a check reads. Pass the same objects again while they are unchanged: caches depend on identity. */
export interface Snapshot {
  readonly document: Document;
  readonly evidence: Evidence;
  readonly instructions: readonly Turn[];
  readonly settings: Settings;
  /** Fingerprints of suppressed findings and of sentences that the author vouches for. */
  readonly suppressed: ReadonlySet<string>;
  /** The faults that the file is known to have. */
  readonly baseline?: readonly BaselineEntry[];
  /** What went wrong while gathering the above. */
  readonly problems: readonly Problem[];
  /** The rules that hold a prompt file or a project's documentation against its workspace. */
  readonly furtherRules?: readonly DocumentRule[];
  /** What a model has said of this version of the text, or of an earlier one. */
  readonly reviewed?: Reviewed;
  /** The encoder, at the `local` tier. */
  readonly meanings?: Meanings;
}

/** A transcript's scores are those of the whole file, and its gate is that of its latest or its worst open turn. */
export interface Result extends Turns {
  readonly snapshot: Snapshot;
  readonly tier: Tier;
  /** What the encoder has yet to answer. Until it has, the tier is not `local`. */
  readonly wanted: readonly Wanted[];
  readonly task: Task;
  /** In file order. */
  readonly findings: readonly Finding[];
  /** Those of the baseline too. */
  readonly suppressed: readonly Finding[];
  readonly claims: readonly JudgedClaim[];
  /** Of the document rules, findings included. */
  readonly observations: readonly RuleObservation[];
  readonly scores: Scores;
  readonly coverage: Coverage;
  readonly gate: Gate;
}

/** Checks successive versions of one document. */
export class Checker {
  private judge?: ClaimJudge;
  private asking?: Asking;
  private readonly givens = new Givens();
  private readonly conversations = new ConversationChecker();
  private readonly tallies = new Tallies();
  private readonly scorer = new TurnScorer();

  /** While the user types, pass the gate of the last result, so that the decision does not flicker. */
  check(snapshot: Snapshot, previous?: Gate): Result {
    const { document, settings } = snapshot;
    const judge = (this.judge = this.judge?.settings === settings ? this.judge : new ClaimJudge(settings));
    const said = snapshot.reviewed?.in(snapshot);
    const meanings = this.askingFor(snapshot);
    const run = (part: Document, givens: Givens) =>
      runRules({ ...snapshot, meanings, document: part }, judge, givens, said);
    const baseline = new BaselineFilter(snapshot.baseline ?? []);
    const exchanges =
      document.kind === 'transcript'
        ? this.conversations.check(snapshot, run, meanings).map((exchange) => baseline.applyTo(exchange))
        : undefined;
    const ofRules = exchanges?.map(({ pass }) => pass) ?? [baseline.apply(run(document, this.givens))];
    const leftOut = meanings?.problems ?? [];
    const problems = baseline.apply(passOfProblems({ ...snapshot, problems: [...snapshot.problems, ...leftOut] }));
    const wanted = meanings?.wanted ?? [];
    const pass = joinPasses([problems, ...ofRules]);

    const { claims, observations, suppressed } = pass;
    const findings = pass.findings.toSorted((a, b) => a.span.start - b.span.start);
    const task = document.declarations.task ?? settings.task ?? inferTask(snapshot, pass);
    const scores = scoresOf(claims, observations, task, settings, this.tallies);
    const references = observations.filter(({ measure }) => measure === 'reference').length;
    const coverage = { checked: pass.decided.length + references, total: claims.length + references };
    const turns = this.scorer.score(exchanges ?? [], task, settings);
    // A problem with the input belongs to no turn, and must not be passed over.
    const isWhole = !exchanges || problems.findings.some(({ severity }) => severity === 'error');
    const gate = (!isWhole && decidingTurn(turns)?.gate) || gateOf(scores, findings, coverage, settings, previous);
    return {
      snapshot,
      tier: said?.size ? 'review' : meanings && !wanted.length ? 'local' : 'rules',
      wanted,
      task,
      findings,
      suppressed,
      claims,
      observations,
      scores,
      coverage,
      gate,
      ...turns,
    };
  }

  private askingFor({ meanings, document }: Snapshot): Asking | undefined {
    if (this.asking?.encoder !== meanings) this.asking = meanings && new Asking(meanings);
    this.asking?.begin(document);
    return this.asking;
  }
}

function inferTask({ document, instructions, evidence }: Snapshot, { claims, observations }: Pass): Task {
  const inferences = observations.filter((found) => found.measure === 'logic' && !isMereConfidence(found)).length;
  if (inferences >= Math.max(2, claims.length / 2) && !evidence.sources.length) return 'reasoning';
  if (document.kind === 'transcript') return 'dialogue';
  const isAsked = instructions.some(({ sentences }) => sentences.some(({ prose }) => stanceOf(prose) === 'question'));
  return isAsked ? 'qa' : 'general';
}
