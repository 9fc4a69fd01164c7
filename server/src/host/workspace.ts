import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Settings } from '../../../shared/src/config';
import { readTurn } from '../engine/documents/markdown/reader';
import { DocumentReader } from '../engine/documents/reader';
import { Evidence } from '../engine/evidence/evidence';
import { Checker, type Result } from '../engine/scoring/checker';
import { readSource } from './sources';

/** Gathers what a file is checked against, and runs the engine. Every front end checks through this. */
export class Workspace {
  /** `undefined` for a file that is none of our kinds. */
  async check(path: string, text?: string): Promise<Result | undefined> {
    const document = new DocumentReader().read({ path, text: text ?? (await readFile(path, 'utf8')) });
    if (!document) return undefined;
    const { sources, prompt } = document.declarations;
    const paths = sources.map(({ value }) => resolve(dirname(path), value));
    const readings = await Promise.all(paths.map(async (source) => readSource(source, await readFile(source))));
    const instructions = prompt
      ? [readTurn({ role: 'user', file: document, text: prompt.value, locate: () => prompt.span })]
      : [];
    const evidence = new Evidence(readings.flatMap(({ value }) => value ?? []));
    const settings = Settings.parse({});
    return new Checker().check({ document, evidence, instructions, settings, suppressed: new Set(), problems: [] });
  }
}
