/* eslint-disable @typescript-eslint/no-require-imports -- VS Code's test host loads CommonJS. */
const { appendFileSync } = require('node:fs');
const { format } = require('node:util');
const { Mocha, reporters } = require('mocha');

/** What VS Code calls to run the tests. Its console is full of its own chatter, so mocha writes to a file. */
exports.run = async () => {
  const { PLUMBLINE_SUITE, PLUMBLINE_LOG, PLUMBLINE_GREP } = process.env;
  reporters.Base.consoleLog = (...args) => appendFileSync(PLUMBLINE_LOG, `${format(...args)}\n`);
  const mocha = new Mocha({ reporter: require('./tally-reporter.cjs'), timeout: 60_000, grep: PLUMBLINE_GREP });
  await new Promise((resolve) => mocha.addFile(PLUMBLINE_SUITE).run(resolve));
};
