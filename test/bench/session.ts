const NOUNS = 'invoice ledger parser cache session token router export upload schema report queue basket coupon'.split(
  ' ',
);
const TROUBLES = [
  'drops the last row',
  'ignores the time zone',
  'rounds too early',
  'leaks a handle',
  'retries forever',
];

/**
 * Writes a Claude Code session, a turn at each call: a request, a few rounds of reading, editing and testing, and a
 * summary. Like a real log it holds each output twice and is about 2% prose. Names and numbers differ from turn to turn.
 */
export function sessionWriter() {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const pick = (list) => list[below(list.length)];
  const name = () => `${pick(NOUNS)}_${pick(NOUNS)}${below(1000)}`;
  const code = (lines) =>
    Array.from(
      { length: lines },
      (_, at) => `${String(at + 1).padStart(6)}→  const ${name()} = load("${name()}", ${below(5000)});`,
    ).join('\n');

  let count = 0;
  const uuid = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;
  const record = (type, message, more = {}) =>
    `${JSON.stringify({ parentUuid: count ? uuid(count) : null, isSidechain: false, userType: 'external', cwd: '/home/dev/shop', sessionId: uuid(0), version: '2.0.0', gitBranch: 'main', type, message: { role: type, ...message }, uuid: uuid(++count), timestamp: '2025-01-01T00:00:00.000Z', ...more })}\n`;
  const usage = {
    input_tokens: 4,
    cache_creation_input_tokens: 900,
    cache_read_input_tokens: 21000,
    output_tokens: 120,
  };
  const reply = (block) =>
    record('assistant', {
      id: `msg_${count}`,
      type: 'message',
      model: 'model',
      content: [block],
      stop_reason: null,
      usage,
    });
  const say = (text) => reply({ type: 'text', text });
  const use = (tool, input, output, isError = false) => {
    const id = `toolu_${count}`;
    const result = { type: 'tool_result', tool_use_id: id, content: output, is_error: isError };
    return (
      reply({ type: 'tool_use', id, name: tool, input }) +
      record('user', { content: [result] }, { toolUseResult: { stdout: output } })
    );
  };

  return () => {
    const [subject, helper, trouble, tests] = [name(), name(), pick(TROUBLES), 20 + below(400)];
    const path = `/home/dev/shop/src/${subject}.js`;
    const test = (failed) =>
      use(
        'Bash',
        { command: 'npm test' },
        `${code(12)}\nTests: ${failed ? `${failed} failed, ` : ''}${tests - failed} passed, ${tests} total`,
        failed > 0,
      );
    return [
      record('user', { content: `The ${subject} module ${trouble}. Please fix it and run the tests.` }),
      say(`I'll read src/${subject}.js first to see how it is put together.`),
      use('Read', { file_path: path }, code(60 + below(120))),
      use('Grep', { pattern: helper }, code(10 + below(20))),
      test(1 + below(3)),
      say(`The function \`${helper}\` ${trouble} on line ${1 + below(60)}. Let me fix that.`),
      use(
        'Edit',
        { file_path: path, old_string: code(4), new_string: code(5) },
        `The file ${path} has been updated.\n${code(14)}`,
      ),
      use('Read', { file_path: `/home/dev/shop/test/${subject}.test.js` }, code(20 + below(60))),
      test(0),
      say(
        `I fixed the ${subject} module.\n\n- I changed \`${helper}\` in \`src/${subject}.js\`.\n- The ${pick(NOUNS)} step of ${helper} now runs once for each ${pick(NOUNS)}.\n\nAll ${tests} tests pass after the change to ${subject}.`,
      ),
    ].join('');
  };
}
