import assert from 'node:assert/strict';
import { join } from 'node:path';
import fc from 'fast-check';
import { WebSettings } from '../../../shared/src/web';
import { webAddressesIn } from '../../../server/src/engine/text/web/addresses';
import { entryStartsIn } from '../../../server/src/engine/text/web/entries';
import { otherTitleIn } from '../../../server/src/engine/text/web/titles';
import { WebFailure } from '../../../server/src/host/web/client';
import { searchesFor } from '../../../server/src/host/web/evidence-finder';
import { addressesOf, Fetcher } from '../../../server/src/host/web/fetcher';
import { Workspace } from '../../../server/src/host/workspace';
import { check } from '../../support/check';
import { folderWith } from '../../support/folder';

describe('the addresses that a draft cites', () => {
  const CASES = {
    'See https://quay.net/a.': ['https://quay.net/a'],
    '(from https://quay.net/a?b=1&amp;c=2#top), and **https://quay.net/b**': [
      'https://quay.net/a?b=1&c=2',
      'https://quay.net/b',
    ],
    '[a](https://quay.net/Pier_(north) "title") <HTTPS://Quay.net/x_>': [
      'https://quay.net/Pier_(north)',
      'https://quay.net/x_',
    ],
    '[https://quay.net/a](https://quay.net/b)[2] https://quay.net/c[3]': ['a', 'b', 'c'].map(
      (end) => `https://quay.net/${end}`,
    ),
    '[1]: https://quay.net/a\\_b\r\n[^n]: Pier notes, https://quay.net/n': [
      'https://quay.net/a_b',
      'https://quay.net/n',
    ],
    '| a | b |\n|-|-|\n|https://quay.net/t|x|': ['https://quay.net/t'],
    '详见https://quay.net/a。另见https://quay.net/b的说明（[码头](https://quay.net/码头)）': [
      'a',
      'b',
      encodeURI('码头'),
    ].map((end) => `https://quay.net/${end}`),
    'DOI: 10.5555/Quay.1, doi:10.5555/quay.1 and https://dx.doi.org/10.5555%2FQUAY.1?via=x': ['doi:10.5555/quay.1'],
    'DOI：10.5555/s0140(20)3-5。doi.org/10.5555/(SICI)1:2<16::AID-Q9>3.0.CO;2-2': [
      'doi:10.5555/s0140(20)3-5',
      'doi:10.5555/(sici)1:2<16::aid-q9>3.0.co;2-2',
    ],
    'https://quay.net/doi/10.5555/q1/full': ['https://quay.net/doi/10.5555/q1/full'],
    'The ratio is 10.2500/4.': [],
    '`https://quay.net/a` <!-- https://quay.net/b -->\n\n```\nhttps://quay.net/c\n```': [],
    'https://quay.net/{id} https://quay.net/u/<name> https://$HOST/a https://example.com/a ftp://quay.net': [],
  };
  for (const [text, addresses] of Object.entries(CASES))
    it(JSON.stringify(text), async () => assert.deepEqual(addressesOf((await check(text)).result.snapshot), addresses));

  it('are found in any text, in order and without overlap', () => {
    const piece = fc.constantFrom(...'https:// doi: 10.5555/ a.b / ( ) [ ] < > % \\ 码 。 . # @ :'.split(' '), ' ');
    const property = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const found = webAddressesIn(pieces.join(''));
      return found.every(({ start, end }, at) => (found[at - 1]?.end ?? 0) <= start && start < end);
    });
    fc.assert(property, { seed: 9, numRuns: 2000 });
  });

  it('are refused past the limit', async () => {
    const { result } = await check(Array.from({ length: 501 }, (_, at) => `- https://quay.net/${at}`).join('\n'));
    assert.throws(() => addressesOf(result.snapshot), /501 .* limit of 500/);
  });
});

