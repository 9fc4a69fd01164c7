import { createHash } from 'node:crypto';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import type { Target } from '../targets';
import { display } from '../terminal';

const say = defineMessages('cli/shard', {
  invalid: {
    en: '--shard takes i/n, where i counts from 1 to n, such as 2/4; not "{value}".',
    zh: '--shard 应为 i/n，其中 i 取 1 到 n，例如 2/4，而不是“{value}”。',
  },
});

const FRACTION = /^(\d{1,9})\/(\d{1,9})$/;

/** One of `count` parts of a run, counted from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export function parseShard(value: string): Shard {
  const [, index = 0, count = 0] = FRACTION.exec(value)?.map(Number) ?? [];
  if (index < 1 || index > count) throw new Refusal(say.invalid({ value }));
  return { index, count };
}

/** A file's name alone decides, so that jobs which list a growing archive at different times still take each file once. */
export const isInShard = ({ path }: Target, { index, count }: Shard): boolean =>
  createHash('sha256').update(display.pathOf(path).normalize()).digest().readUInt32BE() % count === index - 1;
