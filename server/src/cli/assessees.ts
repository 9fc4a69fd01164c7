import type { Row } from '../../../shared/src/corpus';
import { DEFAULT_TOKEN_CAP } from '../../../shared/src/routes';
import { defineMessages } from '../engine/text/message';
import { Refusal } from '../engine/text/refusal';
import type { Bench } from '../host/assessment/bench';
import type { Plan } from '../workflows/assess/assess';
import { toRelabel } from '../workflows/assess/audits/labels';
import { Meter } from '../workflows/assess/checkers/meter';
import { dualPair } from '../workflows/assess/checkers/pair';
import { reviewingRoute } from '../workflows/assess/checkers/route';
import { tokensPerRow } from '../workflows/assess/cost';
import type { Assessee } from '../workflows/assess/judgement';
import { PROBE_NAMES, PROBE_ROWS } from '../workflows/assess/probes';
import type { AssessOptions } from './commands/assess';
import { Models } from './models';
import { note } from './terminal';

const say = defineMessages('cli/assess', {
  twoCheckers: {
    en: '{one} and {other} name different checkers. Assess one, and compare it with the other by --against.',
    zh: '{one} 和 {other} 指的是不同的检查器。请评估其中一个，并用 --against 与另一个对比。',
  },
  ownLabeller: {
    en: '{model} is under assessment, so it cannot be the second labeller. Name a route to another model.',
    zh: '{model} 正是评估对象，不能担任二次标注者。请指定通往其他模型的线路。',
  },
  overCap: {
    en: 'This would take about {tokens} tokens on "{route}", which is over its cap of {cap}. Take fewer rows with --limit or --probes, or raise --token-cap. Nothing was sent.',
    zh: '这在线路“{route}”上约需 {tokens} 个词元，超过了 {cap} 的上限。请用 --limit 或 --probes 减少行数，或调高 --token-cap。未发送任何内容。',
  },
  fewerProbes: {
    en: 'To keep within the token cap, each probe is tried on at most {probes} rows.',
    zh: '为了不超过词元上限，每种探针至多使用 {probes} 行。',
  },
});

type Role = 'assessed' | 'rival' | 'labeller';

/** One checker's use of one route. A dual verification may review a text twice, the second time as its probe. */
interface Use {
  readonly meter: Meter;
  readonly role: Role;
  readonly reviews: number;
}

/** The checkers that the options name, and their dealings with models. A `plumbline.json` never names a model here. */
export class Assessees {
  private models?: Models;
  private readonly uses: Use[] = [];

  constructor(
    private readonly bench: Bench,
    private readonly options: AssessOptions,
  ) {}

  async choose(): Promise<Pick<Plan, 'assessee' | 'rivals' | 'secondLabeller'>> {
    const { against = [], secondLabeller: labeller } = this.options;
    const assessee = await this.assessed();
    const rivals: Assessee[] = [];
    for (const name of new Set([...(assessee.kind === 'rules' ? [] : ['rules']), ...against]))
      rivals.push(await this.named(name, 'rival'));
    const secondLabeller = labeller === undefined ? undefined : await this.alone(labeller, 'labeller');
    const model = secondLabeller?.models.find((name) => assessee.models.includes(name));
    if (model) throw new Refusal(say.ownLabeller({ model }));
    return { assessee, rivals, secondLabeller };
  }

  /** Says what will go where, and asks in a terminal. Gives how many rows each probe may take. Throws a Refusal. */
  async clear(rows: readonly Row[], names: string): Promise<number> {
    const { models, uses, options } = this;
    if (!models) return options.probes ?? PROBE_ROWS.offline;
    const perRow = new Map<Meter, number>();
    for (const meter of this.meters)
      perRow.set(meter, await tokensPerRow(rows, this.bench.checkAt('rules'), meter.run));
    const tokensOn = (meter: Meter, probes: number) => {
      const probed = Math.min(probes, rows.length) * PROBE_NAMES.length;
      const counts = { assessed: rows.length + probed, rival: rows.length, labeller: toRelabel(rows).length };
      const reviews = uses.filter((use) => use.meter === meter).map((use) => use.reviews * counts[use.role]);
      return reviews.reduce((a, b) => a + b) * (perRow.get(meter) ?? 0);
    };
    const capOf = ({ run }: Meter) => run.options.tokenCap ?? DEFAULT_TOKEN_CAP;
    const overAt = (probes: number) => this.meters.find((meter) => tokensOn(meter, probes) > capOf(meter));

    const wanted = options.probes ?? PROBE_ROWS[uses.some(({ role }) => role === 'assessed') ? 'model' : 'offline'];
    let probes = wanted;
    while (options.probes === undefined && probes > 0 && overAt(probes)) probes--;
    const over = overAt(probes);
    if (over) {
      const [tokens = '', cap = ''] = [tokensOn(over, probes), capOf(over)].map((count) => count.toLocaleString('en'));
      throw new Refusal(say.overCap({ tokens, cap, route: over.run.route.name }));
    }
    if (probes < wanted) note(say.fewerProbes({ probes }));
    for (const meter of this.meters) await models.announce(meter.run, names, tokensOn(meter, probes));
    return probes;
  }

  end(): void {
    for (const { run } of this.meters) note(run.usageInWords);
  }

  private get meters(): Meter[] {
    return [...new Set(this.uses.map(({ meter }) => meter))];
  }

  private async assessed(): Promise<Assessee> {
    const { tier, dual, route, routes, against, secondLabeller } = this.options;
    const [one, other] = [dual && '--dual', tier && `--tier ${tier}`, route && tier !== 'review' && '--route'].filter(
      (flag) => typeof flag === 'string',
    );
    if (one && other) throw new Refusal(say.twoCheckers({ one, other }));
    if (dual || tier) return this.named(tier ?? 'dual', 'assessed');
    const isRoute = route ?? (routes && !against && !secondLabeller);
    return isRoute ? this.alone(route, 'assessed') : this.bench.offline();
  }

  private async named(name: string, role: Role): Promise<Assessee> {
    const { bench } = this;
    if (name === 'rules' || name === 'local') return bench.offline(name);
    if (name === 'review') return reviewingRoute(name, await this.meterOf(undefined, role), bench.checkAt(name));
    if (name !== 'dual') return this.alone(name, role);
    const { routes } = await this.loaded();
    const [a, b] = routes.pair;
    const meters = { a: await this.meterOf(a, role, 2), b: await this.meterOf(b, role, 2) };
    return dualPair(meters, bench.offline().check, routes.settings.allowSharedGateway);
  }

  private async alone(route: string | undefined, role: Role): Promise<Assessee> {
    return reviewingRoute('route', await this.meterOf(route, role), this.bench.checkAt('rules'));
  }

  private async meterOf(name: string | undefined, role: Role, reviews = 1): Promise<Meter> {
    const run = (await this.loaded()).start(name);
    const meter = this.meters.find((known) => known.run.route.name === run.route.name) ?? new Meter(run);
    this.uses.push({ meter, role, reviews });
    return meter;
  }

  private async loaded(): Promise<Models> {
    return (this.models ??= await Models.load({ ...this.options, cache: false }));
  }
}