describe("a DOI's title", () => {
  const work = {
    titles: ['Sediment transport in tidal harbours: a ten-year survey of the northern coast'],
    authors: ['Øvrebø', 'Marchetti'],
    venues: ['Estuarine and Coastal Shelf Engineering Reports'],
  };
  const chinese = { titles: ['潮汐港口的泥沙输运规律'], authors: ['林'], venues: ['海岸工程学报'] };
  const other = (text, of = work, isReference = true) => otherTitleIn(text, of, isReference)?.title;

  it('is another one in each style of reference', () => {
    const title = 'Fog and delays on short ferry crossings';
    for (const text of [
      `Dahl, K. (2021). ${title}. *Ports*, 4(2), 1–9.`,
      `[3] K. Dahl, "${title}," Ports, 2021.`,
      `Dahl K, Roy P. ${title}. Ports. 2021;4:1-9.`,
      `[${title}](https://doi.org/10.5555/a)`,
    ])
      assert.equal(other(text), title);
    assert.equal(
      other('[2] 周岚, 何远. 短途渡轮的雾天延误分析[J]. 港口学报, 2021.', chinese),
      '短途渡轮的雾天延误分析',
    );
    assert.equal(other('《短途渡轮的雾天延误分析》指出了这一点', chinese, false), '短途渡轮的雾天延误分析');
    assert.equal(
      other('“Fog and Delays on Short Ferry Crossings” has the figures', work, false),
      'Fog and Delays on Short Ferry Crossings',
    );
  });

  it('is not, where it is shortened, respelled, left out or translated', () => {
    for (const text of [
      'Marchetti, L. (2021). Sediment Transport in Tidal Harbors. Ports and Quays of Europe.',
      'A ten-year survey of the northern coast. 2021.',
      'Øvrebø, T. & Marchetti, L. Estuar. Coast. Shelf Eng. Rep. 12, 44–51 (2021).',
      'Marchetti L, Dahl KP, van der Berg H, et al. Estuar Coast Shelf Eng 2021;12:44.',
      'Lucia Marchetti and Tor Øvrebø, Journal of Harbour Works and Dredging 12 (2021). Retrieved from the publisher online archive.',
      '马尔凯蒂. 潮汐港口的泥沙输运[J]. 2021.',
    ])
      assert.equal(other(text), undefined, text);
    assert.equal(other('林海, 周岚. 潮汐港口泥沙输运规律[J]. 海岸工程学报, 2021.', chinese), undefined);
    assert.equal(other('林海、周岚、何远，海岸工程学报，2021', chinese), undefined);
    assert.equal(
      other(
        'Dredging costs doubled, as [a long survey of many ports](x) shows: "silt never sleeps at night".',
        work,
        false,
      ),
      undefined,
    );
  });
});

describe('references in one paragraph', () => {
  it('are told apart at any line ending', () => {
    for (const end of ['\n', '\r\n', '\r'])
      for (const lines of [
        ['[1] Silt', '[2] Fog'],
        ['Silt. doi:10.5555/a', 'Fog. doi:10.5555/b'],
      ])
        assert.equal(entryStartsIn(lines.join(end)).length, 2);
  });
});

describe('a host that does not exist', () => {
  const severities = async (isOnline) => {
    const root = folderWith({ 'draft.md': 'See https://no-such-quay.example/a' });
    const client = { isOnline, get: () => Promise.reject(new WebFailure('network', 'ENOTFOUND')) };
    await new Fetcher(client, root).fetchAll(['https://no-such-quay.example/a']);
    return (await new Workspace().check(join(root, 'draft.md'))).findings.map(
      ({ rule, severity }) => `${rule} ${severity}`,
    );
  };

  it('is a likely dead link only if other hosts were reached', async () => {
    assert.deepEqual(await severities(true), ['fcs/dead-url warning']);
    assert.deepEqual(await severities(false), ['fcs/unreached-url info']);
  });
});

describe('the words of a search', () => {
  const searches = async (text) => searchesFor((await check(text)).result, WebSettings.parse({}));

  it("put names first, leave out figures, addresses and operators, and go to the claim's language", async () => {
    const [first, second, chinese] = await searches(
      'The tower of Skarven Lighthouse is 83 metres tall. It was automated by `!g` staff OR keepers (ops@quay.net).\n\n青澜大桥全长2630米。',
    );
    assert.deepEqual([first.words, first.destination], ['skarven lighthouse tower metres tall', 'en.wikipedia.org']);
    assert.equal(second.words, 'skarven lighthouse automated staff keepers');
    assert.match(chinese.words, /^青 ?澜 ?大桥 全长$/);
    assert.equal(chinese.destination, 'zh.wikipedia.org');
  });
});
