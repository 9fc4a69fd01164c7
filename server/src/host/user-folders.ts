import { homedir } from 'node:os';
import { join } from 'node:path';
import envPaths from 'env-paths';

/** The user's own config, data and cache folders for Plumbline, where the platform keeps such things. */
export const userFolders = (): { config: string; data: string; cache: string } => envPaths('plumbline', { suffix: '' });

const HOME_VARIABLES = { claude: 'CLAUDE_CONFIG_DIR', codex: 'CODEX_HOME', copilot: 'COPILOT_HOME' };

/** Where an agent keeps its settings and logs. */
export const agentHomeOf = (agent: keyof typeof HOME_VARIABLES): string =>
  process.env[HOME_VARIABLES[agent]] ?? join(homedir(), `.${agent}`);
