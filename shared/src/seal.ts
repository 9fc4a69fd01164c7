// An editor can log all that passes between extension and server, so keys pass sealed. The secret goes by environment.
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';

export const SEAL_VARIABLE = 'PLUMBLINE_SEAL';

const CIPHER = 'aes-256-gcm';
const bytesOf = (hex: string) => Buffer.from(hex, 'hex');

export const newSecret = (): string => randomBytes(32).toString('hex');

export function seal(key: string, secret: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, bytesOf(secret), nonce);
  const sealed = Buffer.concat([cipher.update(key), cipher.final()]);
  return [nonce, sealed, cipher.getAuthTag()].map((part) => part.toString('hex')).join('.');
}

export function unseal(text: string, secret: string): string {
  const [nonce = '', sealed = '', tag = ''] = text.split('.');
  const decipher = createDecipheriv(CIPHER, bytesOf(secret), bytesOf(nonce)).setAuthTag(bytesOf(tag));
  return Buffer.concat([decipher.update(bytesOf(sealed)), decipher.final()]).toString();
}
