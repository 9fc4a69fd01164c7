import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Conversation } from '../engine/documents/conversation';
import type { Document } from '../engine/documents/document';
import { excerptOf } from '../engine/documents/transcripts/excerpt';
import { keepsRecordsApart } from '../engine/documents/transcripts/formats';
import { TranscriptReader } from '../engine/documents/transcripts/reader';
import { textStartOf } from '../engine/text/lines';
import { defineMessages } from '../engine/text/message';
import { Refusal } from '../engine/text/refusal';
import { bytesAllowed, overLimit } from '../host/limits';
import { reasonOf } from '../host/refusal';

const say = defineMessages('hook', {
  noTranscript: {
    en: '{name} holds no conversation that Plumbline can read.',
    zh: '{name} 中没有 Plumbline 能读取的对话。',
  },
});

/** The session of the agent that the user talks to. */
export interface Reading {
  /** With that conversation alone. */
  readonly document: Document;
  readonly conversation: Conversation;
  /** Of an excerpt: where its unbroken end starts, and the means to read the whole log instead. */
  readonly excerpt?: { readonly tailStart: number; readonly whole: () => Reading };
}

/** A short log whole, and of a long one an excerpt. */
export function readLog(path: string): Reading {
  const bytes = bytesOf(path);
  const whole = () => {
    const reading = readingOf(path, bytes.toString());
    if (!reading) throw new Refusal(say.noTranscript({ name: basename(path) }));
    return reading;
  };
  const excerpt = excerptOf(bytes);
  const reading = excerpt && readingOf(path, excerpt.text, excerpt.lacksCalls);
  if (!reading || !keepsRecordsApart(reading.document.format)) return whole();
  return { ...reading, excerpt: { tailStart: excerpt.tailStart, whole } };
}

function bytesOf(path: string): Buffer {
  try {
    if (statSync(path).size > bytesAllowed('transcript')) throw new Refusal(overLimit('transcript', basename(path)));
    return readFileSync(path);
  } catch (error) {
    throw new Refusal(reasonOf(error, path));
  }
}

function readingOf(path: string, text: string, lacksCalls = false): Reading | undefined {
  const transcript = new TranscriptReader().read({ path, text }, textStartOf(text), true);
  const main = transcript?.conversations.findLast(({ isSubagent }) => !isSubagent);
  if (!transcript || !main) return undefined;
  const conversation = { ...main, lacksCalls };
  const own = { turns: conversation.turns, conversations: [conversation], problems: transcript.problems };
  const declarations = { sources: [] };
  return {
    conversation,
    document: { path, text, kind: 'transcript', format: transcript.format, declarations, ...own },
  };
}
