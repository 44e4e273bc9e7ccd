import * as z from 'zod/mini';
import { english } from '../i18n/text.ts';
import { version } from '../version.ts';
import { type Endpoint, type Route, splitRoute, writes } from './core/endpoint.ts';
import { type JsonSchema, jsonSchemas } from './core/scalars.ts';
import { download } from './core/shapes.ts';
import { takesUpload } from './core/uploads.ts';
import { loadAllEndpoints } from './index.ts';
import { parameterIn } from './routes.ts';

interface ObjectSchema {
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly required?: readonly string[];
}

const text = { type: 'string' };

const components = {
  securitySchemes: { bearer: { type: 'http', scheme: 'bearer', description: 'A sign-in token or an API token.' } },
  parameters: {
    idempotencyKey: {
      name: 'Idempotency-Key',
      in: 'header',
      description: 'A repeat of the call with the same key gets the first answer, and changes nothing.',
      schema: text,
    },
  },
  responses: {
    problem: {
      description: 'A refusal or a failure.',
      content: {
        'application/problem+json': {
          schema: {
            type: 'object',
            required: ['status', 'code', 'title', 'detail'],
            properties: {
              status: { type: 'integer' },
              code: text,
              title: text,
              detail: text,
              errors: { type: 'object', additionalProperties: text },
            },
          },
        },
      },
    },
  },
};

function jsonSchemaOf(schema: z.ZodMiniType): JsonSchema {
  const { $schema, ...json } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override: ({ zodSchema, jsonSchema }) => Object.assign(jsonSchema, jsonSchemas.get(zodSchema)),
  });
  return json;
}

function requestOf(endpoint: Endpoint, route: Route): object {
  const { method, path } = splitRoute(route);
  const { properties = {}, required = [] }: ObjectSchema = jsonSchemaOf(endpoint.input);
  const inPath = path.split('/').flatMap((segment) => parameterIn(segment) ?? []);
  const others = Object.keys(properties).filter((name) => !inPath.includes(name));
  const hasBody = method !== 'GET' && others.length > 0;
  const parameters = [
    ...inPath.map((name) => ({ name, in: 'path', required: true, schema: text })),
    ...(hasBody ? [] : others).map((name) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema: properties[name],
    })),
    ...(writes(endpoint) && endpoint.access !== 'public' ? [{ $ref: '#/components/parameters/idempotencyKey' }] : []),
  ];
  if (!hasBody) return { parameters };
  const schema = {
    type: 'object',
    properties: Object.fromEntries(others.map((name) => [name, properties[name]])),
    required: required.filter((name) => others.includes(name)),
  };
  const type = takesUpload(endpoint.input) ? 'multipart/form-data' : 'application/json';
  return { parameters, requestBody: { required: schema.required.length > 0, content: { [type]: { schema } } } };
}

function responsesOf({ output, creates }: Endpoint): object {
  const content =
    output === download
      ? { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } }
      : { 'application/json': { schema: jsonSchemaOf(output) } };
  return {
    [creates ? 201 : 200]: { description: creates ? 'Created.' : 'Done.', content },
    default: { $ref: '#/components/responses/problem' },
  };
}

export async function openApiDocument(): Promise<object> {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, endpoint] of await loadAllEndpoints()) {
    for (const [index, route] of [endpoint.route, ...(endpoint.aliases ?? [])].entries()) {
      const { method, path } = splitRoute(route);
      const operation = {
        operationId: index === 0 ? name : `${name}.alias${index}`,
        summary: english(endpoint.summary),
        tags: [name.split('.')[0]],
        ...(endpoint.access === 'public' && { security: [] }),
        ...requestOf(endpoint, route),
        responses: responsesOf(endpoint),
      };
      paths[path] = { ...paths[path], [method.toLowerCase()]: operation };
    }
  }
  return { openapi: '3.1.0', info: { title: 'Comptoir', version }, security: [{ bearer: [] }], paths, components };
}
