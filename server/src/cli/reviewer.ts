import { Checker, type Result } from '../engine/scoring/checker';
import type { Message } from '../engine/text/message';
import { completed } from '../workflows/completion';
import { droppedNote, reviewedIn, shortfallOf } from '../workflows/review/findings';
import { ReviewPlan } from '../workflows/review/review';
import type { ModelOptions } from './model-options';
import { Models } from './models';
import { display, note } from './terminal';

export interface ReviewOutcome {
  readonly result: Result;
  readonly summary: { model: string; answered: number; total: number; droppedQuotes: number };
  /** Why the review is incomplete, if it is. */
  readonly shortfall?: Message;
}

/** The review tier of one `check`. All its files share one route, and so one token cap. */
export class Reviewer {
  private readonly run;

  /** Throws a Refusal if there is no route to use. */
  static async load(options: ModelOptions): Promise<Reviewer> {
    return new Reviewer(await Models.load(options));
  }

  private constructor(private readonly models: Models) {
    this.run = models.start();
  }

  async review({ snapshot }: Result): Promise<ReviewOutcome> {
    const { models, run } = this;
    const plan = await ReviewPlan.of(snapshot, run);
    await models.announce(run, display.pathOf(snapshot.document.path), plan.estimate);
    const review = await models.during((onProgress) => plan.send(onProgress));
    const dropped = droppedNote(review);
    if (dropped) note(dropped);
    const answered = review.claims.filter(({ label }) => label).length;
    const [checker, reviewed] = [new Checker(), reviewedIn(snapshot, review)];
    return {
      result: await completed(() => checker.check({ ...snapshot, reviewed })),
      summary: { model: run.route.model, answered, total: review.claims.length, droppedQuotes: review.dropped },
      shortfall: shortfallOf(review),
    };
  }

  end(): void {
    note(this.run.usageInWords);
  }
}
