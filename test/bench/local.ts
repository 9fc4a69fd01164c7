import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { folderWith } from '../support/folder';
import { generate, KB } from './corpus';
import { openDraft } from './editor';
import { withModel } from './installed-model';
import { editRound } from './keystroke';
import { compare } from './timing';
import { WORDINGS } from './wordings';

const MOST_MEGABYTES = 600;
/** Longer than the pause after which the encoder sets to work. */
const BETWEEN_EDITS_MS = 600;

/** Typing while the encoder works through a draft that it has never seen, and the memory of server and worker together. */
export const local = () => withModel(whileBusy);

async function* whileBusy() {
  for (const wording of Object.values(WORDINGS)) {
    const { files, editable } = generate(wording, 100 * KB, 500 * KB);
    const editor = await openDraft(folderWith(files), files['draft.md']);
    const edit = editRound(editor, wording, editable);
    const workers = () => read(editor.pid, `task/${editor.pid}/children`).split(' ').filter(Boolean);
    try {
      for (let warmUp = 0; warmUp < 20; warmUp++) await edit();
      const round = async () => {
        const before = ticksOf(workers());
        await sleep(BETWEEN_EDITS_MS);
        for (let wait = 0; ticksOf(workers()) === before; wait++) {
          assert.ok(wait < 600, 'the worker is not busy');
          await sleep(50);
        }
        return edit();
      };
      const label = `Edit to diagnostics while the encoder is busy, 100 KB, ${wording.language}`;
      yield await compare({ label, atLeast: 10, warmUps: 2, rounds: 13, round });
      const [server, worker] = [editor.pid, ...workers()].map(peakOf);
      yield {
        label: `Peak memory of server and worker, ${wording.language}`,
        ours: `${server} + ${worker} MB`,
        target: `< ${MOST_MEGABYTES} MB`,
        isMet: server + worker < MOST_MEGABYTES,
      };
    } finally {
      editor.close();
    }
  }
}

const read = (pid, name) => readFileSync(`/proc/${pid}/${name}`, 'utf8');

const peakOf = (pid) => Math.round(/VmHWM:\s*(\d+)/.exec(read(pid, 'status'))[1] / KB);

/** The CPU time that the processes have had. */
const ticksOf = (pids) => pids.map((pid) => read(pid, 'stat').split(') ')[1].split(' ')[11]).join();
