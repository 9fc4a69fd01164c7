import { shift } from '../../text/span';
import type { Conversation, Speech } from '../conversation';
import type { Document } from '../document';
import { readTurn } from '../markdown/reader';

/** A copy of one conversation that ends in a reply which its file lacks. The copy's text ends in that reply. */
export function withReply(document: Document, before: Conversation, text: string): Document {
  const start = document.text.length + 1;
  const file = { path: document.path, text: `${document.text}\n${text}` };
  const reply = readTurn({ role: 'assistant', file, text, locate: (span) => shift(span, start) }) as Speech;
  const turns = [...before.turns, reply];
  return { ...document, ...file, turns, conversations: [{ ...before, turns, steps: [...before.steps, reply] }] };
}
