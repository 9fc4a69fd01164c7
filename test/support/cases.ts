import { expectFaults } from './check';

/** A suite for one rule. Each row is a source, and a draft marked as for `expectFaults`. */
export function cases(rule, rows) {
  describe(rule, () => {
    for (const [source, draft] of rows) {
      it(draft, () => expectFaults(draft, { rule, sources: { 'source.md': source } }));
    }
  });
}
