import { localPathsOf } from '../../server/src/engine/rules/form/links';
import { subjectOf } from '../../server/src/host/dual-subject';
import { Workspace } from '../../server/src/host/workspace';
import { formResultsOf } from '../../server/src/workflows/dual/form-gate';
import { check } from './check';

/** The form gate of dual verification on a text, with the options of `check`. */
export async function checkForm(text, options = {}) {
  const { snapshot } = (await check(text, options)).result;
  const subject = await subjectOf(snapshot.document.path, new Workspace());
  const dead = await subject.deadAmong(localPathsOf(snapshot.document));
  const results = formResultsOf(
    { snapshot, suppressed: [] },
    dead,
    { locale: 'en', pathOf: String },
    options.selection,
  );
  return { results, findings: results.flatMap(({ findings }) => findings), text: snapshot.document.text };
}
