import * as z from 'zod/mini';
import { summaryText } from '../../i18n/core/call-summaries.ts';
import { endpoint, everyone } from '../core/endpoint.ts';
import { line } from '../core/scalars.ts';
import { download, upload } from '../core/shapes.ts';

export const imageExtensions = ['png', 'jpg', 'jpeg'] as const;
export const fileExtensions = [...imageExtensions, 'pdf', 'doc', 'docx', 'txt', 'csv', 'xlsx', 'xml'] as const;

const input = z.strictObject({ file: upload });
const output = z.object({ fileName: z.string(), originalFilename: z.string(), fileType: z.string(), size: z.number() });

export const endpoints = {
  uploadImage: endpoint({
    route: 'POST /upload/image',
    summary: summaryText.uploadImage,
    access: everyone,
    input,
    output,
    creates: true,
  }),
  uploadFile: endpoint({
    route: 'POST /upload/file',
    summary: summaryText.uploadDocument,
    access: everyone,
    input,
    output,
    creates: true,
  }),
  /** An upload by its stored name, or the PDF of an invoice or a timesheet as `{number}.pdf`. */
  get: endpoint({
    route: 'GET /files/{name}',
    aliases: ['GET /images/{name}'],
    summary: summaryText.downloadFile,
    access: everyone,
    input: z.strictObject({ name: line }),
    output: download,
  }),
};
