// Retakes media/screenshot.png: the shipped example in real VS Code. It needs what the editor tests need.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { startCodeServer } from '../test/editor/harness/code-server.mjs';
import { scratchFolder } from '../test/editor/harness/scratch.mjs';
import { packageVsix, pointAtError, reportFrame, statusItem } from '../test/editor/workbench/workbench.mjs';

const root = join(scratchFolder(), 'q3-report');
cpSync('examples/q3-report', root, { recursive: true });

const { page, open, close } = await startCodeServer({
  vsix: packageVsix(),
  pageOptions: { viewport: { width: 1400, height: 660 }, deviceScaleFactor: 1.5 },
  settings: {
    'workbench.colorTheme': 'Default Dark Modern',
    'workbench.activityBar.location': 'hidden',
    'workbench.layoutControl.enabled': false,
    'window.commandCenter': false,
    'window.title': '${rootName}',
    'breadcrumbs.enabled': false,
    'editor.lineHeight': 22,
    'editor.minimap.enabled': false,
    'editor.hover.above': false,
  },
});
page.setDefaultTimeout(90_000);
await open(root, { openFile: join(root, 'report.md') });
await page.locator('.squiggly-error').first().waitFor();
await page.keyboard.press('Control+B');
await statusItem(page).click();
await reportFrame(page).locator('#claims').waitFor();
// Drags the divider to the right, so that the hover leaves the report clear.
await page.mouse.move(700, 500);
await page.mouse.down();
await page.mouse.move(945, 500, { steps: 5 });
await page.mouse.up();
await page.mouse.move(...(await pointAtError(page)), { steps: 5 });
await page.locator('.monaco-hover', { hasText: 'Contradicted' }).waitFor();
await page.waitForTimeout(1000);
await page.screenshot({ path: 'media/screenshot.png' });
await close();
