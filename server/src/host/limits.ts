import { MAX_NESTING } from '../engine/text/nesting';
import { defineMessages, type Message } from '../engine/text/message';

const say = defineMessages('limit', {
  draft: {
    en: '{name} is over the limit of {limit} MB for a draft or prompt.',
    zh: '{name} 超过了文稿或提示词 {limit} MB 的上限。',
  },
  transcript: {
    en: '{name} is over the limit of {limit} MB for a transcript.',
    zh: '{name} 超过了对话记录 {limit} MB 的上限。',
  },
  sources: {
    en: '{name} was left out: the sources of one document may hold at most {limit} MB of text.',
    zh: '未读取 {name}：一份文档的来源文本总量上限为 {limit} MB。',
  },
  baseline: {
    en: '{name} is over the limit of {limit} MB for a baseline.',
    zh: '{name} 超过了基线 {limit} MB 的上限。',
  },
  corpus: { en: '{name} is over the limit of {limit} MB for a corpus.', zh: '{name} 超过了语料 {limit} MB 的上限。' },
});

export type Limit = keyof typeof say;

const MEGABYTE = 2 ** 20;
const MEGABYTES: Record<Limit, number> = { draft: 5, transcript: 200, sources: 100, corpus: 200, baseline: 20 };

export const bytesAllowed = (limit: Limit): number => MEGABYTES[limit] * MEGABYTE;

export const overLimit = (limit: Limit, name: string): Message => say[limit]({ name, limit: MEGABYTES[limit] });

const depth = defineMessages('limit', {
  nesting: { en: '{name} is over the limit of {limit} levels of nesting.', zh: '{name} 超过了嵌套 {limit} 层的上限。' },
});

export const nestedTooDeep = (name: string): Message => depth.nesting({ name, limit: MAX_NESTING });

/** All of a stream, or `undefined` as soon as it has given more than `most` bytes. */
export async function readWithin(most: number, stream: AsyncIterable<Uint8Array>): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    if ((size += chunk.length) > most) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
