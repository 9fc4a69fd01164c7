import { defineMessages, pluralFor, type Locale, type Message } from '../../engine/text/message';
import { safeReplyOf } from '../fallback';
import type { Draft } from './drafter';

const say = defineMessages('monitor/outcome', {
  complete: { en: 'The draft is complete.', zh: '起草完成。' },
  stopped: { en: 'The draft was stopped. The steps that passed are kept.', zh: '起草已停止，已通过的步骤得以保留。' },
  interrupted: { en: '{failure} The steps that passed are kept.', zh: '{failure}已通过的步骤得以保留。' },
  review: {
    en: 'The draft is blocked, and needs a person’s review. The steps that passed are kept.',
    zh: '起草被拦截，需要人工复核。已通过的步骤得以保留。',
  },
  'safe-reply': { en: 'The draft is blocked, so the safe reply is given.', zh: '起草被拦截，因此给出安全回复。' },
  'last-passed': {
    en: 'The draft is blocked. The steps that passed are kept.',
    zh: '起草被拦截，已通过的步骤得以保留。',
  },
  count: { en: '{count} intervention{s}.', zh: '共干预 {count} 次。' },
});

/** What the user gets. */
export function deliveredText({ text, ending, result: { snapshot } }: Draft, locale: Locale): string {
  const { settings } = snapshot;
  return ending === 'blocked' && settings.fallback === 'safe-reply' ? safeReplyOf(settings, locale) : text;
}

/** How the draft ended, and how often the monitor stepped in. */
export function notesOf({ ending, failure, result, interventions: { length: count } }: Draft): Message[] {
  const how =
    ending === 'interrupted'
      ? say.interrupted({ failure: failure?.reason ?? '' })
      : say[ending === 'blocked' ? result.snapshot.settings.fallback : ending]();
  return [how, say.count({ count, s: pluralFor(count) })];
}
