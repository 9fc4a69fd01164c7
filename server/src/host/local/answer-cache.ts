import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Answer, Question } from '../../engine/heads/encoder/meanings';

const FORMAT = 1;
const SHARDS = 256;
const [ID, LENGTH, NONCE, TAG] = [12, 4, 12, 16];
const CIPHER = 'aes-256-gcm';

/**
 * The encoder's answers, kept across restarts. Words can be guessed from a vector, so each answer is sealed with a key
 * made from its question: only who has the text can read it. The seal also gives away a damaged record, so processes
 * share the files without a lock, and the worst that can happen is that a question is answered again.
 */
export class AnswerCache {
  private readonly folder: string;

  constructor(
    folder: string,
    private readonly version: string,
    private readonly mostBytes = 64 * 2 ** 20,
  ) {
    this.folder = join(folder, `v${FORMAT}`);
  }

  get(question: Question): Answer | undefined {
    const { key, id, path } = this.placeOf(question);
    try {
      const shard = readFileSync(path);
      const found = shard.lastIndexOf(id);
      if (found < 0) return undefined;
      const record = shard.subarray(found + ID + LENGTH).subarray(0, shard.readUInt32LE(found + ID));
      const decipher = createDecipheriv(CIPHER, key, record.subarray(0, NONCE), { authTagLength: TAG });
      decipher.setAuthTag(record.subarray(-TAG));
      const bytes = Buffer.concat([decipher.update(record.subarray(NONCE, -TAG)), decipher.final()]);
      return new Float32Array(Uint8Array.from(bytes).buffer);
    } catch {
      return undefined;
    }
  }

  set(question: Question, answer: Answer): void {
    const { key, id, path } = this.placeOf(question);
    const nonce = randomBytes(NONCE);
    const cipher = createCipheriv(CIPHER, key, nonce);
    const record = Buffer.concat([nonce, cipher.update(answer), cipher.final(), cipher.getAuthTag()]);
    const length = Buffer.alloc(LENGTH);
    length.writeUInt32LE(record.length);
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      appendFileSync(path, Buffer.concat([id, length, record]));
      const room = this.mostBytes / SHARDS;
      // Records are found by their id, so the older half can be cut off anywhere.
      if (statSync(path).size > room) writeFileSync(path, readFileSync(path).subarray(-room / 2));
    } catch {
      // A disk that is full or read-only costs only time.
    }
  }

  private placeOf(question: Question) {
    const words = question.kind === 'vector' ? [question.text] : [question.premise, question.hypothesis];
    const digest = createHash('sha512')
      .update(JSON.stringify([this.version, ...words]))
      .digest();
    const id = digest.subarray(32, 32 + ID);
    return { key: digest.subarray(0, 32), id, path: join(this.folder, digest.toString('hex', 63)) };
  }
}
