import * as z from 'zod';
import type { Snapshot } from '../../engine/scoring/checker';
import type { Span } from '../../engine/text/span';
import { shown } from '../routes/briefing';
import type { RouteFailure } from '../routes/failure';
import { jsonIn } from '../routes/json-reply';
import type { Route } from '../routes/route';
import { tokensOf, type ModelRun, type OnProgress } from '../routes/run';
import { locate, type Issue, type Quotable, type ReviewedClaim } from './locate';
import { numberedClaims, OUTPUT_PER_CLAIM, paragraphsOf, partsOf, type Paragraph } from './parts';
import { claimShown, Confidences, promptVersion, reviewPrompt, Said } from './prompt';

/** What one model made of a text. It saw none of our findings. */
export interface Review {
  readonly route: Route;
  /** Every claim that was put to it, in order, answered or not. */
  readonly claims: readonly ReviewedClaim[];
  readonly issues: readonly Issue[];
  /** 0 to 100, the lowest that any part got. */
  readonly confidences: Confidences;
  /** Quotes that could not be found, and issues that could not be read or placed. */
  readonly dropped: number;
  /** How many of the issues that the model listed are not among `issues`. With any, the review is not an empty one. */
  readonly lostIssues: number;
  /** What the endpoint reported with the answer on each paragraph. */
  readonly replies: readonly { readonly model?: string; readonly finishReason?: string; readonly isCached: boolean }[];
  /** The claims of a part that failed are unanswered. */
  readonly failures: readonly RouteFailure[];
}

/** The answer on one paragraph, with its claims counted from 0, since their numbers change with the text above. */
const Kept = Said.extend({ model: z.string().optional(), finishReason: z.string().optional() });
type Kept = z.infer<typeof Kept>;

/** A review that is ready to send. Making one sends nothing, so that the user can first be told what it costs. */
export class ReviewPlan {
  private readonly parts: Paragraph[][];
  private readonly answers = new Map<Paragraph, { said: Kept; quotable: Quotable; isCached: boolean }>();
  private strayIssues = 0;

  /** With `spans`, only the sentences that they touch are reviewed. */
  static async of(snapshot: Snapshot, run: ModelRun, spans?: readonly Span[]): Promise<ReviewPlan> {
    const paragraphs = paragraphsOf(snapshot, numberedClaims(snapshot, spans), run);
    const kept: (Kept | undefined)[] = [];
    for (const paragraph of paragraphs)
      kept.push(Kept.safeParse(await run.options.cache?.get(keyOf(paragraph, run))).data);
    return new ReviewPlan(run, paragraphs, kept);
  }

  private constructor(
    private readonly run: ModelRun,
    private readonly paragraphs: readonly Paragraph[],
    kept: readonly (Kept | undefined)[],
  ) {
    const quotable = quotableIn(paragraphs);
    paragraphs.forEach((paragraph, index) => {
      const said = kept[index];
      if (said) this.answers.set(paragraph, { said, quotable, isCached: true });
    });
    this.parts = partsOf(
      paragraphs.filter((paragraph) => !this.answers.has(paragraph)),
      run,
    );
  }

  get requests(): number {
    return this.parts.length;
  }

  /** Prompts and replies together; 0 when all is cached. */
  get estimate(): number {
    const claims = this.parts.flat().flatMap((paragraph) => paragraph.claims);
    return this.parts.reduce((sum, part) => sum + tokensOf(reviewPrompt(part)), claims.length * OUTPUT_PER_CLAIM);
  }

  /** Throws only if the estimate is over the cap, before anything is sent. What failing parts leave is kept. */
  async send(onProgress?: OnProgress): Promise<Review> {
    const { run, parts } = this;
    run.afford(this.estimate);
    const failures = await run.each(parts, onProgress, (part) => this.ask(part));
    return { ...this.gather(), route: run.route, failures };
  }

