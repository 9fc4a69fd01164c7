import { nameKeysIn } from '../../engine/text/repository/names';
import type { TextFile } from '../../engine/text/reference';

/** Documentation cannot vouch for itself, and these others hold no names of the project's own. */
const NOT_CODE =
  /\.(?:mdx?|markdown|rst|txt|lock|map|png|jpe?g|gif|webp|ico|svg|pdf|docx|xlsx|zip|gz|tgz|vsix|wasm|woff2?|ttf|mp[34]|onnx|bin|so|dll|exe|node|jar|pyc|csv|jsonl)$|lock\.(?:json|yaml)$/i;
const MOST_FILES = 20_000;
const MOST_CHARACTERS = 100_000_000;

/** The names that occur in a workspace's code, each with one file that has it. */
export class Vocabulary {
  private readonly witnesses = new Map<string, string>();
  /** The names now in files that changed since they were first read. */
  private readonly revised = new Map<string, ReadonlySet<string>>();
  private isComplete = true;
  private characters = 0;

  private constructor(private readonly read: (path: string) => Promise<TextFile | undefined>) {}

  static async of(paths: readonly string[], read: Vocabulary['read']): Promise<Vocabulary> {
    const vocabulary = new Vocabulary(read);
    const code = paths.filter(isCode);
    vocabulary.isComplete = code.length <= MOST_FILES;
    for (const path of code) if (vocabulary.isComplete) await vocabulary.take(path);
    return vocabulary;
  }

  /** `stale` when the one file that was known to have the name has lost it. */
  has(key: string): boolean | 'stale' | undefined {
    const witness = this.witnesses.get(key);
    if (witness === undefined) return this.isComplete ? false : undefined;
    return this.revised.get(witness)?.has(key) === false ? 'stale' : true;
  }

  async revise(path: string): Promise<void> {
    this.revised.set(path, await this.take(path));
  }

  private async take(path: string): Promise<ReadonlySet<string>> {
    const text = (await this.read(path))?.text ?? '';
    const keys = nameKeysIn(`${path}\n${text}`);
    for (const key of keys) if (this.has(key) !== true) this.witnesses.set(key, path);
    this.isComplete &&= (this.characters += text.length) <= MOST_CHARACTERS;
    return keys;
  }
}

export const isCode = (path: string): boolean => !NOT_CODE.test(path);
