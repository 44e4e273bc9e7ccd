import type * as z from 'zod/mini';
import { splitRoute } from '../../src/api/core/endpoint.ts';
import { type JsonSchema, jsonSchemas } from '../../src/api/core/scalars.ts';
import { shapeOf, unwrap } from '../../src/api/core/wire.ts';
import { type EndpointName, loadAllEndpoints } from '../../src/api/index.ts';
import { kebabCase } from '../../src/domain/plain-text.ts';
import { toolText } from '../../src/i18n/command-line/tools.ts';
import { wrongUsage } from '../core/failure.ts';
import { isSameName } from '../core/flags.ts';

const PREFIX = '/settings/';

export interface Group {
  /** Such as `invoice` or `contacts/customer`. */
  readonly name: string;
  readonly read: EndpointName;
  readonly write: EndpointName;
  /** The path's parameter, if it has one. */
  readonly input: Readonly<Record<string, string>>;
  /** What can be set. */
  readonly fields: Readonly<Record<string, z.core.$ZodType>>;
}

export function jsonSchemaOf(schema: z.core.$ZodType | undefined): JsonSchema {
  return (schema && jsonSchemas.get(unwrap(schema))) ?? {};
}

/** A group is a path under `/settings/` that can be read and put. A parameter with fixed values makes one for each. */
export async function loadGroups(): Promise<Group[]> {
  const endpoints = [...(await loadAllEndpoints())];
  return endpoints.flatMap(([write, endpoint]): Group[] => {
    const { method, path } = splitRoute(endpoint.route);
    const [read] = endpoints.find(([, { route }]) => route === `GET ${path}`) ?? [];
    if (method !== 'PUT' || !path.startsWith(PREFIX) || !read) return [];
    const name = path.slice(PREFIX.length);
    const parameter = /\{(\w+)\}/.exec(name)?.[1];
    const shape = shapeOf(endpoint.input) ?? {};
    const fields = Object.fromEntries(Object.entries(shape).filter(([key]) => key !== 'version' && key !== parameter));
    if (!parameter) return [{ name, read, write, fields, input: {} }];
    const values = (jsonSchemaOf(shape[parameter]).enum ?? []) as string[];
    return values.map((value) => ({
      name: name.replace(`{${parameter}}`, value),
      read,
      write,
      fields,
      input: { [parameter]: value },
    }));
  });
}

export async function findGroup(name: string): Promise<Group> {
  const groups = await loadGroups();
  const group = groups.find((candidate) => isSameName(candidate.name, name));
  if (!group) throw wrongUsage(toolText.unknownGroup({ name, names: groups.map((each) => each.name).join(', ') }));
  return group;
}

/** The API's spelling of a key that was typed in kebab, snake or camel case. */
export function findKey(keys: readonly string[], name: string): string {
  const key = keys.find((candidate) => isSameName(candidate, name));
  if (!key) throw wrongUsage(toolText.unknownSetting({ name, names: keys.map(kebabCase).join(', ') }));
  return key;
}
