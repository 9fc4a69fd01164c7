export type Locale = 'en' | 'zh';

type Wording = Readonly<Record<Locale, string>>;
type Argument = string | number | Message;

/** Something to tell the user, not yet put into their language. */
export interface Message {
  readonly id: string;
  readonly args: Readonly<Record<string, Argument>>;
  readonly wording: Wording;
}

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;
type Builder<Text> = [Placeholders<Text>] extends [never]
  ? () => Message
  : (args: Record<Placeholders<Text>, Argument>) => Message;

/** Turns wordings with `{name}` placeholders into functions that demand exactly those arguments. */
export function defineMessages<const Wordings extends Record<string, Wording>>(
  scope: string,
  wordings: Wordings,
): { [Key in keyof Wordings]: Builder<Wordings[Key]['en']> } {
  const builders = Object.entries(wordings).map(([key, wording]) => [
    key,
    (args = {}) => ({ id: `${scope}.${key}`, args, wording }),
  ]);
  return Object.fromEntries(builders) as { [Key in keyof Wordings]: Builder<Wordings[Key]['en']> };
}

/** A sentence that is quoted in the middle of another loses its full stop. */
const PLACEHOLDER = /\{(\w+)\}(?=(”.)|)/g;
const FULL_STOP = /(?<=[a-z]{2}|[\d%)])\.$|(?<=.)。$/;

export function render(message: Message, locale: Locale): string {
  return message.wording[locale].replace(PLACEHOLDER, (_, name: string, goesOn?: string) => {
    const argument = message.args[name] ?? '';
    if (typeof argument === 'object') return render(argument, locale);
    return goesOn ? String(argument).replace(FULL_STOP, '') : String(argument);
  });
}

/** The `{s}` of an English wording such as `{count} error{s}`. */
export const pluralFor = (count: number): string => (count === 1 ? '' : 's');

/** The locale for a tag such as `zh-cn` or `en_GB.UTF-8`. */
export const localeOf = (tag: string | undefined): Locale => (tag?.toLowerCase().startsWith('zh') ? 'zh' : 'en');
