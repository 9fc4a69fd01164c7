/* eslint-disable @typescript-eslint/no-require-imports -- VS Code's test host loads CommonJS. */
const { writeFileSync } = require('node:fs');
const { reporters } = require('mocha');

/** Prints dots, and leaves the counts in the file that PLUMBLINE_TALLY names. */
module.exports = class TallyReporter extends reporters.Dot {
  constructor(runner, options) {
    super(runner, options);
    runner.once('end', () => {
      const { passes: passed, failures: failed, pending: skipped } = runner.stats;
      writeFileSync(process.env.PLUMBLINE_TALLY, JSON.stringify({ passed, failed, skipped }));
    });
  }
};
