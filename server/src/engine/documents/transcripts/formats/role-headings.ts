import type { Span } from '../../../text/span';
import type { Role } from '../../document';
import type { TextFormat } from '../format';
import { partOf, trimmed } from '../raw';
import { roleNamed } from '../roles';

interface RoleHeading extends Span {
  readonly role: Role;
  readonly level: number;
}

const FENCE_OR_HEADING = /^ {0,3}(?:(`{3,}|~{3,})(.*)|(#{1,4})[ \t]*(.{1,60}))$/gm;
/** What people put around the name: emphasis, an emoji, a colon, a turn number, a time in brackets. */
const DECORATION = /[(（][^)）]*[)）]|[^\p{L} ]/gu;
const REPLY_HEADING = /^ {0,3}#.{0,16}(?:assistant|\bai\b|model|bot|助手|助理|模型)/im;

/** Markdown with `## System`, `## User` and `## Assistant` headings. */
export const roleHeadings: TextFormat = {
  id: 'markdown',
  recognises: (text) => REPLY_HEADING.test(text) && isConversation(turnHeadingsIn(text), text),
  read(body, log) {
    const thread = log.open();
    turnHeadingsIn(body.text).forEach(({ role, end }, index, headings) => {
      const raw = partOf(body, end, headings[index + 1]?.start);
      if (role === 'tool') thread.answer(undefined, trimmed(raw));
      else thread.say(role, raw);
    });
  },
};

function turnHeadingsIn(text: string): RoleHeading[] {
  const all = headingsIn(text);
  return all.filter(({ level }) => level === all[0]?.level);
}

const PLAIN_REPLY = /assistant|助手|助理/i;

/** A design document can have sections named "User" and "Model"; such names count only when the turns come round again. */
function isConversation(headings: readonly RoleHeading[], body: string): boolean {
  const replies = headings.filter(({ role }) => role === 'assistant');
  const isAsked = headings.some(({ role }) => role === 'user' || role === 'system');
  return isAsked && (replies.length > 1 || replies.some(({ start, end }) => PLAIN_REPLY.test(body.slice(start, end))));
}

function headingsIn(body: string): RoleHeading[] {
  const headings: RoleHeading[] = [];
  let openFence = '';
  for (const { 0: line, 1: fence, 2: info, 3: marks = '', 4: title, index } of body.matchAll(FENCE_OR_HEADING)) {
    if (fence && !openFence) openFence = fence;
    else if (fence?.startsWith(openFence) && !info?.trim()) openFence = '';
    const role = openFence ? undefined : roleNamed(title?.replace(DECORATION, ''));
    if (role) headings.push({ role, level: marks.length, start: index, end: index + line.length });
  }
  return headings;
}
