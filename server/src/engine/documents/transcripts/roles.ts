import type { Role } from '../document';

const NAMES: Record<Role, string> = {
  system: 'system|developer|system prompt|system message|系统|系统提示|系统提示词|系统消息',
  user: 'user|human|用户|人类',
  assistant: 'assistant|ai|model|bot|助手|助理|ai助手|ai 助手|模型',
  tool: 'tool|function|工具',
};

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) => names.split('|').map((name) => [name, role as Role] as const)),
);

export const roleNamed = (name: unknown): Role | undefined =>
  typeof name === 'string' ? ROLES.get(name.trim().toLowerCase()) : undefined;
