import type { TextFormat } from '../format';
import { Json } from '../json';
import { groupOf, joined, partOf, splitAt, standIn, trimmed, without, type Raw } from '../raw';
import type { Thread } from '../thread';

const OPENS_CHAT = /^\s*# aider chat started at /;
const CHAT = /^# aider chat started at .*/gm;
const LINE = /^(#### ?|> ?(?!>))?.*\r?\n?/gm;
/** aider ends each line of its own with two spaces, which tells it from a heading or a quotation in a reply. */
const HARD_BREAK = / {2}\r?\n?$/;
const EDIT_BLOCK = /^<source>[^]*?(?:^<\/source>|(?![^]))/gm;
const COMMAND = /^(?:\/(?:run|test) |!)(.+)/d;
const ASKING = /^\/(?:ask|code|architect)\b/;
const RUNNING = /^Running (.+)/dm;
const EDIT =
  /^(?:Applied edit to (.+)|## SearchReplaceNoExactMatch: .{0,80} lines in (.+)|Commit [\da-f]{7,40} (.+))/dgm;

interface Stretch {
  readonly author: 'user' | 'aider' | 'model';
  readonly lines: Raw[];
}

export const aider: TextFormat = {
  id: 'aider',
  recognises: (text) => OPENS_CHAT.test(text),
  read(text, log) {
    for (const { mark, body } of splitAt(text, CHAT)) if (mark) readChat(stretchesOf(body), log.open());
  },
};

function readChat(stretches: readonly Stretch[], thread: Thread): void {
  const texts = stretches.map(({ author, lines }) => ({ author, raw: trimmed(joined(lines, '') as Raw) }));
  texts.forEach(({ author, raw }, index) => {
    const next = texts[index + 1];
    if (author === 'user') readUser(raw, thread);
    else if (author === 'aider') readOutput(raw, thread);
    else {
      // A reply holds its edits, and speaks of them as made. What became of them is printed after it.
      if (next?.author === 'aider') readEdits(next.raw, thread);
      thread.say('assistant', without(raw, EDIT_BLOCK));
    }
  });
}

function readUser(raw: Raw, thread: Thread): void {
  const command = COMMAND.exec(raw.text);
  thread.endMessage();
  if (command) thread.run(trimmed(groupOf(raw, command, 1)));
  else if (!raw.text.startsWith('/')) thread.say('user', raw);
  // The question of an `/ask` is written again as a line of its own.
  else if (!ASKING.test(raw.text)) thread.aside('harness', raw);
}

function readOutput(raw: Raw, thread: Thread): void {
  const running = RUNNING.exec(raw.text);
  const last = thread.conversation.steps.at(-1);
  if (last?.role === 'call') thread.answer(last, raw);
  else if (running)
    thread.answer(thread.run(trimmed(groupOf(raw, running, 1))), partOf(raw, running.index), { isCut: true });
  else thread.aside('harness', raw);
}

function readEdits(raw: Raw, thread: Thread): void {
  thread.endMessage();
  for (const match of raw.text.matchAll(EDIT)) {
    const line = groupOf(raw, match, 0);
    const subject = Json.text(trimmed(groupOf(raw, match, match[1] ? 1 : match[2] ? 2 : 3)));
    const [name, args] = match[3] ? ['git_commit', { message: subject }] : ['edit_file', { path: subject }];
    thread.answer(thread.call(standIn(name, line), Json.of(args, line)), line, { isError: !!match[2] });
  }
}

function stretchesOf(chat: Raw): Stretch[] {
  const stretches: Stretch[] = [];
  const marksLineEnds = / {2}\r?$/m.test(chat.text);
  let isInsideOutput = false;
  let isAfterGap = false;
  for (const { 0: line, 1: prefix = '', index } of chat.text.matchAll(LINE)) {
    const last = stretches.at(-1);
    const isClosed = !marksLineEnds || HARD_BREAK.test(line) || !line.endsWith('\n');
    const opensOutput = prefix.startsWith('>') && (last?.author === 'aider' || !isAfterGap) && last?.author !== 'model';
    const isOwn: boolean = !isInsideOutput && !!prefix && (isClosed || opensOutput);
    const raw = partOf(chat, index + (isOwn ? prefix.length : 0), index + line.length);
    if (!isOwn && !line.trim()) {
      last?.lines.push(raw);
      isAfterGap = true;
      continue;
    }
    const author: Stretch['author'] =
      isOwn && prefix.startsWith('#') ? 'user' : isOwn || isInsideOutput ? 'aider' : 'model';
    if (last?.author === author && !(author === 'user' && isAfterGap)) last.lines.push(raw);
    else stretches.push({ author, lines: [raw] });
    // Only the first line of an output has the mark.
    isInsideOutput = author === 'aider' && !isClosed;
    isAfterGap = false;
  }
  return stretches;
}
