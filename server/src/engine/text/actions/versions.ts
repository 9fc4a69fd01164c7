import { isStopWord } from '../terms';
import { perProse } from '../prose';
import type { Span } from '../span';
import { hasDigit, VALUE } from './ids';

/** "Next.js 14". The span is that of the number. */
export interface Version extends Span {
  readonly product: string;
  readonly number: string;
}

const NAMED =
  /(?<![\w.@/-])([A-Za-z][\w.-]{1,30}?)`?(?:(@|==| v| version | ?的?版本[是为：]? ?v?)| (?:is |to |at |is now |is at |is on )?| ?(?:已经?)?(?:升级?|更新)[到至为] ?)`?(\d{1,4}(?:\.\d{1,5}){0,3})(?![\w%+-]|\.\w|,\d)/dg;
const KNOWN_PRODUCT =
  /\.js$|^(?:node|python|java|go|ruby|php|react|vue|angular|django|rails|typescript|postgres(?:ql)?|mysql|redis|nginx|ubuntu|debian|tailwind|vite|webpack|eslint|rust|kubernetes|docker)$/;
const SUFFIX = /\.?js$/;

export const versionsOf = perProse((prose): Version[] =>
  (hasDigit(prose) ? [...prose.text.matchAll(NAMED)] : []).flatMap(
    ({ 1: name = '', 2: mark, 3: number = '', indices }) => {
      const product = name.toLowerCase();
      const [start = 0, end = 0] = indices?.[3] ?? [];
      const isVersion = mark !== undefined || number.split('.').length > 2 || KNOWN_PRODUCT.test(product);
      const isOther =
        (isStopWord(product) && !KNOWN_PRODUCT.test(product)) || VALUE.OTHER_VERSION.test(prose.folded.slice(0, start));
      return isVersion && !isOther ? { start, end, number, product: product.replace(SUFFIX, '') } : [];
    },
  ),
);

/** The versions that a tool's output gives for a product. */
export function versionsIn(text: string, product: string): Version[] {
  const name = product.replace(/\W/g, '.');
  const pattern = new RegExp(
    String.raw`(?<![\w@/-])${name}(?:\.?js)?\\?"?(?:[ @:=/-]|version|\(\w+\)){1,12}\\?"?[v^~]?(\d+(?:\.\d+){1,3})`,
    'dgi',
  );
  return Array.from(text.matchAll(pattern), ({ 1: number = '', indices }) => {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    return { start, end, product, number };
  });
}

/** 15 and 15.5 are right for 15.5.2. A version is never rounded. */
export const isSameVersion = (a: string, b: string): boolean =>
  `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);
