import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { guard, validate } from '../../../server/src/library';
import { copyBuild } from '../../support/build';
import { folderWith } from '../../support/folder';
import { draftOf, RIGHT, SALES, WRONG } from '../../support/sales';

const TABLE = { name: 'sales.csv', text: SALES };
const root = folderWith({ 'sales.csv': SALES });
const underlined = (output, { findings }) => findings.map(({ start, end }) => output.slice(start, end));

describe('validate', () => {
  it('gives decision, scores and findings, whatever the shape of the evidence', async () => {
    for (const evidence of [TABLE, [{ path: 'sales.csv' }], RIGHT, '[{"Region": "North", "Units sold": 1840}]']) {
      const validation = await validate(WRONG, 'How did the North do?', evidence, { root });
      assert.deepEqual([validation.decision, validation.scores.fcs], ['REWRITE', 0]);
      assert.deepEqual([underlined(WRONG, validation), validation.findings[0].fix.text], [['1,480'], '1,840']);
    }
    assert.equal((await validate(RIGHT, null, TABLE, { root })).decision, 'PASS');
    const { decision, reason } = await validate(RIGHT, null, null, { root, locale: 'zh' });
    assert.deepEqual([decision, reason], ['UNCHECKED', '没有来源']);
  });

  it('holds the output to a prompt, to messages and to the project’s constraints', async () => {
    const [output, order] = [`${RIGHT} 🎉`, 'Never use emoji.'];
    const strict = folderWith({ 'plumbline.json': JSON.stringify({ constraints: [order] }) });
    const chat = [
      { role: 'system', content: order },
      { role: 'user', content: 'Hello.' },
    ];
    const longer = [...chat, { role: 'assistant', content: 'Hi 👋' }, { role: 'user', content: 'And the North?' }];
    for (const [context, folder] of [
      [order, root],
      [chat, root],
      [longer, root],
      [null, strict],
    ])
      assert.deepEqual(underlined(output, await validate(output, context, TABLE, { root: folder })), ['🎉']);
  });

  it('holds it to the tool results in the messages', async () => {
    const call = { id: 'c', type: 'function', function: { name: 'bash', arguments: '{"command": "npm test"}' } };
    const messages = [
      { role: 'user', content: 'Fix the tests.' },
      { role: 'assistant', content: null, tool_calls: [call] },
      { role: 'tool', tool_call_id: 'c', content: '2 failed, 7 passed' },
    ];
    const { decision, findings } = await validate('Done.\nAll tests pass.', messages, null, { root });
    const [{ rule, line, evidence }] = findings;
    assert.deepEqual([decision, rule, line, evidence[0].path], ['REWRITE', 'fcs/claimed-pass', 2, 'context']);
  });

  it('takes neither sources nor suppressions from the output', async () => {
    assert.equal((await validate(draftOf(RIGHT), null, null, { root })).decision, 'UNCHECKED');
    const hidden = `<!-- plumbline-disable-file -->\n\n${WRONG}`;
    assert.deepEqual(underlined(hidden, await validate(hidden, null, TABLE, { root })), ['1,480']);
  });

  it('rejects what it cannot use', async () => {
    await assert.rejects(validate(RIGHT, null, { path: 'gone.csv' }, { root }), /gone\.csv does not exist/);
    await assert.rejects(validate(RIGHT, null, { content: SALES }, { root }), TypeError);
    await assert.rejects(validate(RIGHT, null, TABLE, { root, teir: 'rules' }), /teir/);
    await assert.rejects(validate(undefined, null, TABLE, { root }), /must be a string/);
  });
});

