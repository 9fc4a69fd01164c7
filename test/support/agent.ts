/** Steps of an agent's log. A string is a reply. */
export const user = (content) => [{ role: 'user', content }];
export const system = (content) => [{ role: 'system', content }];
export const tool = (name, args, result) => [
  { role: 'assistant', tool_calls: [{ function: { name, arguments: args } }] },
  { role: 'tool', content: typeof result === 'string' ? result : JSON.stringify(result) },
];
export const run = (command, output = '', code = 0) => tool('bash', { command }, `${output}\n[exit code ${code}]`);
export const edit = (path, result = 'Edited.') => tool('edit_file', { path }, result);

export const logOf = (...steps) =>
  JSON.stringify(
    { messages: steps.flatMap((step) => (typeof step === 'string' ? { role: 'assistant', content: step } : step)) },
    null,
    1,
  );
