import { commands, MarkdownString, Range, Uri, window, type Disposable, type Hover } from 'vscode';
import { CONVERSATION } from '../../../shared/src/conversation';

const REVEAL = 'plumbline.revealInConversation';
/** The server escapes the log's own text, so only its own links look like this. */
const LINK = new RegExp(String.raw`\]\(<(${CONVERSATION.scheme}:[^#>]*)#L(\d+),(\d+)>\)`, 'g');

/** VS Code drops a hover's links to schemes that it does not know, so they go through a command. */
export function withLinks(hover: Hover | undefined): Hover | undefined {
  for (const content of hover?.contents ?? []) {
    if (!(content instanceof MarkdownString)) continue;
    content.isTrusted = { enabledCommands: [REVEAL] };
    content.value = content.value.replace(LINK, (_, uri: string, line: string, column: string) => {
      const place = [uri, Number(line) - 1, Number(column) - 1];
      return `](<command:${REVEAL}?${encodeURIComponent(JSON.stringify(place))}>)`;
    });
  }
  return hover;
}

export const revealCommand = (): Disposable =>
  commands.registerCommand(REVEAL, (uri: string, line: number, character: number) =>
    window.showTextDocument(Uri.parse(uri), { selection: new Range(line, character, line, character) }),
  );
