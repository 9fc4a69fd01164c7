import assert from 'node:assert/strict';
import { join } from 'node:path';
import { DocumentReader } from '../../../server/src/engine/documents/reader';
import { MOST_QUESTIONS, MOST_SENTENCES } from '../../../server/src/engine/scoring/asking';
import { Checker } from '../../../server/src/engine/scoring/checker';
import { defineMessages } from '../../../server/src/engine/text/message';
import { readDocument } from '../../../server/src/host/read-document';
import { Workspace } from '../../../server/src/host/workspace';
import { completed } from '../../../server/src/workflows/completion';
import { folderWith } from '../../support/folder';

const say = defineMessages('test', { odd: { en: 'Odd.', zh: '奇怪。' } });
const vector = (text) => ({ kind: 'vector', text });

/** Asks in two rounds, and then objects to each sentence that says "odd". */
const twoRounds = (seen = []) => ({
  id: 'rcs/odd',
  check: ({ sentences, meanings }) =>
    sentences.flatMap(({ prose: { text }, span }) => {
      seen.push(text);
      const isRead = meanings.ask(vector(text), span) && meanings.ask(vector(`again ${text}`), span);
      const fault = { span, measure: 'logic', verdict: 'contradicted', severity: 'warning', message: say.odd() };
      return isRead && text.includes('odd') ? [fault] : [];
    }),
});

/** Checks versions of one file with that rule, and an encoder that answers when it is asked to. */
async function setUp(name, rule = twoRounds()) {
  const { snapshot } = await new Workspace().check(join(folderWith({ 'a.md': '' }), 'a.md'));
  const known = new Set();
  const meanings = {
    ask: (question) => (known.has(JSON.stringify(question)) ? new Float32Array(384) : undefined),
    supply: async (questions) => questions.forEach((question) => known.add(JSON.stringify(question))),
  };
  const [reader, checker, furtherRules] = [new DocumentReader(), new Checker(), [rule]];
  const checkOf = (text) => {
    const { document } = readDocument({ file: { path: name, text }, gaps: [] }, reader);
    return () => checker.check({ ...snapshot, document, furtherRules, meanings });
  };
  return { checkOf, meanings };
}

const wordsOf = ({ findings, snapshot }, rule = 'rcs/odd') =>
  findings.filter((found) => found.rule === rule).map(({ span }) => snapshot.document.text.slice(span.start, span.end));
const notesOf = ({ findings }) => findings.filter(({ rule }) => rule === 'input/tier');
const logOf = (replies) =>
  replies
    .flatMap((content) => [
      { role: 'user', content: 'Go on.' },
      { role: 'assistant', content },
    ])
    .map((message) => `${JSON.stringify(message)}\n`)
    .join('');
const fillers = (count) => Array.from({ length: count }, (_, index) => `Is lamp ${index} lit?`);

describe('a check that asks the encoder', () => {
  it('is not called local until nothing is wanted', async () => {
    const check = (await setUp('a.md')).checkOf('Is this fine? Is this odd?');
    assert.deepEqual([check().tier, wordsOf(check()), check().wanted.length > 0], ['rules', [], true]);
    const result = await completed(check);
    assert.deepEqual([result.tier, wordsOf(result), result.wanted], ['local', ['Is this odd?'], []]);
  });

  it('gives what there is, as the rules tier, once the wait is ended', async () => {
    const check = (await setUp('a.md')).checkOf('Is this odd?');
    assert.equal((await completed(check, AbortSignal.abort())).tier, 'rules');
  });

  it('refines every turn of a transcript once, in whatever order the answers come', async () => {
    const { checkOf, meanings } = await setUp('a.jsonl');
    const replies = ['Is A odd?', 'Is B fine?', 'Is C odd?', 'Is D odd?'];
    const check = checkOf(logOf(replies));
    for (let result = check(); result.wanted.length; result = check())
      await meanings.supply([result.wanted.at(result.wanted.length % 2 ? 0 : -1).question]);
    assert.deepEqual(wordsOf(check()), ['Is A odd?', 'Is C odd?', 'Is D odd?']);
  });

  it('does not go over the earlier turns again when a log grows', async () => {
    const seen = [];
    const { checkOf } = await setUp('a.jsonl', twoRounds(seen));
    const replies = ['Is A odd?', ...fillers(30)];
    await completed(checkOf(logOf(replies)));
    seen.length = 0;
    const result = await completed(checkOf(logOf([...replies, 'Is Z odd?'])));
    assert.deepEqual([result.tier, wordsOf(result)], ['local', ['Is A odd?', 'Is Z odd?']]);
    assert.deepEqual([...new Set(seen)], [replies.at(-1), 'Is Z odd?']);
  });

  it('reads the start of a very long draft and the end of a very long log, and says so', async () => {
    const sentences = ['Is A odd?', ...fillers(MOST_SENTENCES - 1), 'Is Z odd?'];
    const draft = await completed((await setUp('a.md')).checkOf(sentences.join('\n\n')));
    assert.deepEqual(wordsOf(draft), ['Is A odd?']);
    assert.deepEqual(
      notesOf(draft).map(({ severity, span }) => [severity, span.start]),
      [['info', draft.snapshot.document.text.indexOf('Is Z')]],
    );
    const log = await completed(
      (await setUp('a.jsonl')).checkOf(logOf([sentences[0], sentences.slice(1).join('\n\n')])),
    );
    assert.deepEqual(
      [wordsOf(log), notesOf(log).map(({ message }) => message.id)],
      [['Is Z odd?'], ['input/tier.last']],
    );
    const atLimit = await completed((await setUp('a.md')).checkOf(sentences.slice(1).join('\n\n')));
    assert.deepEqual([wordsOf(atLimit), notesOf(atLimit)], [['Is Z odd?'], []]);
  });

  it('bounds the questions of one text, and says so', async () => {
    const greedy = {
      id: 'rcs/greedy',
      check: ({ meanings, sentences: [{ span }] }) =>
        fillers(MOST_QUESTIONS + 5).flatMap((text) => (meanings.ask(vector(text), span), [])),
    };
    const check = (await setUp('a.md', greedy)).checkOf('Is this fine?');
    assert.equal(check().wanted.length, MOST_QUESTIONS);
    const result = await completed(check);
    assert.deepEqual([result.wanted, notesOf(result).map(({ message }) => message.id)], [[], ['input/tier.tooMany']]);
  });
});
