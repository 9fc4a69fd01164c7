import type { JudgedClaim, Measure, Observation } from '../rules/rule';
import { sharedEnds } from '../text/collections';
import { isFault } from './findings';

/** `fact` counts whole claims. */
type Subject = Measure | 'fact' | 'alignment';

/** Multiples of one over this add up without rounding, so that what is taken back leaves no trace. */
const GRAIN = 2 ** 30;

/** How many things held, out of how many were decided. From one version of a text to the next it counts only what differs. */
export class Tallies {
  private readonly tallies = new Map<Subject, { held: number; decided: number }>();

  private readonly countFacts = counter((verdict: JudgedClaim['verdict'], times) => {
    if (verdict !== 'unchecked') this.add('fact', Number(verdict === 'supported'), times);
  });
  private readonly countOfClaims = counter((observations: readonly Observation[], times) => {
    for (const observation of observations) this.count(observation, times);
  });
  private readonly countOfDocument = counter((observation: Observation, times) => this.count(observation, times));

  /** `observations` are those of the document rules. */
  update(claims: readonly JudgedClaim[], observations: readonly Observation[]): void {
    this.countFacts(claims.map(({ verdict }) => verdict));
    this.countOfClaims(claims.map((claim) => claim.observations));
    this.countOfDocument(observations);
  }

  shareOf(subject: Subject): number | null {
    const tally = this.tallies.get(subject);
    return tally?.decided ? tally.held / tally.decided : null;
  }

  private count(observation: Observation, times: number): void {
    const { alignment, measure, verdict } = observation;
    if (alignment !== undefined) this.add('alignment', Math.round(alignment * GRAIN) / GRAIN, times);
    if (verdict !== 'supported' && !isFault(observation)) return;
    const held = Number(!isFault(observation));
    // A call's arguments and a reference to the workspace are no sentences, and count as claims of their own.
    if (measure === 'argument' || measure === 'reference') this.add('fact', held, times);
    this.add(measure, held, times);
  }

  private add(subject: Subject, held: number, times: number): void {
    let tally = this.tallies.get(subject);
    if (!tally) this.tallies.set(subject, (tally = { held: 0, decided: 0 }));
    tally.held += times * held;
    tally.decided += times;
  }
}

/** Takes successive versions of a list. It counts what came once, and what went minus once. */
function counter<T>(count: (item: T, times: number) => void): (items: readonly T[]) => void {
  let last: readonly T[] = [];
  return (items) => {
    const { head, tail } = sharedEnds(last, items);
    for (const item of last.slice(head, last.length - tail)) count(item, -1);
    for (const item of items.slice(head, items.length - tail)) count(item, 1);
    last = items;
  };
}
