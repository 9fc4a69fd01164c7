import { WebSnapshots } from '../../server/src/host/web/snapshots';
import { keystroke } from './keystroke';

const REFERENCES = 100;

/** The keystroke scenario, on a draft that also cites fetched pages and DOIs. Nothing is fetched: the records are written. */
export const web = () =>
  keystroke({
    sizes: [{ kilobytes: 100, atLeast: 5 }],
    variant: `, ${REFERENCES} pages and DOIs`,
    prepare: references,
  });

async function references(root) {
  const snapshots = new WebSnapshots(root);
  const record = { version: 1, tried: '2026-03-02' };
  const entries = [];
  for (let number = 1; number <= REFERENCES; number++) {
    const [url, doi, title] = [
      `https://quay.example/${number}`,
      `10.5555/quay.${number}`,
      `Silt survey of berth ${number}`,
    ];
    const page = await snapshots.savePage(url, { content: `<h1>${title}</h1>`, extension: 'html' }, record.tried);
    await snapshots.save({ ...record, address: url, page });
    await snapshots.save({ ...record, address: `doi:${doi}`, work: { titles: [title] } });
    entries.push(`${number}. Harbour Office. [${title}](${url}). doi:${doi}`);
  }
  return `\n\n## References\n\n${entries.join('\n')}\n`;
}
