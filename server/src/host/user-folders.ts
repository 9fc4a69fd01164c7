import envPaths from 'env-paths';

/** The user's own config and cache folders for Plumbline, where the platform keeps such things. */
export const userFolders = (): { config: string; cache: string } => envPaths('plumbline', { suffix: '' });
