import { lintSource } from '@secretlint/core';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';

const MASK = '[masked]';

const SECRET_NAME = String.raw`(?:pass(?:word|wd|phrase)|pwd|secret|token|credentials?|(?:api|access|private|secret)[ _-]?key|密码|口令|密钥|令牌)`;
const QUOTE = String.raw`\\?["'\x60“”]`;
const SIGN = String.raw`(?:${QUOTE})?[ \t]{0,3}[:=：][ \t]{0,3}`;
const VERB = String.raw`(?: (?:is|was) |[ \t]?[是为][ \t]?)`;
const VALUE = String.raw`[!#-&(-[\]-_a-~]`;
/** After "is" or a colon comes prose as often as a secret, so there a bare value must be more than a word or a number. */
const NO_PLAIN_WORD = String.raw`(?![A-Za-z-]{1,200}[.,;:!?)]?(?!${VALUE}))`;

/** Secrets that belong to no provider, and so to none of secretlint's rules. The secret is the first group. */
const UNBRANDED = [
  new RegExp(String.raw`${SECRET_NAME}(?:${SIGN}|${VERB})${QUOTE}([^\n"'\x60“”\\]{4,200})${QUOTE}`, 'gi'),
  new RegExp(String.raw`${SECRET_NAME}[ \t]?=[ \t]?(${VALUE}{4,200})`, 'gi'),
  new RegExp(String.raw`${SECRET_NAME}(?:${SIGN}|${VERB})${NO_PLAIN_WORD}(${VALUE}{6,200})`, 'gi'),
  /\b(?:Bearer|Basic) (?![A-Za-z][a-z-]{0,30}\b)([\w.~+/=-]{12,})/g,
  /\b(sk-[\w-]{20,})/g,
  /:\/\/[^\s:/@]{0,100}:([^\s/@]{1,200})@/g,
];
/** Keys, JSON web tokens and the lines of a PEM block are long runs that mix capitals, small letters and digits. */
const LONG_RUN = /[\w+/=-]{32,}/g;
const MIXED = [/[A-Z]/g, /[a-z]/g, /\d/g];
const LEAST_OF_EACH = 3;
const SECRET_VARIABLE = /KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL/i;
const LEAST_LENGTH = 8;
const TRAILING_STOP = /[.,;]$/;

/** A function that masks, in any of these texts, each secret that one of them shows. */
export async function maskerOf(texts: readonly string[]): Promise<(text: string) => string> {
  const content = texts.join('\n');
  const secrets = new Set([
    ...(await brandedIn(content)),
    ...UNBRANDED.flatMap((pattern) =>
      Array.from(content.matchAll(pattern), ([, secret = '']) => secret.replace(TRAILING_STOP, '')),
    ),
    ...(content.match(LONG_RUN) ?? []).filter(isRandom),
    ...Object.entries(process.env).flatMap(([name, value = '']) =>
      SECRET_VARIABLE.test(name) && value.length >= LEAST_LENGTH ? value : [],
    ),
  ]);
  const longestFirst = [...secrets].filter(Boolean).sort((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
}

const isRandom = (run: string) => MIXED.every((kind) => (run.match(kind)?.length ?? 0) >= LEAST_OF_EACH);

async function brandedIn(content: string): Promise<string[]> {
  // That rule would let a comment in the text turn the others off.
  const scanners = rules.filter(({ meta }) => !meta.id.endsWith('filter-comments'));
  const config = { rules: scanners.map((rule) => ({ id: rule.meta.id, rule, options: { enableIDScanRule: true } })) };
  const source = { content, filePath: 'record.txt', contentType: 'text' } as const;
  const { messages } = await lintSource({ source, options: { config, noPhysicFilePath: true } });
  return messages.map(({ range }) => content.slice(...range));
}
