import { expectFaults } from '../../support/check';

/** One test for each group of marked texts. A text without marks must raise no finding of the rule. */
export function cases(rule, groups, options = {}) {
  describe(rule, () => {
    for (const [name, texts] of Object.entries(groups)) {
      it(name, async () => {
        for (const text of texts) await expectFaults(text, { rule, ...options });
      });
    }
  });
}
