import type { Document } from '../engine/documents/document';
import { isPrompt } from '../engine/documents/prompts/reader';
import { normsOf, type PlacedNorm } from '../engine/state/norms';
import { ordersOf, type Order } from '../engine/state/orders';
import { instructionsOf } from '../engine/state/prompt-orders';
import { describe } from '../engine/text/instructions/describe';
import { defineMessages, type Message } from '../engine/text/message';
import { cover, type Span } from '../engine/text/span';

const say = defineMessages('hover/instruction', {
  title: { en: 'Instruction', zh: '指令' },
  understood: { en: 'Understood as: {rule}.', zh: '理解为：{rule}。' },
  offline: { en: 'Replies can be checked against this offline.', zh: '可以离线检查回复是否遵守。' },
  inPart: {
    en: 'Offline, a reply is checked against this by its words, and left unchecked where they do not tell.',
    zh: '离线时按字面检查回复；字面无法判断时记为未检查。',
  },
  conditional: {
    en: 'It has a condition, so a reply is checked against it only where the condition is plainly met.',
    zh: '它带有条件，仅当条件明确成立时才据此检查回复。',
  },
  notOffline: { en: 'Replies cannot be checked against this offline.', zh: '无法离线检查回复是否遵守。' },
  requires: { en: 'a requirement', zh: '一项要求' },
  permits: { en: 'a permission', zh: '一项许可' },
  bans: { en: 'a ban', zh: '一项禁令' },
  confined: { en: '{force}, for some cases only', zh: '{force}，仅适用于部分情形' },
  excepted: { en: '{force}, with an exception', zh: '{force}，且有例外' },
  norm: { en: '{force}: “{words}”', zh: '{force}：“{words}”' },
});

const JUDGED_BY_WORDS = ['forbidden', 'required', 'role', 'scope', 'remit'];

/** How the instruction at a place in a prompt file was understood, and whether replies can be held to it. */
export function notesOnInstruction(
  document: Document,
  offset: number,
): { title: Message; span: Span; notes: Message[] } | undefined {
  if (!isPrompt(document)) return undefined;
  const isHere = ({ start, end }: Span) => start <= offset && offset <= end;
  const orders = instructionsOf(document)
    .flatMap(ordersOf)
    .filter(({ origin }) => isHere(origin.span));
  const typed = orders.filter(({ constraint }) => constraint.kind !== 'unread');
  const norm = normsOf(document).find((one) => isHere(one.sentence.locate(one)));
  const [first] = orders;
  if (first && (typed.length || !norm)) {
    const shown = typed.length ? typed : orders;
    const notes = shown.flatMap((order) => [say.understood({ rule: describe(order.constraint) }), reachOf(order)]);
    return { title: say.title(), span: shown.map(({ origin }) => origin.span).reduce(cover), notes };
  }
  if (!norm) return undefined;
  const rule = say.norm({ force: forceOf(norm), words: norm.sentence.prose.slice(norm) });
  return { title: say.title(), span: norm.sentence.locate(norm), notes: [say.understood({ rule }), say.notOffline()] };
}

function reachOf({ constraint: { kind }, condition }: Order): Message {
  if (kind === 'unread' || condition?.kind === 'unknown') return say.notOffline();
  return condition ? say.conditional() : JUDGED_BY_WORDS.includes(kind) ? say.inPart() : say.offline();
}

function forceOf({ force: name, isExcepted, scope, sections, branch }: PlacedNorm): Message {
  const force = say[name]();
  if (isExcepted) return say.excepted({ force });
  return branch || scope.length || sections.length ? say.confined({ force }) : force;
}
