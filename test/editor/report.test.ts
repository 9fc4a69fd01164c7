import assert from 'node:assert/strict';
import { commands } from 'vscode';
import { draftOf, eventually, SALES, SUPPORTED, WRONG } from '../support/sales';
import { closeAll, expectStatus, open, plumbline, project, replace } from './editor';

async function showReport(text) {
  const draft = await open(project({ 'sales.csv': SALES, 'draft.md': text })('draft.md'));
  await expectStatus(/./);
  await commands.executeCommand('plumbline.showReport');
  const { report } = await plumbline();
  const words = () => report.content.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');
  const expectWords = (pattern) => eventually(() => (assert.match(words(), pattern), true));
  return { draft, report, expectWords };
}

describe('the report view', () => {
  afterEach(closeAll);

  it('shows scores and each claim beside its evidence, and follows edits', async () => {
    const { draft, report, expectWords } = await showReport(draftOf(`${WRONG} ${SUPPORTED}`));
    await expectWords(/Rewrite.*Facts \(FCS\) 0\.50 Figures that agree 0\.50/);
    await expectWords(/Contradicted Units sold in the North.*sales\.csv, line 2.*Supported.*sales\.csv, line 3/);
    await expectWords(/Units sold in the North[^.]*1,480[^.]*\. Step 1 is at risk/);
    assert.match(report.content, /role="img"\s+aria-label="Lowest: 0\.00\. Steps at risk: 1\."/);
    const { accessibilityInformation } = await expectStatus(/1 error/);
    assert.match(accessibilityInformation.label, /Rewrite, 1 error.*2 of 2 claims checked.*tier: rules/);
    await replace(draft, '1,480', '1,840');
    await expectWords(/Pass.*Facts \(FCS\) 1\.00/);
  });

  it('lists the figures to verify, and keeps markup in the text as text', async () => {
    const { report, expectWords } = await showReport('The fleet of `<img src=x>` vans covered 5,200 km.');
    await expectWords(/To verify 1 Figures 5,200 km/);
    assert.match(report.content, /&#60;img/);
    assert.doesNotMatch(report.content, /<img/);
  });

  it('shows which constraints were kept and broken', async () => {
    const system = '## System\n\nDo not use the word "cheap". Answer in under 50 words.';
    const turns = `${system}\n\n## User\n\nDescribe the hostel.\n\n## Assistant\n\nThe hostel is cheap and clean.\n`;
    const { expectWords } = await showReport(turns);
    await expectWords(/Broken.{0,40}cheap.*draft\.md, line 3/);
    await expectWords(/Kept.{0,40}words/);
  });
});
