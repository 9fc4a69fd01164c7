import type { Command } from 'commander';
import { defineMessages } from '../../engine/text/message';
import { reasonOf } from '../../host/refusal';
import { EXIT } from '../exit-code';
import { say as options } from '../model-options';
import { asLine, asText, inWords, paint, print } from '../terminal';

const say = defineMessages('cli/routes', {
  about: { en: 'test each of your routes to a model', zh: '测试每条模型线路' },
  works: {
    en: '{name}: {model} at {destination} answers. Maker: {maker}.',
    zh: '{name}：{destination} 的 {model} 响应正常。厂商：{maker}。',
  },
  unknown: { en: 'unknown', zh: '未知' },
});

export function routesCommand(program: Command): void {
  program
    .command('routes')
    .description(inWords(say.about()))
    .option('--routes <file>', inWords(options.routes()))
    .action(testRoutes);
}

async function testRoutes({ routes: file }: { routes?: string }): Promise<void> {
  const { UserRoutes } = await import('../../host/routes/routes-file');
  const { testRoute } = await import('../../workflows/routes/run');
  const routes = await UserRoutes.load(file);
  const { default: preferred = [], dual = [] } = routes.settings;
  const lines = [...new Set([routes.names, preferred, dual].flat())].map(async (name) => {
    try {
      const route = routes.open(name);
      const { model = route.model } = await testRoute(route);
      const { destination, maker = say.unknown() } = route;
      return `${paint('green', '✓')} ${asLine(say.works({ name, model, destination, maker }))}`;
    } catch (error) {
      process.exitCode = EXIT.incomplete;
      return `${paint('red', '✗')} ${asLine(reasonOf(error, name))}`;
    }
  });
  await print(`${paint('dim', asText(routes.path))}\n`);
  for (const line of lines) await print(`${await line}\n`);
}
