import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFolder } from '../harness/scratch.mjs';

let vsix;

/** Packages what has been built, once in a run. */
export function packageVsix() {
  if (vsix) return vsix;
  vsix = join(scratchFolder(), 'plumbline.vsix');
  execSync(`npm run --silent package:built -- --out "${vsix}"`, { stdio: ['ignore', 'ignore', 'inherit'] });
  return vsix;
}

export const statusItem = (page, name = 'decision') => page.locator(`[id="plumbline.plumbline.${name}"]`);

export const reportFrame = (page) => page.frameLocator('iframe.webview').frameLocator('#active-frame');

export async function pointAtError(page) {
  const { x, y, width } = await page.locator('.squiggly-error').first().boundingBox();
  return [x + width / 2, y + 8];
}

/** Whether the palette offers a command. A command that is not there must not be mistaken for a list that is still filling. */
export async function isOffered(page, title) {
  await page.keyboard.press('F1');
  await page.locator('.quick-input-box input').fill(`>Plumbline: ${title}`);
  const list = page.locator('.quick-input-list');
  const command = list.getByText(`Plumbline: ${title}`, { exact: true });
  await command
    .or(list.getByText(/^(No matching commands|similar commands)$/))
    .first()
    .waitFor();
  const isThere = await command.isVisible();
  await page.keyboard.press('Escape');
  return isThere;
}
