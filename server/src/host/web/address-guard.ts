import { lookup, type LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

/** A connection that was not opened, because of where it would have led. */
export class PrivateAddress extends Error {
  constructor(readonly host: string) {
    super(`${host} is not a public address`);
  }
}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
/** On a network with IPv6 only, every IPv4 site is reached through this prefix. */
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');
const IPV4_BYTES = 4;

/** Whether an IP address lies on the public internet. An IPv4 address inside an IPv6 one is judged as itself. */
export function isPublic(address: string): boolean {
  if (!isIP(address)) return false;
  const parsed = ipaddr.process(address);
  if (parsed.kind() === 'ipv4') return parsed.range() === 'unicast';
  if (parsed.match(NAT64)) return isPublic(parsed.toByteArray().slice(-IPV4_BYTES).join('.'));
  return parsed.range() === 'unicast' && parsed.match(GLOBAL_IPV6);
}

/** A socket looks up no host that is an IP address, so those are judged here. `URL` has made all spellings one. */
export function assertNoPrivateLiteral({ hostname }: URL): void {
  const address = hostname.startsWith('[') ? hostname.slice(1, -1) : hostname;
  if (isIP(address) && !isPublic(address)) throw new PrivateAddress(hostname);
}

type Resolve = (
  host: string,
  options: { all: true },
  answer: (error: NodeJS.ErrnoException | null, addresses: LookupAddress[]) => void,
) => void;

/** The socket connects to the very addresses that were judged, so a name cannot change its answer in between. */
export const publicLookup =
  (resolve: Resolve = lookup): LookupFunction =>
  (host, options, answer) =>
    resolve(host, { ...options, all: true }, (error, addresses) => {
      const first = error ? undefined : addresses[0];
      if (!first || !addresses.every(({ address }) => isPublic(address))) answer(error ?? new PrivateAddress(host), []);
      else if (options.all) answer(null, addresses);
      else answer(null, first.address, first.family);
    });

/** Whether the user has listed the URL's host, alone or with this port. */
export function isListed({ hostname, port, protocol }: URL, hosts: readonly string[]): boolean {
  const names = [hostname, `${hostname}:${port || (protocol === 'https:' ? '443' : '80')}`];
  return hosts.some((host) => names.includes(host.trim().toLowerCase()));
}
