import type { HeteroAudit, Side } from '../../../../shared/src/dual';
import { lineageOf } from '../../../../shared/src/makers';
import { asFailure } from '../routes/failure';
import type { Route } from '../routes/route';
import { testRoute } from '../routes/run';
import { DualRefusal, refusals } from './refusal';

export type Both<T> = Readonly<Record<Side, T>>;

export const mapBoth = <T, U>({ a, b }: Both<T>, of: (one: T, side: Side) => U): Both<U> => ({
  a: of(a, 'a'),
  b: of(b, 'b'),
});

/** Side by side. It waits for both even if one throws, so that the other's answer is kept. */
export async function onBoth<T, U>(both: Both<T>, work: (one: T, side: Side) => Promise<U>): Promise<Both<U>> {
  const { a, b } = mapBoth(both, work);
  await Promise.allSettled([a, b]);
  return { a: await a, b: await b };
}

/** Compares makers, hosts and the starts of the keys. Throws a `DualRefusal` unless the two may run. */
export function auditOf({ a, b }: Both<Route>, allowSharedGateway = false): HeteroAudit {
  const unknown = [a, b].find(({ maker }) => !maker);
  if (unknown)
    throw new DualRefusal(refusals.unknownMaker({ model: unknown.model, route: unknown.name }), {
      kind: 'maker',
      route: unknown.name,
    });
  assertTwoMakers({ a, b });

  const host = a.destination === b.destination ? 'same' : 'different';
  const key = !a.keyMark || !b.keyMark ? 'skipped' : a.keyMark === b.keyMark ? 'same' : 'different';
  if (!allowSharedGateway && host === 'same')
    throw new DualRefusal(refusals.sameHost({ host: a.destination }), { kind: 'gateway' });
  if (!allowSharedGateway && key === 'same')
    throw new DualRefusal(refusals.sameKey({ a: a.name, b: b.name }), { kind: 'gateway' });
  return { maker: 'different', host, key, shared_gateway: host === 'same' || key === 'same' };
}

/** Has each model answer a request that holds no user text. Throws a `DualRefusal`. */
export async function precheck(routes: Both<Route>, signal?: AbortSignal): Promise<void> {
  const answering = await onBoth(routes, async (route) => {
    try {
      return (await testRoute(route, signal)).model ?? route.model;
    } catch (error) {
      const { kind, reason } = asFailure(error);
      if (kind === 'cancelled') throw new DualRefusal(refusals.cancelled());
      throw new DualRefusal(refusals.silent({ failure: reason }), { kind: 'routes' });
    }
  });
  assertTwoMakers(mapBoth(routes, ({ maker }, side) => ({ maker, model: answering[side] })));
}

/** A snapshot or alias is the same model. A name that tells nothing proves no swap. */
export function isAnotherModel(route: Route, answering: string): boolean {
  const [asked, answered] = [lineageOf(route.model), lineageOf(answering)];
  if (!answered || answering === route.model) return false;
  return asked ? asked.family !== answered.family : route.maker !== answered.maker;
}

/** A declared maker does not outweigh what a model's name tells, so both count. */
function assertTwoMakers(models: Both<Pick<Route, 'maker' | 'model'>>): void {
  const { a, b } = mapBoth(models, ({ maker, model }) => [maker, lineageOf(model)?.maker]);
  const maker = a.find((one) => one && b.includes(one));
  if (maker)
    throw new DualRefusal(refusals.sameMaker({ a: models.a.model, b: models.b.model, maker }), { kind: 'routes' });
}
