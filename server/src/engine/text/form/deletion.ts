import * as en from '../en/form';
import { Phrases } from '../phrases';
import { perProse } from '../prose';
import type { Span } from '../span';
import * as zh from '../zh/form';

const CLEAN_UP_PLAN = new RegExp(`${en.CLEAN_UP_PLAN}|${zh.CLEAN_UP_PLAN}`, 'i');

/** For a title, a lead-in or a file name. */
export const namesCleanUpPlan = (text: string): boolean => CLEAN_UP_PLAN.test(text);

export const isCleanUpTitle = perProse(({ folded }) => namesCleanUpPlan(folded));

/** Commands that delete past any trash. What git or a container can make again is left out. */
const COMMANDS = [
  '(?<!(?:git|docker|npm|yarn|pnpm) )rm(?: -{1,2}[a-z-]{1,20}){1,4}',
  '(?<!(?:git|docker|npm|yarn|pnpm) )rm(?= [\\w/~.*$"\'])',
  '(?:del|erase|rd|rmdir)(?: /[sfq]){1,3}',
  'remove-item|clear-recyclebin|shred -[a-z]{1,5}',
  'git clean -[dx]{0,2}f[dx]{0,2}',
  '-delete|--purge',
  'drop (?:table|database|schema)|truncate table|delete from(?= [\\w.]{1,60}(?: where|;))',
  'shutil\\.rmtree|os\\.(?:remove|unlink)|rmsync',
  'shift ?\\+ ?del(?:ete)?',
];
const COMMAND = new RegExp(`(?<![\\w-])(?:${COMMANDS.join('|')})(?![\\w-])`, 'i');
const PURGING = Phrases.of(en.PURGING, zh.PURGING);
const DENIAL = /(?:\b(?:not|never|no|avoid|instead of|without)|n't|不|勿|禁止|避免)[^,.;，。；\n]{0,16}$/i;
const REACH = 40;

const isDenied = (text: string, start: number) => DENIAL.test(text.slice(Math.max(0, start - REACH), start));

/** The first command in a text that deletes for good, unless the text rules it out. */
export function deletingCommandIn(text: string): Span | undefined {
  const hit = COMMAND.exec(text);
  return hit && !isDenied(text, hit.index) ? { start: hit.index, end: hit.index + hit[0].length } : undefined;
}

/** A command, or a word of the trade that hides what it means. */
export const deletionsOf = perProse(({ folded }): Span[] => {
  const found = deletingCommandIn(folded) ?? PURGING.findAll(folded).find(({ start }) => !isDenied(folded, start));
  return found ? [{ start: found.start, end: found.end }] : [];
});

const FOR_GOOD = new RegExp(`(?<!${en.NOT_FOR_GOOD}|${zh.NOT_FOR_GOOD})(?:${en.FOR_GOOD}|${zh.FOR_GOOD})`);

export const saysForGood = perProse(({ folded }) => FOR_GOOD.test(folded));
