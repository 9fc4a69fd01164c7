import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { DocumentReader } from '../../../server/src/engine/documents/reader';
import { RECORD_FORMATS, TEXT_FORMATS } from '../../../server/src/engine/documents/transcripts/formats';
import { fixture, FIXTURES } from '../../support/logs';

// Every fixture tells the same story. Its name starts with the format's id.
const NAMES = readdirSync(FIXTURES);
const COMMAND = 'npm test -- "tide"';
const GIVES_EXIT_CODE = /claude|codex|copilot|gemini-cli|openhands|openai\.|fenced|group|specstory/;
const GIVES_ERROR_FLAG = /claude|anthropic|cline\.json/;
const GIVES_SCHEMA = /contents|sharegpt|openai|anthropic/;

const read = (text, path = 'log.txt') => new DocumentReader().read({ path, text });
const said = ({ turns }, wanted) => turns.filter(({ role }) => role === wanted).map(({ text }) => text.trim());
const escapingAll = (json) => json.replace(/[^\0-~]/g, (char) => `\\u${char.charCodeAt(0).toString(16)}`);

function expectPlaced(document, raw, words) {
  const start = raw.text.indexOf(words);
  assert.ok(start >= 0, `"${raw.text}" lacks "${words}"`);
  const span = raw.locate({ start, end: start + words.length });
  assert.equal(document.text.slice(span.start, span.end).replaceAll('\\', ''), words);
}

describe('transcript formats', () => {
  it('each have a fixture', () => {
    const ids = [...RECORD_FORMATS, ...TEXT_FORMATS].map(({ id }) => id).filter((id) => id !== 'markdown');
    assert.deepEqual(new Set(NAMES.map((name) => name.split('.')[0])), new Set(ids));
  });

  for (const name of NAMES) {
    const text = fixture(name);
    const forms = [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`, text.trimEnd()];

    it(`reads ${name} by its content, however it was saved`, () => {
      for (const document of name.endsWith('.md')
        ? forms.map((form) => read(form))
        : [...forms, escapingAll(text)].map((form) => read(form))) {
        assert.equal(document.format, name.split('.')[0]);
        assert.deepEqual(document.problems, []);
        assert.deepEqual([...document.skipped.keys()], name.startsWith('chatgpt') ? ['abandoned branch'] : []);
        assert.deepEqual(said(document, 'user'), ['Run the "tide" tests.']);
        const reply = document.turns.findLast(({ role }) => role === 'assistant');
        assert.deepEqual(
          reply.sentences.map(({ prose }) => prose.text),
          ['Two "tide" tests fail.', '潮汐 needs another look.'],
        );
        expectPlaced(document, reply, '"tide" tests');
        expectPlaced(document, reply, 'another look');

        const [{ steps, tools, isPartial }, other] = document.conversations;
        assert.equal(other, undefined);
        assert.equal(isPartial, name.startsWith('cursor'));
        assert.equal(tools.get('shell')?.get('required', 0).string, GIVES_SCHEMA.test(name) ? 'command' : undefined);
        if (name === 'cursor.md') continue;
        const call = steps.find(({ role }) => role === 'call');
        const command = call.args.get('command').or(call.args).raw;
        assert.equal(command.text, COMMAND);
        expectPlaced(document, command, COMMAND);
        assert.equal(said(document, 'assistant').length, 2);
        if (isPartial) assert.equal(call.result, undefined);
        else expectPlaced(document, call.result, '2 failed');
        assert.equal(call.result?.exitCode, GIVES_EXIT_CODE.test(name) ? 1 : undefined);
        assert.equal(!!call.result?.isError, GIVES_ERROR_FLAG.test(name));
      }
    });
  }

  it('keep every place inside the file when a value has the wrong type, or the file is cut', () => {
    const VALUE = /(?<=": ?)(?:"(?:[^"\\]|\\.)*"|\d+|true|false|null)/g;
    const stranger = fc.constantFrom('null', '7', '[]', '{}', '""', '[null]', '"__proto__"', '{"text":7}');
    fc.assert(
      fc.property(fc.constantFrom(...NAMES), fc.nat(), stranger, fc.boolean(), (name, at, value, isCut) => {
        const whole = fixture(name);
        const values = [...whole.matchAll(VALUE)];
        const hit = isCut ? undefined : values[at % values.length];
        const text = hit
          ? whole.slice(0, hit.index) + value + whole.slice(hit.index + hit[0].length)
          : whole.slice(0, at % whole.length);
        for (const step of read(text, name)?.conversations.flatMap(({ steps }) => steps) ?? []) {
          const spans =
            step.role === 'call' ? [step.span, step.args.span] : [step.locate({ start: 0, end: step.text.length })];
          for (const { start, end } of spans) assert.ok(0 <= start && start <= end && end <= text.length);
        }
      }),
      { seed: 5, numRuns: 1500 },
    );
  });
});
