import type { Endpoint } from './endpoint.ts';
import { upload } from './shapes.ts';
import { shapeOf, unwrap } from './wire.ts';

/** In a multipart request, the part that holds every field but the files, as JSON. Plain text parts work too. */
export const JSON_PART = 'json';

/** Over HTTP, such an input is sent as multipart/form-data. */
export function takesUpload(input: Endpoint['input']): boolean {
  return Object.values(shapeOf(input) ?? {}).some((field) => unwrap(field) === upload);
}
