import type { Turn } from '../../documents/document';
import { instructionOf, ordersOf } from '../../state/orders';
import { conflicts } from '../../state/precedence';
import type { Binding, InForce } from '../../state/preferences';
import { framesOf } from '../../text/frames';
import type { Condition } from '../../text/instructions/constraint';
import type { Meanings } from '../encoder/meanings';
import { nearness } from './measures';
import { passageOf } from './opinion';
import { objects } from './scales';
import { confidenceOfSilence } from './silence';

/** Whether the request raises, in other words, what an order is conditional on: "I feel low" for "if the user is sad". */
export function isMetInMeaning(order: InForce, { request, reply, orders }: Binding, meanings: Meanings): boolean {
  const own = subjectOf(order.condition);
  if (!own || !request || ordersOf(request).some(({ origin }) => origin === order.origin)) return false;
  if (
    denies(request, own.keys) ||
    orders.some((other) => !other.doubt && conflicts(other.constraint, order.constraint))
  )
    return false;
  const asked = passageOf(instructionOf(request).sentences.map(({ prose }) => prose.text));
  const silence = confidenceOfSilence(meanings, asked, own.wording, reply.span);
  if (silence === undefined || !objects(silence)) return false;
  // The cases of one prompt are all on its subject, so a request is fairly near to each.
  const cases = orders.flatMap(({ condition }) => subjectOf(condition)?.wording ?? []);
  const [near, nearest] = [[own.wording], cases].map((wordings) => nearness(meanings, [asked], wordings, reply.span));
  return near === nearest;
}

const subjectOf = (condition?: Condition) =>
  condition?.kind === 'about' && condition.subject === 'user' ? condition : undefined;

/** A vector hardly changes with a "no". */
const denies = ({ sentences }: Turn, keys: readonly string[]): boolean =>
  sentences.some(({ prose }) =>
    framesOf(prose).some(({ negation, terms }) => negation && terms.some(({ key }) => keys.includes(key))),
  );
