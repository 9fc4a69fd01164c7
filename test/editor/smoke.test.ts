import assert from 'node:assert/strict';
import * as vscode from 'vscode';

describe('the extension', () => {
  it('is loaded by VS Code', () => assert.ok(vscode.extensions.getExtension('plumbline.plumbline')));
});