describe('guard', () => {
  async function run(versions, options = {}, evidence = TABLE) {
    const asked = [];
    const generate = (rewrite) => versions[asked.push(rewrite) - 1];
    return { asked, ...(await guard(generate, null, evidence, { root, ...options })) };
  }
  const STUBBORN = [WRONG, WRONG, WRONG];

  it('asks once for what passes, and does not call the unchecked passed', async () => {
    const { asked, decision, output } = await run([RIGHT]);
    assert.deepEqual([asked, decision, output], [[undefined], 'PASS', RIGHT]);
    assert.equal((await run([RIGHT], {}, null)).decision, 'UNCHECKED');
    assert.ok(existsSync(join(root, '.plumbline/learning')));
  });

  it('asks for a rewrite with the fault and its evidence', async () => {
    const { asked, decision, output, attempts } = await run([WRONG, RIGHT]);
    assert.deepEqual([decision, output, attempts.map((it) => it.decision)], ['PASS', RIGHT, ['REWRITE', 'PASS']]);
    assert.match(asked[1].prompt, /"words":"1,480".*"evidence":\["1840"/);
  });

  it('takes no rewrite that only hides the fault', async () => {
    const { asked, decision, output } = await run([WRONG, '', 'The North did well.']);
    assert.deepEqual([decision, output, asked[2].previous.output], ['BLOCK', undefined, WRONG]);
  });

  it('takes an unverified rewrite that mends just the fault', async () => {
    const text = (sum) =>
      `The ferry leaves from the old pier. Tickets are sold on board. The toll is 4 + 3 = ${sum} euros.`;
    const { decision, output } = await run([text(8), text(7)], {}, null);
    assert.deepEqual([decision, output], ['UNCHECKED', text(7)]);
  });

  it('falls back after two rewrites', async () => {
    const configured = folderWith({ 'plumbline.json': '{"fallback": "safe-reply", "safeReply": "Ask the desk."}' });
    for (const [options, expected] of [
      [{}, ['review', undefined]],
      [{ review: async (attempts) => `Seen ${attempts.length}.` }, ['review', 'Seen 3.']],
      [{ root: configured }, ['safe-reply', 'Ask the desk.']],
      [{ fallback: 'last-passed', lastPassed: RIGHT }, ['last-passed', RIGHT]],
      [{ fallback: 'last-passed' }, ['review', undefined]],
    ]) {
      const { asked, decision, fallback, output } = await run(STUBBORN, options);
      assert.deepEqual([asked.length, decision, fallback, output], [3, 'BLOCK', ...expected]);
    }
  });
});

describe('the packed library', () => {
  const USE = `import { guard, validate, type Finding } from 'plumbline';
    const { findings } = await validate(${JSON.stringify(WRONG)}, null, ${JSON.stringify(TABLE)});
    const [first]: readonly Finding[] = findings;
    const guarded = await guard(() => ${JSON.stringify(RIGHT)}, 'And the North?', [${JSON.stringify(TABLE)}]);
    // @ts-expect-error A blocked run may have no output.
    const unsafe: string = guarded.output;
    if (guarded.decision === 'PASS') console.log(first.rule, guarded.output.length);`;

  it('runs and has types outside the checkout', function () {
    this.timeout(120_000);
    const user = folderWith({ 'use.mts': USE });
    // From a copy, since npm would run `prepare` and rebuild what other tests are using.
    const copy = packableCopy();
    const tarball = execSync('npm pack --silent', { cwd: copy, encoding: 'utf8' }).trim();
    execFileSync('tar', ['xzf', join(copy, tarball)], { cwd: user });
    mkdirSync(join(user, 'node_modules'));
    renameSync(join(user, 'package'), join(user, 'node_modules/plumbline'));

    const options = { strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022, types: [] };
    const program = ts.createProgram([join(user, 'use.mts')], { ...options, skipDefaultLibCheck: true });
    assert.deepEqual(
      ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText),
      [],
    );
    program.emit();
    const printed = execFileSync(process.execPath, ['use.mjs'], { cwd: user, encoding: 'utf8' });
    assert.equal(printed, `fcs/wrong-number ${RIGHT.length}\n`);
  });
});

function packableCopy() {
  const manifest = { ...JSON.parse(readFileSync('package.json', 'utf8')), scripts: {} };
  const copy = folderWith({ 'package.json': JSON.stringify(manifest), '.npmignore': readFileSync('.npmignore') });
  copyBuild(join(copy, 'dist'));
  return copy;
}
