#!/usr/bin/env node
import { createRequire } from 'node:module';

const MANAGES_HOOKS = ['install', 'uninstall', 'update', 'help', '--help', '-h'];
const [command, subject = 'help'] = process.argv.slice(2);

// An agent waits for its hook at every step, so that loads none of the command line.
if (command === 'hook' && !MANAGES_HOOKS.includes(subject)) createRequire(import.meta.url)('./hook/start.cjs');
else await import('./main');
