import type { TextFile } from '../../text/reference';
import type { Conversation, Speech } from '../conversation';
import { MarkdownReader } from '../markdown/reader';
import type { Raw } from './raw';
import { Thread } from './thread';

/** What has been read of one transcript. */
export class Log {
  readonly skipped = new Map<string, number>();
  private readonly threads: Thread[] = [];
  private readonly readers = new Map<string, MarkdownReader>();
  private readonly readersInOrder: MarkdownReader[] = [];
  private deferred?: () => void;

  /** Turns that are worded as in the `earlier` version of the file keep their Prose. */
  constructor(
    readonly file: TextFile,
    private earlier?: Log,
  ) {
    if (earlier) earlier.earlier = undefined;
  }

  get conversations(): Conversation[] {
    return this.threads.map((thread) => thread.share()).filter(({ steps }) => steps.length);
  }

  open({ isSubagent = false } = {}): Thread {
    const thread = new Thread(this, isSubagent);
    this.threads.push(thread);
    return thread;
  }

  /** For a format whose later records revise earlier ones: `task` runs once, when all that is there has been read. */
  defer(task: () => void): void {
    this.deferred = task;
  }

  settle(): void {
    this.deferred?.();
    this.deferred = undefined;
  }

  /** Counts a record or block of a type that the reader does not know. */
  skip(type: string | undefined, count = 1): void {
    const name = type ?? 'untyped';
    if (count) this.skipped.set(name, (this.skipped.get(name) ?? 0) + count);
  }

  parse(role: Speech['role'], raw: Raw): Speech {
    const { text } = raw;
    const { earlier, readers, readersInOrder, file } = this;
    const reader =
      readers.get(text) ??
      earlier?.readers.get(text) ??
      earlier?.readersInOrder[readersInOrder.length] ??
      new MarkdownReader();
    readers.set(text, reader);
    readersInOrder.push(reader);
    return reader.read({ role, file, text, locate: (span) => raw.locate(span) }) as Speech;
  }
}
