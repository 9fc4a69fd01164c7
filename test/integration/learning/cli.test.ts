import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkAsJson, plumbline } from '../../support/cli';
import { folderWith } from '../../support/folder';

describe('plumbline learn', function () {
  this.timeout(60_000);
  const root = folderWith({
    'plumbline.json': '{ "sources": { "report.md": "notes.txt" } }',
    'notes.txt': 'The depot hired 40 drivers in May. The yard has 12 bays.',
    'report.md': 'The depot hired 45 drivers in May.\n\nThe yard has 15 bays.\n',
    'guide.md':
      'Ask the lorry desk.\n\nWash each lorry. Then park it.\n\nBook a lorry early.\n\nReturn the lorry clean.\n',
  });
  const read = (name) => readFileSync(join(root, name), 'utf8');
  const learn = (...args) => plumbline(root, ['learn', ...args]);
  const said = (...args) => {
    const { status, stdout, stderr } = learn(...args);
    assert.equal(status, 0, stderr);
    return stdout;
  };

  it('says that there is nothing yet', () => assert.match(said(), /nothing to propose[^]*Nothing is recorded yet/));

  it('records a false alarm and a fix, and shows both', () => {
    assert.match(said('correct', 'report.md:3'), /no longer reported: “15”/);
    assert.equal(plumbline(root, ['check', '--fix', 'report.md']).status, 0);
    assert.equal(read('report.md'), 'The depot hired 40 drivers in May.\n\nThe yard has 15 bays.\n');
    const { records } = JSON.parse(said('records', '--format', 'json'));
    assert.deepEqual(
      records.map(({ event }) => event),
      ['correct', 'fix'],
    );
  });

  it('exports the pair for TRL and for OpenAI', () => {
    const exported = (format) => JSON.parse(read(/Wrote (\S+)\. /.exec(said('export', format))[1]));
    const [rejected, chosen] = [45, 40].map((count) => [
      { role: 'assistant', content: `The depot hired ${count} drivers in May.` },
    ]);
    const { prompt, ...answers } = exported('trl');
    assert.deepEqual(answers, { chosen, rejected });
    assert.match(prompt[0].content, /\[notes.txt\] The depot hired 40 drivers/);
    assert.deepEqual(exported('openai'), {
      input: { messages: prompt },
      preferred_output: chosen,
      non_preferred_output: rejected,
    });
  });

  it('proposes, accepts and undoes a term', () => {
    for (const line of [1, 3, 5]) said('wrong', `guide.md:${line}`, '--words', 'lorry', '--instead', 'truck');
    const text = said();
    assert.match(text, /Write “truck”, not “lorry”[^]*→ Wash each truck\.[^]*faults newly caught: 3/);
    said('accept', /term-\w+/.exec(text)[0]);
    assert.deepEqual(
      checkAsJson(root, ['guide.md']).files[0].findings.map(({ line, fix }) => [line, fix.text]),
      [[7, 'truck']],
    );
    assert.match(plumbline(root, ['learn', 'undo'], { env: { LC_ALL: 'zh_CN.UTF-8' } }).stdout, /已撤销.*使用“truck”/);
    assert.equal(read('plumbline.json'), '{ "sources": { "report.md": "notes.txt" } }');
  });

  it('names the cause of what it cannot do', () => {
    said('off');
    for (const [args, cause] of [
      [['accept', 'term-000000'], /no proposal term-000000/],
      [['wrong', 'guide.md:3'], /several sentences/],
      [['wrong', 'guide.md:1'], /"learning" is off/],
      [['--corpus', 'guide.md'], /guide.md, line 1, is malformed/],
    ]) {
      const { status, stderr } = learn(...args);
      assert.equal(status, 2);
      assert.match(stderr, cause);
    }
  });
});
