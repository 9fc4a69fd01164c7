import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFolder } from '../harness/scratch.mjs';

/** Packages what has been built. */
export function packageVsix() {
  const vsix = join(scratchFolder(), 'plumbline.vsix');
  execSync(`npm run --silent package:built -- --out "${vsix}"`, { stdio: ['ignore', 'ignore', 'inherit'] });
  return vsix;
}

export const statusItem = (page, name = 'decision') => page.locator(`[id="plumbline.plumbline.${name}"]`);

export const reportFrame = (page) => page.frameLocator('iframe.webview').frameLocator('#active-frame');

export async function pointAtError(page) {
  const { x, y, width } = await page.locator('.squiggly-error').first().boundingBox();
  return [x + width / 2, y + 8];
}
