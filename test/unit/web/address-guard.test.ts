import assert from 'node:assert/strict';
import {
  assertNoPrivateLiteral,
  isListed,
  isPublic,
  PrivateAddress,
  publicLookup,
} from '../../../server/src/host/web/address-guard';

// Nothing here opens a connection or asks a real resolver.
describe('the address guard', () => {
  const PRIVATE =
    '127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.169.254 100.64.0.1 192.0.0.8 ' +
    '198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fc00::1 fd12:3456::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ' +
    '::ffff:7f00:1 ::7f00:1 64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001::1 nonsense';
  const PUBLIC = '8.8.4.4 172.32.0.1 100.128.0.1 2606:4700::1 ::ffff:8.8.4.4 64:ff9b::808:404';

  it('lets only public addresses pass', () => {
    assert.deepEqual(PRIVATE.split(' ').filter(isPublic), []);
    assert.deepEqual(PUBLIC.split(' ').filter(isPublic), PUBLIC.split(' '));
  });

  it('knows every spelling of an address in a URL', () => {
    for (const host of '2130706433 0x7f.1 0177.0.0.1 127.1 0 127.0.0.1. ①②⑦.0.0.1 [::1] [::ffff:127.0.0.1] a@10.0.0.1'.split(
      ' ',
    ))
      assert.throws(() => assertNoPrivateLiteral(new URL(`http://${host}/`)), PrivateAddress, host);
    assert.doesNotThrow(() => assertNoPrivateLiteral(new URL('http://8.8.4.4/')));
  });

  const lookUp = (addresses, options) =>
    new Promise((done) => {
      const resolve = (_, __, answer) =>
        answer(
          null,
          addresses.map((address) => ({ address, family: 4 })),
        );
      publicLookup(resolve)('harbour.example', options, (...answer) => done(answer));
    });

  it('refuses a name with any private address, and hands the socket just the addresses that it judged', async () => {
    for (const addresses of [['10.0.0.1'], ['8.8.4.4', '127.0.0.1'], []])
      assert.ok((await lookUp(addresses, { all: true }))[0] instanceof PrivateAddress);
    assert.deepEqual(await lookUp(['8.8.4.4'], { all: true }), [null, [{ address: '8.8.4.4', family: 4 }]]);
    assert.deepEqual(await lookUp(['8.8.4.4'], {}), [null, '8.8.4.4', 4]);
  });

  it("makes an exception only for the user's own hosts and ports", () => {
    const listed = (url) => isListed(new URL(url), ['Wiki.Corp', 'docs.corp:443']);
    assert.deepEqual(['http://wiki.corp:81/a', 'https://docs.corp/'].map(listed), [true, true]);
    assert.ok(
      !['http://docs.corp/', 'http://wiki.corp.example/', 'http://a.wiki.corp/', 'http://wiki.corp@10.0.0.1/'].some(
        listed,
      ),
    );
  });
});
