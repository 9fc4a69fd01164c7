// With NODE_OPTIONS, puts the stand-in in place of the built product's encoder worker.
if (process.argv[1]?.endsWith('encoder-worker.mjs')) {
  const { tsImport } = await import('tsx/esm/api');
  const early = [];
  const keep = (message) => early.push(message);
  process.on('message', keep);
  await tsImport('./stand-in.ts', import.meta.url);
  process.off('message', keep);
  for (const message of early) process.emit('message', message);
  await new Promise(() => {});
}
