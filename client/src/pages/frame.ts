import { env, Uri, type WebviewPanel } from 'vscode';
import { html, type Html } from '../../../shared/src/html';

/** The page of one of our panels. It can load nothing but the extension's own files. */
export function pageOf(panel: WebviewPanel, root: Uri, { body, script }: { body?: Html; script?: string }): string {
  const { webview } = panel;
  const address = (path: string) => webview.asWebviewUri(Uri.joinPath(root, path)).toString();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}`;
  panel.iconPath = Uri.joinPath(root, 'media/icon.png');
  return html`<!doctype html>
    <html lang="${env.language}">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <link rel="stylesheet" href="${address('dist/report.css')}" />
        ${script && html`<script defer src="${address(script)}"></script>`}
      </head>
      <body>
        <main aria-label="${panel.title}">${body}</main>
      </body>
    </html>`.markup;
}
