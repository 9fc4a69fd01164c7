import type { Speech, Step } from '../../engine/documents/conversation';
import { repliesOf, type Turn } from '../../engine/documents/document';
import { MarkdownReader } from '../../engine/documents/markdown/reader';
import { Checker, type Result } from '../../engine/scoring/checker';
import { positionAt } from '../../engine/text/lines';
import { contains, shift, type Span } from '../../engine/text/span';
import { completed } from '../completion';
import { rewritable } from './regions';

/** A text to rewrite, which is the last reply of its document, and the means to check another version of the document. */
export interface Subject {
  readonly result: Result;
  check(text: string): Promise<Result>;
  /** For a copy of a reply: the line of the file on which the reply starts. */
  readonly line?: number;
}

export const replyIn = ({ snapshot }: Result): Turn => repliesOf(snapshot.document).at(-1) as Turn;

/** A whole file. Candidates are held against a complete result, or a fault that was there already would count as new. */
export async function fileSubject(result: Result, check: Subject['check']): Promise<Subject> {
  return { result: result.wanted.length ? await check(result.snapshot.document.text) : result, check };
}

/**
 * One reply of a conversation: that at `span`, or else the last that has a fault. It is decoded and made the end of a
 * copy of the conversation, so that it can be edited as Markdown whatever the file's format.
 */
export async function replySubject(original: Result, span?: Span): Promise<Subject | undefined> {
  const { snapshot } = original;
  const { document } = snapshot;
  const place = span ?? rewritable(original).at(-1)?.span;
  const holdsPlace = (step: Step): step is Speech =>
    step.role === 'assistant' && place !== undefined && contains(step.span, { start: place.start, end: place.start });
  const conversation = document.conversations.find(({ steps }) => steps.some(holdsPlace));
  const reply = conversation?.steps.find(holdsPlace);
  if (!conversation || !reply) return undefined;
  const before = <T extends Step | Turn>(items: readonly T[]) => items.slice(0, items.indexOf(reply as T));
  // Behind the whole file, since a log need not write the earlier turns first.
  const head = `${document.text}\n\n`;
  const [reader, checker] = [new MarkdownReader(), new Checker()];
  const check = (text: string) => {
    const file = { path: document.path, text };
    const source = {
      role: reply.role,
      file,
      text: text.slice(head.length),
      locate: (part: Span) => shift(part, head.length),
    };
    const turn = reader.read(source) as Speech;
    const turns = [...before(conversation.turns), turn];
    const conversations = [{ ...conversation, turns, steps: [...before(conversation.steps), turn] }];
    const copy = { ...snapshot, document: { ...document, text, turns, conversations, problems: [] } };
    return completed(() => checker.check(copy));
  };
  return { result: await check(head + reply.text), check, line: positionAt(document, reply.span.start).line };
}
