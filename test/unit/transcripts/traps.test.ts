import assert from 'node:assert/strict';
import { DocumentReader } from '../../../server/src/engine/documents/reader';
import { claudeLog, fixture, jsonLines } from '../../support/logs';

const read = (text, path = 'log.jsonl') => new DocumentReader().read({ path, text });
const outline = ({ steps }) => steps.map((step) => `${step.kind ?? step.role}: ${(step.name ?? step.text).trim()}`);
const outlines = (text, path?) => read(text, path).conversations.map(outline);
const resultOf = (content) =>
  read(
    JSON.stringify([
      { role: 'user', content: 'Go' },
      { role: 'tool', content },
    ]),
  ).turns[1];

describe('an agent’s log', () => {
  it('loses only the line that is broken, too deep or half written, and counts unknown records', () => {
    const log = claudeLog();
    const lines = [
      '{"type":"us\n',
      log.user('Hi'),
      '{"a":\n',
      `${'['.repeat(300)}${']'.repeat(300)}\n`,
      '{"type":"hologram"}\n',
      log.say('Hello.'),
      log.say('Cut off').slice(0, 50),
    ];
    const document = read(lines.join(''));
    assert.deepEqual(outline(document.conversations[0]), ['user: Hi', 'assistant: Hello.']);
    assert.deepEqual(Object.fromEntries(document.skipped), { 'broken line': 3, hologram: 1 });
    assert.deepEqual(
      document.problems.map(({ message }) => message.id.split('.')[1]),
      ['brokenLine', 'brokenLine', 'deepLine', 'unfinishedLine'],
    );
  });

  it('leaves out a branch that the user went back from, but not parallel calls', () => {
    const log = claudeLog();
    const text = [
      log.user('Hi'),
      log.say('Hello.'),
      log.user('Delete it'),
      log.say('Deleted.'),
      log.user('Keep it', { parentUuid: 'u2' }),
      log.call('a', 'Read', {}),
      log.call('b', 'Grep', {}),
      log.result('b', 'found', false, { parentUuid: 'u7' }),
      log.result('a', 'text', false, { parentUuid: 'u6' }),
    ].join('');
    assert.deepEqual(outlines(text), [
      ['user: Hi', 'assistant: Hello.', 'user: Keep it', 'call: Read', 'call: Grep', 'tool: found', 'tool: text'],
    ]);
    assert.equal(read(text).conversations[0].steps[3].result.text, 'text');
    assert.equal(read(text).skipped.get('abandoned branch'), 2);
  });

  it('gives interleaved subagents a conversation each, and takes their reports for claims', () => {
    const log = claudeLog();
    const side = (parentUuid) => ({ isSidechain: true, parentUuid });
    const text = [
      log.call('a', 'Task', { prompt: 'Count boats' }),
      log.call('b', 'Task', { prompt: 'Count buoys' }),
      log.user('Count buoys', side(null)),
      log.user('Count boats', side(null)),
      log.say('Four buoys.', side('u3')),
      log.say('Nine boats.', side('u4')),
      log.result('a', 'Nine boats.', false, { parentUuid: 'u2' }),
    ].join('');
    const [boats, buoys] = read(text).conversations[0].steps;
    assert.deepEqual(outline(boats.subagent), ['user: Count boats', 'assistant: Nine boats.']);
    assert.deepEqual(outline(buoys.subagent), ['user: Count buoys', 'assistant: Four buoys.']);
    assert.ok(boats.result.isReport);
  });

  it('gives no call the result of one whose line is lost', () => {
    const log = claudeLog();
    const text = log.call('a', 'Read', {}).slice(9) + log.call('b', 'Bash', {}) + log.result('a', 'No such file', true);
    assert.equal(read(text).conversations[0].steps[0].result, undefined);
  });

  it('loses only the turn whose Markdown nests too deep, and takes any line ends', () => {
    const log = claudeLog();
    const document = read((log.say(`${'> '.repeat(20_000)}x`) + log.user('Hi')).replaceAll('\n', '\r'));
    assert.deepEqual(outline(document.conversations[0]), ['user: Hi']);
    assert.equal(document.skipped.get('turn nested too deep'), 1);
  });

  it('joins the lines of one reply', () => {
    const log = claudeLog();
    const part = (text) => log.say('', { message: { id: 'm1', content: [{ type: 'text', text }] } });
    assert.deepEqual(outlines(log.user('Hi') + part('One.') + part('Two.')), [['user: Hi', 'assistant: One.\n\nTwo.']]);
  });

  it('sets aside what the harness wrote, and knows when the start is missing', () => {
    const log = claudeLog();
    const text =
      log.user('Earlier, all passed.', { isCompactSummary: true }) +
      log.user('<system-reminder>Never swim.</system-reminder>Go on.');
    assert.deepEqual(outlines(text), [
      ['summary: Earlier, all passed.', 'harness: <system-reminder>Never swim.</system-reminder>', 'user: Go on.'],
    ]);
    assert.ok(read(text).conversations[0].isPartial);
  });

  it('follows a rollback in Codex', () => {
    const item = (role, text) => ({
      type: 'response_item',
      payload: { type: 'message', role, content: [{ type: 'input_text', text }] },
    });
    const back = { type: 'event_msg', payload: { type: 'thread_rolled_back', num_turns: 1 } };
    const text = jsonLines(
      item('user', 'A'),
      item('assistant', 'a'),
      item('user', 'B'),
      item('assistant', 'b'),
      back,
      item('user', 'C'),
    );
    assert.deepEqual(outlines(text), [['user: A', 'assistant: a', 'user: C']]);
  });

  it('takes each line of a data set for a conversation, and a message on each line for one', () => {
    const chat = (content) => [
      { role: 'user', content },
      { role: 'assistant', content: 'Yes.' },
    ];
    assert.equal(outlines(jsonLines({ messages: chat('A?') }, { messages: chat('B?') })).length, 2);
    assert.equal(outlines(jsonLines(...chat('A?'), ...chat('B?'))).length, 1);
  });

  it('pairs a result with the nearest call when ids repeat', () => {
    const round = (name) => [
      { role: 'assistant', tool_calls: [{ id: 'same', function: { name, arguments: '{}' } }] },
      { role: 'tool', tool_call_id: 'same', content: `from ${name}` },
    ];
    const { turns } = read(JSON.stringify([...round('first'), ...round('second')]));
    assert.deepEqual(
      turns.map(({ call, text }) => `${call.name} ${text}`),
      ['first from first', 'second from second'],
    );
  });

  it('reads aider’s edits before the reply that speaks of them, and each chat apart', () => {
    const chat =
      '# aider chat started at 2025-05-02 09:00:00\n\n#### Fix it  \n\n#### Changes\nFixed.\n>>>>>>> REPLACE\n\n> Applied edit to tide.js  \n';
    assert.deepEqual(outlines(`${fixture('aider.md')}\n${chat}`, 'history.md')[1], [
      'user: Fix it',
      'call: edit_file',
      'tool: Applied edit to tide.js',
      'assistant: #### Changes\nFixed.\n>>>>>>> REPLACE',
      'harness: Applied edit to tide.js',
    ]);
  });

  it('reads an exit status only where a harness puts it', () => {
    for (const text of [
      'ok\n[exit code 3]',
      'Exit code 3\nno',
      'Process exited with code 3\nOutput:',
      '[The command completed with exit code 3.]',
      '{"stdout": "", "exit_code": 3}',
      '失败\n退出码：3',
    ])
      assert.equal(resultOf(text).exitCode, 3, text);
    for (const text of [
      'EXIT_CODE=3',
      'The manual says that exit code 3 means a timeout.',
      'Exit code 3 means a timeout',
    ])
      assert.equal(resultOf(text).exitCode, undefined, text);
  });

  it('knows cut output and jobs that are still running', () => {
    for (const text of ['a\n[80 lines truncated]\nz', '[... omitted 5 of 9 lines ...]', '……（输出已截断）'])
      assert.ok(resultOf(text).isCut, text);
    assert.ok(!resultOf('The table was truncated by the nightly job').isCut);
    assert.ok(resultOf('Process running with session ID 4').isRunning);
  });

  it('is not mistaken for other JSON', () => {
    const others = [
      '{"input": [{"type": "text"}], "output": ["a"]}',
      '{"history": [1], "question": "?"}',
      '{"data": [{"spans": []}]}',
      '{"level":"info"}\n{"level":"warn"}\n',
      '{"source": "user", "action": "login"}\n',
    ];
    for (const text of others) assert.equal(read(text, 'data.json'), undefined, text);
  });
});
