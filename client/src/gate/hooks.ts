import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { commands, Disposable, env, l10n, window, workspace, type ExtensionContext } from 'vscode';
import { HOOK_HOSTS } from '../../../shared/src/hook-hosts';
import { asPlainText } from '../notices';

/** Which version of the extension and of the editor the installed copy of the hook is from. */
const PLACED = 'hookPlacedBy';

/** Install Hook and Uninstall Hook, which the command line carries out. */
export function manageHooks(context: ExtensionContext): Disposable {
  const placer = `${context.extensionPath}\n${process.execPath}`;
  const placed = context.globalState.get<string>(PLACED);
  const offerUninstall = () => commands.executeCommand('setContext', 'plumbline.hasHook', true);
  const remember = () => context.globalState.update(PLACED, placer).then(offerUninstall);
  if (placed !== undefined) void offerUninstall();
  // A copy that cannot be renewed goes on working, and the next start tries again.
  if (placed !== undefined && placed !== placer) runHookCommand(context, ['update']).then(remember, () => undefined);
  return Disposable.from(
    commands.registerCommand('plumbline.installHook', async () => {
      if (await change(context, 'install')) await remember();
    }),
    commands.registerCommand('plumbline.uninstallHook', () => change(context, 'uninstall')),
  );
}

async function change(context: ExtensionContext, verb: 'install' | 'uninstall'): Promise<boolean> {
  const title = verb === 'install' ? l10n.t('Install Hook') : l10n.t('Uninstall Hook');
  const hosts = Object.entries(HOOK_HOSTS).map(([id, label]) => ({ id, label }));
  const host = await window.showQuickPick(hosts, { title, placeHolder: l10n.t('Choose the agent') });
  const scope = host && (await window.showQuickPick(scopes(), { title, placeHolder: l10n.t('Choose where') }));
  if (!host || !scope) return false;
  try {
    const said = await runHookCommand(context, [verb, host.id, ...(scope.folder ? [] : ['--user'])], scope.folder);
    void window.showInformationMessage(asPlainText(said));
    return true;
  } catch (error) {
    const [reason = ''] = ((error as { stderr?: string }).stderr || String(error)).split('\n');
    void window.showErrorMessage(asPlainText(reason));
    return false;
  }
}

const scopes = (): { label: string; description?: string; folder?: string }[] => [
  ...(workspace.workspaceFolders ?? []).map(({ name, uri }) => ({
    label: l10n.t('In the project {0}', name),
    description: uri.fsPath,
    folder: uri.fsPath,
  })),
  { label: l10n.t('For all my projects') },
];

async function runHookCommand(context: ExtensionContext, args: string[], cwd?: string): Promise<string> {
  const variables = { ...process.env, ELECTRON_RUN_AS_NODE: '1', LC_ALL: env.language };
  const line = [context.asAbsolutePath('dist/plumbline.mjs'), 'hook', ...args];
  const { stdout } = await promisify(execFile)(process.execPath, line, { cwd, env: variables });
  return stdout.trim();
}
