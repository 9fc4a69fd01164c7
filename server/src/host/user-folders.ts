import envPaths from 'env-paths';

/** The user's own config, data and cache folders for Plumbline, where the platform keeps such things. */
export const userFolders = (): { config: string; data: string; cache: string } => envPaths('plumbline', { suffix: '' });
