import assert from 'node:assert/strict';
import { join, relative } from 'node:path';
import { applyFixes } from '../../server/src/engine/scoring/fixes';
import { reportOf } from '../../server/src/engine/scoring/report';
import { Workspace } from '../../server/src/host/workspace';
import { folderWith } from './folder';

/** `⟦text⟧` marks an expected error or warning, and `⟦text→fixed⟧` its fix as well. */
const MARK = /⟦([^⟧→]*)(?:→([^⟧]*))?⟧/g;

export const faultsOf = (report) => report.findings.filter(({ severity }) => severity !== 'info');

/** Checks `text` as a file on disk. `sources` and `prompt` go into its front matter; `files` only lie beside it. */
export async function check(text, { sources, prompt, files, name = 'draft.md', locale = 'en' } = {}) {
  const declared = [
    ...(sources ? [`sources: ${JSON.stringify(Object.keys(sources))}\n`] : []),
    ...(prompt ? [`prompt: ${JSON.stringify(prompt)}\n`] : []),
  ];
  const head = declared.length ? `---\n${declared.join('')}---\n` : '';
  const root = folderWith({ ...files, ...sources, [name]: head + text });
  const result = await new Workspace().check(join(root, name));
  return { ...reportOf(result, { locale, pathOf: (path) => relative(root, path) }), result, text: head + text };
}

/**
 * Asserts that exactly the marked spans are underlined (by the rules that `rule` matches, if given), that the marked fixes are offered,
 * and that the fixed text no longer has those faults. Text without marks must stay quiet.
 */
export async function expectFaults(marked, options = {}) {
  const text = marked.replace(MARK, '$1');
  const report = await check(text, options);
  const base = report.text.length - text.length;
  const faults = faultsOf(report).filter(({ rule }) => rule.match(options.rule));
  const local = ({ start, end }) => ({ start: start - base, end: end - base });
  const underlines = faults.map(local).map((span) => ({ span, text: `⟦${text.slice(span.start, span.end)}⟧` }));
  const messages = faults.map(({ rule, message }) => `${rule}: ${message}`).join('\n');
  const expected = marked.replace(MARK, '⟦$1⟧');
  const actual = applyFixes(text, underlines);
  assert.equal(actual, expected, `expected\n${expected}\nbut found\n${actual}\n${messages}`);

  const marks = [...marked.matchAll(MARK)];
  const fixes = faults.filter((_, index) => marks[index][2] !== undefined).map(({ fix }) => fix);
  if (fixes.length) {
    assert.ok(fixes.every(Boolean), `a fix is missing\n${messages}`);
    const fixed = marked.replace(MARK, (_, wrong, right) => right ?? wrong);
    assert.equal(
      applyFixes(
        text,
        fixes.map((fix) => ({ span: local(fix), text: fix.text })),
      ),
      fixed,
    );
    const left = faultsOf(await check(fixed, options)).filter(({ rule }) => rule.match(options.rule));
    assert.ok(left.length <= faults.length - fixes.length, `a fix does not settle: ${left[0]?.message}`);
  }
  return report;
}
