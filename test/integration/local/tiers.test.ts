import assert from 'node:assert/strict';
import { checkAsJson } from '../../support/cli';
import { withStandIn } from '../../support/encoder';
import { draftOf, eventually } from '../../support/sales';
import { folderWith } from '../../support/folder';
import { connect, PUSH, stopServers } from '../lsp/client';

const TOWNS = 'Arnby Belcoo Corran Dunmere Elvet Farrow Garth Hexley Ivybank Jedwell Kelso Lydney'.split(' ');
const claimOf = (town) => `The ferry to ${town} was cancelled because of fog.`;
const CONFIG = { constraints: ['Do not discuss politics.'] };
const FILES = {
  'plumbline.json': JSON.stringify(CONFIG),
  'notes.md': TOWNS.map((town) => `Thick fog kept the ${town} ferry in its harbour all day.`).join('\n\n'),
  'draft.md': draftOf([...TOWNS.map(claimOf), 'Pirates stole every lighthouse lamp.'].join('\n\n'), 'notes.md'),
};
const summaryOf = ({ status, files: [{ tier, findings }] }) => [
  status,
  tier,
  ...findings.filter(({ rule }) => rule === 'input/tier').map(({ severity }) => severity),
];

describe('the local tier', () => {
  const standIn = withStandIn();
  afterEach(stopServers);

  describe('on the command line', () => {
    const check = (args = [], files = {}) => checkAsJson(folderWith({ ...FILES, ...files }), ['draft.md', ...args]);

    it('is the default once it is installed, and an error to ask for before', () => {
      assert.deepEqual(summaryOf(check()), [0, 'rules']);
      assert.deepEqual(summaryOf(check([], { 'plumbline.json': JSON.stringify({ ...CONFIG, tier: 'local' }) })), [
        2,
        'rules',
        'error',
      ]);
      standIn.install();
      assert.deepEqual([summaryOf(check(['--tier', 'rules'])), standIn.asked()], [[0, 'rules'], []]);
      assert.deepEqual([summaryOf(check()), standIn.asked().length > 0], [[0, 'local'], true]);
    });

    it('gives the lexical head’s verdicts and the cause if the worker dies', () => {
      standIn.install();
      standIn.tell('crash');
      const [asked, byDefault, rules] = [['--tier', 'local'], [], ['--tier', 'rules']].map((args) => check(args));
      assert.deepEqual([asked, byDefault].map(summaryOf), [
        [2, 'rules', 'error'],
        [0, 'rules', 'info'],
      ]);
      const [note, ...others] = byDefault.files[0].findings;
      assert.match(note.message, /has stopped \((SIGKILL|exit code)/);
      assert.deepEqual([others, others.length > 0], [rules.files[0].findings, true]);
    });
  });

  describe('in the editor', () => {
    async function open(name = 'draft.md', files = FILES, visible = []) {
      const client = await connect(files, { capabilities: PUSH, initializationOptions: { isExtension: true } });
      await client.connection.sendNotification('plumbline/visible', {
        editors: [{ uri: client.uriOf(name), ranges: visible }],
      });
      await client.open(name);
      const status = () => client.heard('plumbline/status').at(-1)?.status;
      await eventually(status);
      return { client, status, becomesLocal: () => eventually(() => status().tier === 'local') };
    }
    const townsAsked = (from = 0) => [
      ...new Set(
        standIn
          .asked()
          .slice(from)
          .join()
          .match(/(?<=ferry to )\w+(?= was cancelled)/g),
      ),
    ];

    it('answers typing while the encoder is busy, reads what is visible first, and drops what is no longer wanted', async () => {
      standIn.install();
      standIn.tell('hold');
      const line = FILES['draft.md'].split('\n').indexOf(claimOf('Kelso'));
      const visible = [{ start: { line, character: 0 }, end: { line, character: 99 } }];
      const { client, status, becomesLocal } = await open('draft.md', FILES, visible);
      await eventually(() => standIn.asked().length);

      await client.replace('draft.md', claimOf('Garth'), 'The toll is 4 + 3 = 8 euros.');
      await eventually(() => status().errors === 1);
      assert.deepEqual([status().tier, status().isWaiting], ['rules', true]);
      standIn.release();
      await becomesLocal();
      assert.equal(townsAsked()[0], 'Kelso');
      assert.deepEqual(
        townsAsked().toSorted(),
        TOWNS.filter((town) => town !== 'Garth'),
      );
    });

    it('asks only about a changed sentence, and only after a pause', async () => {
      standIn.install();
      const { client, status, becomesLocal } = await open();
      await becomesLocal();
      const before = standIn.asked().length;
      await client.replace('draft.md', claimOf('Elvet'), 'The ferry to Elvet was stopped by unfinishedword.');
      await client.replace('draft.md', 'unfinishedword', 'thick mist');
      await eventually(() => standIn.asked().length > before && status().tier === 'local');
      assert.doesNotMatch(standIn.asked().join(), /unfinishedword/);
      assert.deepEqual(townsAsked(before), []);
    });

    it('survives the worker’s death, and tells the user', async () => {
      standIn.install();
      standIn.tell('crash');
      const { client, status } = await open();
      await eventually(() => !status().isWaiting);
      const told = client.heard('window/showMessage').map(({ message }) => /has stopped/.test(message));
      assert.deepEqual([told, status().tier, status().warnings > 0], [[true], 'rules', true]);
    });

    it('offers the model once, where it would help, and takes it up when it is there', async () => {
      const { client, becomesLocal } = await open('plain.md', { ...FILES, 'plain.md': 'The ferry is blue.' });
      const offers = () => client.heard('plumbline/modelWouldHelp').length;
      assert.equal(offers(), 0);
      await client.open('draft.md');
      await eventually(offers);
      await client.replace('draft.md', 'Pirates', 'Gulls');
      await eventually(() => client.published('draft.md').at(-1).version === 2);
      assert.equal(offers(), 1);
      standIn.install();
      await becomesLocal();
    });
  });
});
