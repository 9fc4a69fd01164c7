import { localeOf, type Locale } from '../engine/text/message';

const { env } = process;

/** Windows sets none of the variables. */
const systemLocale = () => (process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : undefined);

/** The language of a process that no editor has started. */
export const userLocale = (): Locale =>
  localeOf([env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean) ?? systemLocale());
