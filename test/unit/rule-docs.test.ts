import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { formChecks } from '../../server/src/engine/rules/form';
import { documentationRules, promptRules } from '../../server/src/engine/rules/prompts';
import { claimRules, documentRules } from '../../server/src/engine/rules/registry';
import { check, faultsOf } from '../support/check';
import { checkForm } from '../support/form';

/** A fence is labelled `wrong` or `right`, with an optional file name; any other label names a file beside the example. */
const FENCE = /^(`{3,})(\w+) (\S+)(?: (\S+))?\n([^]*?)^\1$/gm;

describe('rule reference', () => {
  const registered = [...new Set([...claimRules, ...documentRules, ...promptRules, ...documentationRules])].map(
    ({ id }) => id,
  );
  for (const id of new Set([...registered, ...formChecks.map(({ id }) => id)])) {
    const run = registered.includes(id) ? check : checkForm;
    it(`${id} behaves as its page shows`, async () => {
      const page = `docs/rules/${id}.md`;
      assert.ok(existsSync(page), `${page} is missing`);
      const files = {};
      const seen = new Set();
      for (const [, , language, label, name = `example.${language}`, text] of readFileSync(page, 'utf8').matchAll(
        FENCE,
      )) {
        seen.add(label);
        if (label === 'wrong') {
          const { findings } = await run(text, { files, name });
          assert.ok(
            findings.some(({ rule }) => rule === id),
            `not reported:\n${text}`,
          );
        } else if (label === 'right') {
          const report = await run(text, { files, name });
          assert.deepEqual([...faultsOf(report), ...report.findings.filter(({ rule }) => rule === id)], []);
        } else files[label] = text;
      }
      assert.ok(seen.has('wrong') && seen.has('right'), `${page} needs a wrong and a right example`);
    });
  }
});