  private async ask(part: readonly Paragraph[]): Promise<void> {
    const ids = new Set(part.flatMap(({ claims }) => claims.map(({ id }) => id)));
    const answersAny = Said.refine(({ claims }) => claims.some((claim) => claim && ids.has(claim.id)));
    const { value, reply } = await this.run.ask(reviewPrompt(part), (text) => jsonIn(text, answersAny));
    const stray = value.issues.filter((issue) => !issue || !ids.has(issue.claim)).length;
    this.strayIssues += stray;
    const quotable = quotableIn(part);
    for (const paragraph of part) {
      const own = renumbered(value, -firstIdOf(paragraph), paragraph.claims.length);
      const said = { ...value, ...own, model: reply.model, finishReason: reply.finishReason };
      this.answers.set(paragraph, { said, quotable, isCached: false });
      const isWhole = !stray && paragraph.claims.every((_, index) => own.claims.some((claim) => claim?.id === index));
      // A misquoted answer would come back from the cache on every retry.
      const { claims, lostIssues } = locate(paragraph, renumbered(said, firstIdOf(paragraph)), quotable);
      const isSound = !lostIssues && !claims.some(({ isMisquoted }) => isMisquoted);
      if (isWhole && isSound) await this.run.options.cache?.set(keyOf(paragraph, this.run), said);
    }
  }

  private gather(): Omit<Review, 'route' | 'failures'> {
    const located = this.paragraphs.map((paragraph) => {
      const { said = { claims: [], issues: [] }, quotable = quotableIn([]) } = this.answers.get(paragraph) ?? {};
      return locate(paragraph, renumbered(said, firstIdOf(paragraph)), quotable);
    });
    const answers = [...this.answers.values()];
    const lowest = (name: keyof Confidences) => {
      const given = answers.flatMap(({ said }) => said.confidence[name] ?? []);
      return [name, given.length ? given.reduce((a, b) => Math.min(a, b)) : null];
    };
    return {
      claims: located.flatMap(({ claims }) => claims),
      issues: located.flatMap(({ issues }) => issues),
      confidences: Object.fromEntries(Confidences.keyof().options.map(lowest)) as Confidences,
      dropped: located.reduce((sum, { dropped }) => sum + dropped, this.strayIssues),
      lostIssues: located.reduce((sum, { lostIssues }) => sum + lostIssues, this.strayIssues),
      replies: answers.map(({ said: { model, finishReason }, isCached }) => ({ model, finishReason, isCached })),
    };
  }
}

const firstIdOf = ({ claims }: Paragraph) => claims[0]?.id ?? 0;

/** Shifts the claims' numbers, and keeps those from 0 up to `count`. */
function renumbered(
  said: Pick<Said, 'claims' | 'issues'>,
  by: number,
  count = Infinity,
): Pick<Said, 'claims' | 'issues'> {
  const isKept = (id: number) => id + by >= 0 && id + by < count;
  return {
    claims: said.claims.flatMap((claim) => (claim && isKept(claim.id) ? { ...claim, id: claim.id + by } : [])),
    issues: said.issues.flatMap((issue) => (issue && isKept(issue.claim) ? { ...issue, claim: issue.claim + by } : [])),
  };
}

const quotableIn = (paragraphs: readonly Paragraph[]): Quotable => ({
  passages: [...new Set(paragraphs.flatMap(({ passages }) => passages))],
  sentences: paragraphs.flatMap(({ claims, context }) => [...context, ...claims.map(({ sentence }) => sentence)]),
});

/** It leaves out the context, so that an edit to one paragraph does not make the next one cost again. */
const keyOf = ({ claims, passages, instructions }: Paragraph, run: ModelRun) =>
  run.keyOf([
    promptVersion(),
    claims.map(({ sentence }) => claimShown(sentence)),
    passages.map((passage) => JSON.stringify(shown(passage))).sort(),
    instructions.map(({ prose }) => prose.text),
  ]);
