#!/usr/bin/env node
import { relative, resolve } from 'node:path';
import { program } from 'commander';
import { reportOf } from '../engine/scoring/report';
import { Workspace } from '../host/workspace';

program
  .command('check <paths...>')
  .option('--format <format>')
  .option('--tier <tier>')
  .action(async (paths: string[]) => {
    const workspace = new Workspace();
    const files = [];
    for (const path of paths) {
      const result = await workspace.check(resolve(path));
      if (result) files.push(reportOf(result, { locale: 'en', pathOf: (file) => relative('', file) }));
    }
    console.log(JSON.stringify({ version: 1, files }));
  });

await program.parseAsync();
