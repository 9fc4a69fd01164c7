import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import { config } from 'zod';
import type { Settings } from '../../../shared/src/config';
import type { Turn } from '../engine/documents/document';
import type { Message } from '../engine/text/message';
import { Files, type Content } from '../host/files';
import { constraintTurn } from '../host/instructions';
import { Projects } from '../host/projects';

/** What the `plumbline.json` of the folder that an agent works in lays down. */
export interface Terms {
  readonly root: string;
  readonly settings: Settings;
  readonly instructions: readonly Turn[];
  /** What is wrong in the file, if anything. The rest of it applies. */
  readonly fault?: Message;
}

/** A log lies outside the project, so settings are taken as for a transcript of this name in the agent's folder. */
const STAND_IN = 'agent-session.jsonl';

export async function termsIn(folder: string): Promise<Terms> {
  // Compiling a schema pays only if it is used often.
  config({ jitless: true });
  const path = join(folder, STAND_IN);
  const project = await new Projects(new SettingsFiles(), [folder]).of(path);
  const settings = project.settingsOf(path, { tier: 'rules' });
  const instructions = settings.constraints.map((text, index) =>
    constraintTurn(text, project.placeOf(path, 'constraints', index)),
  );
  return { root: project.root, settings, instructions, fault: project.faults[0]?.message };
}

/** Loading the detector of encodings takes longer than all else that a hook does. */
class SettingsFiles extends Files {
  override async find(path: string): Promise<Content> {
    const content = await super.find(path);
    const read = async () => {
      const data = await content.read();
      return typeof data !== 'string' && isUtf8(data) ? Buffer.from(data).toString() : data;
    };
    return { ...content, read };
  }
}
