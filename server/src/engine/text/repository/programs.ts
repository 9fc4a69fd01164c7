export const SHELL_LANGUAGES = ['', 'sh', 'bash', 'zsh', 'shell', 'console', 'shell-session', 'powershell', 'cmd'];

/** These take the file to run as their first argument. */
export const INTERPRETERS =
  'node tsx ts-node bun deno python python3 pytest pip bash sh zsh source ruby php perl'.split(' ');

const SHARED =
  'add audit bin cache config create exec help info init install i licenses link list login logout ls outdated pack ' +
  'patch patch-commit prune publish rebuild remove rm uninstall unlink up update upgrade version why';

/** A package manager's own commands. Any other word names a script. */
export const BUILT_IN: Partial<Record<string, readonly string[]>> = {
  pnpm: `${SHARED} approve-builds ci dedupe deploy dlx doctor env fetch import recursive root self-update setup store t view`.split(
    ' ',
  ),
  yarn: `${SHARED} check constraints dedupe dlx explain global import node npm plugin policies set unplug upgrade-interactive workspaces`.split(
    ' ',
  ),
  bun: `${SHARED} build ci pm repl test x`.split(' '),
  composer:
    `${SHARED} create-project diagnose dump-autoload dumpautoload global require self-update show validate`.split(' '),
};
