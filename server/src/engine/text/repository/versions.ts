import { perProse } from '../prose';
import type { Span } from '../span';
import { isDisowned, sidesOf, STATEMENT } from './cues';

/** "React 19", "Node.js v20 or later", `python>=3.11`. The span covers the name and the number. */
export interface VersionMention extends Span {
  /** What a manifest may call it. */
  readonly names: readonly string[];
  readonly version: string;
  readonly versionSpan: Span;
  readonly isMinimum: boolean;
}

const NAME = String.raw`(?<![\w./@-])(?<name>[A-Za-z][\w.-]{0,30}(?: (?:CSS|Router|Native|Query|Boot|ORM))?)`;
const LINK = String.raw`\x60?(?:[:：] ?| ?[(（]| |@|(?=[>≥=版]))(?:version:? |版本[为是：]? ?)?\x60?(?<bound>>= ?|≥ ?|== ?|[\^~])?v?`;
const NUMBER = String.raw`(?<version>\d{1,3}(?:\.\d{1,3}){0,2})(?:\.x)?(?![\w%]|\.\d)`;
const MENTION = new RegExp(NAME + LINK + NUMBER, 'dg');
const EDITION = /(?<=\bRust\b.{0,40})(?:(?:edition )?(?<version>20[12]\d)(?![\d-])(?: edition)?)/dgi;
const DIGIT = /\d/;
const JS_ENDING = /\.?js$/;
const ALIASES: Partial<Record<string, string>> = {
  golang: 'go',
  jdk: 'java',
  angular: '@angular/core',
  nest: '@nestjs/core',
  sveltekit: '@sveltejs/kit',
  tailwind: 'tailwindcss',
  playwright: '@playwright/test',
};
/** In lower case these are plain words. */
const NEEDS_CAPITAL = ['go', 'next', 'express', 'test', 'request', 'requests', 'click', 'time', 'log', 'open', 'debug'];

export const versionsOf = perProse((prose): VersionMention[] => {
  if (!DIGIT.test(prose.text)) return [];
  return [...prose.text.matchAll(MENTION), ...prose.text.matchAll(EDITION)].flatMap(
    ({ 0: whole, index, groups = {}, indices }) => {
      const { name = 'edition', bound = '', version = '' } = groups as Partial<Record<string, string>>;
      const span = { start: index, end: index + whole.length };
      const { before, after } = sidesOf(prose, span);
      const isOther = STATEMENT.SERIES_AFTER.test(after) || STATEMENT.COUNTS_AFTER.test(after);
      if (isOther || NEEDS_CAPITAL.includes(name) || isDisowned(prose, span)) return [];
      const [start = 0, end = 0] = indices?.groups?.version ?? [];
      const isMinimum =
        ['>', '≥'].includes(bound.charAt(0)) ||
        STATEMENT.MINIMUM_BEFORE.test(before) ||
        STATEMENT.MINIMUM_AFTER.test(after);
      return [{ ...span, names: namesOf(name.toLowerCase()), version, versionSpan: { start, end }, isMinimum }];
    },
  );
});

function namesOf(name: string): string[] {
  const short = name.replace(JS_ENDING, '');
  return [name, short, name.replace(' ', '-'), name.replace(' ', ''), ALIASES[short] ?? name];
}
