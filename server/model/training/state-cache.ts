import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import writeFileAtomic from 'write-file-atomic';
import { sha256Of } from '../../src/engine/text/hash';
import { Network, type Runtime } from '../../src/host/encoder/network';
import { statesOf, type PairStates } from '../../src/host/encoder/states';
import { isInstalledIn, modelFolder } from '../../src/host/local/installed';
import { loadRuntime } from '../../src/host/local/runtime';

/** States in 16 bits, so that all of them fit in memory. */
export interface PackedStates extends Omit<PairStates, 'states'> {
  readonly levels: Int16Array;
}

const STATE_STEP = 1 / 800;

export function unpacked({ levels, ...rest }: PackedStates): PairStates {
  const states = new Float32Array(levels);
  for (let at = 0; at < states.length; at++) states[at] = (states[at] as number) * STATE_STEP;
  return { ...rest, states };
}

/** Runs the backbone once for each pair, and keeps the result on disk, so that training again takes little time. */
export class StateCache {
  private network?: Promise<Network>;

  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
  }

  async of(premise: string, hypothesis: string): Promise<PackedStates> {
    const path = join(this.folder, sha256Of(`${premise}\0${hypothesis}`));
    if (existsSync(path)) return deserialize(readFileSync(path)) as PackedStates;
    const { states, ...rest } = await statesOf(await (this.network ??= openNetwork()), premise, hypothesis);
    const packed = { ...rest, levels: new Int16Array(states.map((value) => Math.round(value / STATE_STEP))) };
    writeFileAtomic.sync(path, serialize(packed), { fsync: false });
    return packed;
  }
}

const openNetwork = async () => Network.open(modelFolder(), 'entailment', await runtimeForTraining(), 1);

export async function runtimeForTraining(): Promise<Runtime> {
  if (!isInstalledIn(modelFolder())) throw new Error('Training needs the model: run `plumbline model install`.');
  return (await loadRuntime(1)).runtime;
}
