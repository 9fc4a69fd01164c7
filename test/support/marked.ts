import { expectFaults } from './check';

/** One test for each marked text, named after it. See `expectFaults` for the marks. */
export function itFinds(rule, texts) {
  for (const text of texts) it(text.replace(/\s+/g, ' ').slice(0, 100), () => expectFaults(text, { rule }));
}
