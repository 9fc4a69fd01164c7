import type { Command } from 'commander';
import { HOOK_HOSTS, isHookHost, type HookHost } from '../../../../shared/src/hook-hosts';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { Workspace } from '../../host/workspace';
import { inWords, tell } from '../terminal';

const say = defineMessages('cli/hook', {
  about: {
    en: 'answer an agent’s hook ({hosts}), or install it',
    zh: '响应智能体的钩子（{hosts}），或安装钩子',
  },
  install: { en: 'add the hook to a host’s config', zh: '把钩子加入宿主的配置' },
  uninstall: { en: 'take the hook out of a host’s config', zh: '从宿主的配置中移除钩子' },
  update: { en: 'bring the installed hook to this version', zh: '把已安装的钩子更新到当前版本' },
  user: { en: 'for all your projects, not just this one', zh: '用于你的所有项目，而不只是当前项目' },
  unknown: { en: 'Name one of the hosts: {hosts}.', zh: '请指定以下宿主之一：{hosts}。' },
  installed: {
    en: 'The hook for {name} is installed in {path}. It applies from the next session; {name} may ask you to trust it.',
    zh: '已将 {name} 的钩子安装到 {path}。它从下一次会话起生效；{name} 可能会请你确认信任。',
  },
  present: { en: 'The hook for {name} is already in {path}.', zh: '{path} 中已有 {name} 的钩子。' },
  removed: { en: 'The hook for {name} was taken out of {path}.', zh: '已从 {path} 中移除 {name} 的钩子。' },
  absent: { en: 'There is no hook for {name} in {path}.', zh: '{path} 中没有 {name} 的钩子。' },
  updated: { en: 'The installed hook is up to date.', zh: '已安装的钩子现为最新版本。' },
  none: { en: 'No hook is installed.', zh: '尚未安装钩子。' },
});

const hosts = Object.keys(HOOK_HOSTS).join(', ');

const CHANGES = {
  install: { work: 'installHook', done: say.installed, idle: say.present },
  uninstall: { work: 'uninstallHook', done: say.removed, idle: say.absent },
} as const;

/** `plumbline hook HOST` itself never gets here: see `bin.ts`. */
export function hookCommand(program: Command): void {
  const hook = program
    .command('hook')
    .usage('<host> | <command>')
    .description(inWords(say.about({ hosts })));
  for (const name of ['install', 'uninstall'] as const) {
    hook
      .command(name)
      .description(inWords(say[name]()))
      .argument('[host]', hosts)
      .option('--user', inWords(say.user()))
      .action((host: string | undefined, { user = false }: { user?: boolean }) => {
        if (!isHookHost(host)) throw new Refusal(say.unknown({ hosts }));
        return change(CHANGES[name], host, user);
      });
  }
  hook.command('update').description(inWords(say.update())).action(update);
}

async function change(
  { work, done, idle }: (typeof CHANGES)[keyof typeof CHANGES],
  host: HookHost,
  isForUser: boolean,
) {
  const root = isForUser ? undefined : await new Workspace().rootOfFolder();
  const { path, isChanged } = await (await import('../../host/hooks/install'))[work](host, root);
  await tell((isChanged ? done : idle)({ name: HOOK_HOSTS[host], path }));
}

async function update(): Promise<void> {
  const { isHookPlaced, placeHook } = await import('../../host/hooks/launcher');
  const isPlaced = await isHookPlaced();
  if (isPlaced) await placeHook();
  await tell(isPlaced ? say.updated() : say.none());
}
