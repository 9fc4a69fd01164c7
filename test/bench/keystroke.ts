import { lint } from 'markdownlint/sync';
import { folderWith } from '../support/folder';
import { generate, KB } from './corpus';
import { openDraft } from './editor';
import { compare, timed } from './timing';
import { WORDINGS } from './wordings';

const SIZES = [
  { kilobytes: 10, atLeast: 5 },
  { kilobytes: 100, atLeast: 10 },
];

/** From an edit to fresh diagnostics over LSP, beside markdownlint's library on the same text. `prepare` gives more text. */
export async function* keystroke({ sizes = SIZES, variant = '', prepare = async () => '' } = {}) {
  for (const { kilobytes, atLeast } of sizes) {
    for (const wording of Object.values(WORDINGS)) {
      const { files, editable } = generate(wording, kilobytes * KB, 5 * kilobytes * KB);
      const root = folderWith(files);
      const editor = await openDraft(root, files['draft.md'] + (await prepare(root)));
      const round = editRound(editor, wording, editable);
      const label = `Edit to diagnostics, ${kilobytes} KB, ${wording.language}${variant}`;
      yield compare({ label, atLeast, warmUps: 20, rounds: 41, round }).finally(editor.close);
    }
  }
}

/** Each call makes one edit, and times both sides. */
export function editRound(editor, wording, editable) {
  const sentences = editable.map((fact) => wording.edited(fact, fact.then));
  let edits = 0;
  return async () => {
    // Each edit lands elsewhere, and gives its sentence a wrong figure that no sentence has had.
    const index = (++edits * 37) % editable.length;
    const [before, after] = [sentences[index], wording.edited(editable[index], editable[index].then + 1013 * edits)];
    sentences[index] = after;
    const ours = await editor.replace(before, after);
    return { ours, peer: await timed(() => lint({ strings: { draft: editor.text() } })) };
  };
}
