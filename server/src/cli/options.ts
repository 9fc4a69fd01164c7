import { Option } from 'commander';
import { defineMessages, type Message } from '../engine/text/message';
import { Refusal } from '../engine/text/refusal';
import { inWords } from './terminal';

const say = defineMessages('cli/option', {
  choice: { en: '{flag} takes one of {choices}, not "{value}".', zh: '{flag} 应为 {choices} 之一，而不是“{value}”。' },
  from: {
    en: '{flag} takes a whole number from {least} up, not "{value}".',
    zh: '{flag} 应为不小于 {least} 的整数，而不是“{value}”。',
  },
  between: {
    en: '{flag} takes a whole number from {least} to {most}, not "{value}".',
    zh: '{flag} 应为 {least} 到 {most} 之间的整数，而不是“{value}”。',
  },
});

/** An option that takes one of a few words. */
export function choice(flag: string, choices: readonly string[], description: Message): Option {
  return new Option(`${flag} <${choices.join('|')}>`, inWords(description)).argParser((value) => {
    if (choices.includes(value)) return value;
    throw new Refusal(say.choice({ flag, choices: choices.join(', '), value }));
  });
}

/** `usage` is as in `--jobs <count>`. */
export function wholeNumber(usage: string, description: Message, { least = 1, most = Infinity } = {}): Option {
  const option = new Option(usage, inWords(description));
  return option.argParser((value) => {
    const number = value.trim() ? Number(value) : NaN;
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    const about = { flag: `--${option.name()}`, least, value };
    throw new Refusal(most === Infinity ? say.from(about) : say.between({ ...about, most }));
  });
}

/** Parses an option that may be given several times. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];
