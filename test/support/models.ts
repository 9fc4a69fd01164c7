import { join } from 'node:path';
import { endpointRoute } from '../../server/src/host/routes/endpoint';
import { Workspace } from '../../server/src/host/workspace';
import { ModelRun } from '../../server/src/workflows/routes/run';
import { folderWith } from './folder';

export const FERRY = {
  'fleet.csv': 'Metric,2023,2024\nRevenue (USD),3100000,3870000\nPassengers,41200,45900\nCrew,58,64\n',
  'notes.md':
    'Tidewater opened a ticket office in Oban in March 2024. The council has not approved the night service. The oldest ferry was sold to a museum.\n',
};

export const sourced = (body, sources = FERRY) => `---\nsources: [${Object.keys(sources)}]\n---\n\n${body}\n`;

export const runOn = ({ baseUrl }, options, settings) =>
  new ModelRun(endpointRoute('main', { baseUrl, model: 'test-model', ...settings }), options);

/** A checked file that is open in a workspace. */
export async function opened(text, files = FERRY, name = 'draft.md') {
  const path = join(folderWith({ ...files, [name]: text }), name);
  const workspace = new Workspace();
  workspace.setBuffer(path, text);
  return { path, workspace, result: await workspace.check(path) };
}
