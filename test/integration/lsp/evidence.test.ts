import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { CancellationTokenSource } from 'vscode-languageserver-protocol/node';
import { pdfWith } from '../../support/office';
import { draftOf, SALES, SUPPORTED, WRONG } from '../../support/sales';
import { connect, stopServers } from './client';

async function opened(files) {
  const client = await connect({ 'sales.csv': SALES, ...files });
  await client.open('draft.md');
  const report = () => client.connection.sendRequest('plumbline/report', { uri: client.uriOf('draft.md') });
  return { ...client, report };
}

describe('evidence over LSP', () => {
  afterEach(stopServers);

  it('shows the verdict on a claim, and nothing elsewhere', async () => {
    const client = await opened({ 'draft.md': draftOf(`${WRONG} ${SUPPORTED}\n\nShall we go on?`) });
    const hover = async (words) => (await client.at('hover', 'draft.md', words))?.contents.value;
    assert.match(await hover('1,480'), /Contradicted[^]*line 2/);
    assert.match(await hover('2,210'), /Supported[^]*line 3/);
    assert.equal(await hover('we go'), undefined);
  });

  it('shows no passage that only shares a name or a month with the claim', async () => {
    const claims = 'Leeds took 1,426 orders in H1 2026. Total orders reached 2,243 in H1 2026, up 6.8% on H1 2025.';
    const { report } = await opened({
      'draft.md': draftOf(claims, 'orders.csv, notes.txt'),
      'orders.csv': 'Store,Orders H1 2025,Orders H1 2026\nLeeds,1240,1426\nYork,860,817\nTotal,2100,2243\n',
      'notes.txt': 'Leeds: the ring road was dug up from March to May.\n',
    });
    const shown = (await report()).claims.map(({ verdict, evidence }) => [
      verdict,
      ...evidence.map(({ label }) => label),
    ]);
    assert.deepEqual(shown, [
      ['supported', 'orders.csv, line 2'],
      ['supported', 'orders.csv, line 4', 'orders.csv, line 4'],
    ]);
  });

  it('keeps the text of a source from becoming markup in a hover', async () => {
    const notes = 'The depot holds 412 pallets <b>now</b> ![x](command:quit).\n';
    const client = await opened({
      'draft.md': draftOf('The depot holds 412 pallets.', 'notes.txt'),
      'notes.txt': notes,
    });
    const { value } = (await client.at('hover', 'draft.md', 'depot')).contents;
    assert.match(value, /pallets/);
    assert.doesNotMatch(value, /<b>|\]\(command/);
  });

  it('goes to the evidence, past a byte-order mark', async () => {
    const files = {
      'draft.md': draftOf('The depot holds 421 pallets.', 'n.txt'),
      'n.txt': '\uFEFFThe depot holds 412 pallets.',
    };
    const client = await opened(files);
    const [{ uri, range }] = await client.at('definition', 'draft.md', '421');
    assert.equal(uri, client.uriOf('n.txt'));
    assert.match(files['n.txt'].slice(1).slice(range.start.character, range.end.character), /^(412|The depot)/);
  });

  it('gives other editors a copy of the text of a PDF, for as long as the server runs', async () => {
    const pdf = await pdfWith(['The depot holds 412 pallets.']);
    const client = await opened({ 'draft.md': draftOf('The depot holds 421 pallets.', 'a.pdf'), 'a.pdf': pdf });
    const [{ uri, range }] = await client.at('definition', 'draft.md', '421');
    assert.match(readFileSync(new URL(uri), 'utf8').split('\n')[range.start.line], /412 pallets/);
    await client.stop();
    assert.equal(existsSync(new URL(uri)), false);
  });

  it('reports each claim with its evidence', async () => {
    const { claims, findings, toVerify } = await (
      await opened({ 'draft.md': draftOf(`${WRONG} ${SUPPORTED}`) })
    ).report();
    assert.deepEqual(
      claims.map(({ text, verdict, evidence }) => [text, verdict, evidence[0].label]),
      [
        [WRONG, 'contradicted', 'sales.csv, line 2'],
        [SUPPORTED, 'supported', 'sales.csv, line 3'],
      ],
    );
    assert.deepEqual([findings.map(({ text }) => text), toVerify.figures], [['1,480'], []]);
  });

  it('lists what wants verifying when there is no source', async () => {
    const text =
      'The fleet covered 5,200 km [1]. Vans idle less (Lind et al., 2021). The chair said "we never missed a delivery".\n';
    const { toVerify, status } = await (await opened({ 'draft.md': text })).report();
    const listed = Object.values(toVerify).map((items) => items.flatMap(({ parts }) => parts.map((part) => part.text)));
    assert.deepEqual(listed, [['5,200 km'], ['we never missed a delivery'], ['[1]', 'Lind et al., 2021']]);
    assert.equal(status.needsSource, true);
  });

  it('draws an edge from a premise to the statement that contradicts it', async () => {
    const text =
      'The bridge is open to lorries.\n\nThe toll is 4 + 3 = 7 euros.\n\nThe bridge is not open to lorries.\n';
    const { graph } = await (await opened({ 'draft.md': text })).report();
    const edges = graph.edges.map(({ from, to, verdict }) => `${from}>${to} ${verdict}`);
    assert.deepEqual(edges.sort(), ['0>2 contradicted', '1>1 supported']);
    assert.equal(graph.nodes[2].location.range.start.line, 4);
  });

  it('checks the workspace, and answers a cancelled run with what it has', async () => {
    const drafts = Array.from({ length: 40 }, (_, index) => [`d${index}.md`, draftOf(index ? SUPPORTED : WRONG)]);
    const { connection, uriOf } = await connect({ 'sales.csv': SALES, ...Object.fromEntries(drafts) });
    const { checked, files } = await connection.sendRequest('plumbline/checkWorkspace', {});
    assert.deepEqual([checked, files.map(({ uri }) => uri)], [40, [uriOf('d0.md')]]);

    const cancellation = new CancellationTokenSource();
    const pending = connection.sendRequest('plumbline/checkWorkspace', {}, cancellation.token);
    cancellation.cancel();
    const cut = await pending;
    assert.ok(cut.checked < cut.total);
  });
});
