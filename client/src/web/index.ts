import { commands, Disposable } from 'vscode';
import { FETCH_COMMAND, FIND_EVIDENCE_COMMAND } from '../../../shared/src/web-protocol';
import { showFailure } from '../notices';
import type { Server } from '../server';
import type { Statuses } from '../statuses';
import { fetchSources } from './fetch';
import { findEvidence, type ClaimTarget } from './find-evidence';

/** The commands that use the web. Each shows what it would send, and sends only what the user accepts. */
export const webCommands = (server: Server, statuses: Statuses): Disposable =>
  Disposable.from(
    commands.registerCommand(FETCH_COMMAND, () => fetchSources(server, statuses).catch(showFailure)),
    commands.registerCommand(FIND_EVIDENCE_COMMAND, (target?: ClaimTarget) =>
      findEvidence(server, statuses, target).catch(showFailure),
    ),
  );
