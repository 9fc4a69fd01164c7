import { isAbsolute } from 'node:path';
import type { Suppression } from '../../../shared/src/config';
import { defineMessages } from '../engine/text/message';
import { Refusal } from '../engine/text/refusal';
import { isInside, realPathOf } from './paths';
import type { FileEdit, Project } from './project';
import type { Workspace } from './workspace';

const say = defineMessages('workspace', {
  unsaved: { en: 'Save the draft first.', zh: '请先保存文稿。' },
  outside: { en: '{name} lies outside the workspace root.', zh: '{name} 位于工作区根目录之外。' },
});

/** The edit to `plumbline.json` that gives a draft a source. Throws a Refusal. */
export async function attachmentOf(workspace: Workspace, draft: string, source: string): Promise<FileEdit> {
  const project = await projectOfSaved(workspace, draft);
  if (!(await canAttach(workspace, draft, source))) throw new Refusal(say.outside({ name: source }));
  return project.withSource(draft, source);
}

/** Whether `plumbline.json` can pair the two: both are files, and the source lies inside the draft's root. */
export async function canAttach(workspace: Workspace, draft: string, source: string): Promise<boolean> {
  return isAbsolute(draft) && isInside(await realPathOf(await workspace.rootOf(draft)), await realPathOf(source));
}

/** The edit to the suppression file. Takes a finding, or `{ fingerprint: sentenceFingerprint(prose) }`. */
export async function suppressionOf(workspace: Workspace, draft: string, suppression: Suppression): Promise<FileEdit> {
  return (await projectOfSaved(workspace, draft)).withSuppression(draft, suppression);
}

function projectOfSaved(workspace: Workspace, draft: string): Promise<Project> {
  if (!isAbsolute(draft)) throw new Refusal(say.unsaved());
  return workspace.projectOf(draft);
}
