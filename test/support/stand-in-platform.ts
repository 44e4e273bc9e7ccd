import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { breachesOf } from './open-api.ts';

export const CLIENT = { clientId: 'atelier', secret: 'correct-horse/battery+staple' };
export const API_KEY = 'key-of-the-account-7Qz';

/** The ways in which real platforms differ. */
export interface Manner {
  /** `time`: no cursor, and the oldest first. `any`: no cursor, and a page is any part of what matches. */
  paging?: 'cursor' | 'time' | 'any';
  pageSize?: number;
  /** How many flows share each timestamp. */
  perInstant?: number;
  /** Wants Basic authentication on the token call, and an API key on every one. */
  isBasic?: boolean;
  statusesHaveOriginal?: boolean;
  converts?: boolean;
  /** A duplicate or a bad status fails with 400, and not in its acknowledgement. */
  failsAtOnce?: boolean;
  foreignTakesOnly212?: boolean;
  /** Flows stay `Pending` until `check` is called. */
  isSlowToCheck?: boolean;
}

export type Step = 'token' | 'deposit' | 'search' | 'download' | 'directory';
/** `lost`: the request is carried out, and its answer never comes. */
export type Fault = 401 | 429 | 500 | 503 | 'dropped' | 'lost' | 'hang' | undefined;

function partsOf(body: Buffer, type: string) {
  const parts = body
    .toString('latin1')
    .split(`--${/boundary=(.+)/.exec(type)[1]}`)
    .slice(1, -1);
  return Object.fromEntries(
    parts.map((part) => {
      const end = part.indexOf('\r\n\r\n');
      const head = part.slice(0, end);
      const bytes = Buffer.from(part.slice(end + 4, -2), 'latin1');
      return [/; name="(\w+)"/.exec(head)[1], { type: /content-type: (.+)/i.exec(head)[1], bytes }];
    }),
  );
}

/** A status message as a customer's platform would write it, apart from the product's own writer. */
export function statusXml({ number, date, siren, code, reason = '', words = '', at = '20261201120000' }) {
  const standard = 'urn:un:unece:uncefact:data:standard';
  const detail = `<r:SpecifiedDocumentStatus><r:ReasonCode>${reason}</r:ReasonCode><r:Reason>${words}</r:Reason></r:SpecifiedDocumentStatus>`;
  return `<CrossDomainAcknowledgementAndResponse xmlns="${standard}:CrossDomainAcknowledgementAndResponse:100"
    xmlns:r="${standard}:ReusableAggregateBusinessInformationEntity:100" xmlns:u="${standard}:UnqualifiedDataType:100">
    <AcknowledgementDocument><r:IssueDateTime><u:DateTimeString format="204">${at}</u:DateTimeString></r:IssueDateTime>
    <r:ReferenceReferencedDocument><r:IssuerAssignedID>${number}</r:IssuerAssignedID>
    <r:FormattedIssueDateTime><u:DateTimeString format="102">${date.replaceAll('-', '')}</u:DateTimeString></r:FormattedIssueDateTime>
    <r:ProcessConditionCode>${code}</r:ProcessConditionCode>
    <r:IssuerTradeParty><r:GlobalID schemeID="0002">${siren}</r:GlobalID></r:IssuerTradeParty>${reason && detail}
    </r:ReferenceReferencedDocument></AcknowledgementDocument></CrossDomainAcknowledgementAndResponse>`;
}

/** An approved platform on loopback, by the standard API. A request or an answer that breaks it fails the test. */
export async function startPlatform(manner: Manner = {}) {
  const { paging = 'cursor', pageSize = 100, perInstant = 1, statusesHaveOriginal = true } = manner;
  const breaches: string[] = [];
  const tokens = new Set<string>();
  const started = Date.now() - 3_600_000;
  let ticks = 0;
  const now = () => new Date(started + Math.floor(ticks++ / perInstant) * 1000).toISOString();
  const keeps = (file, schema, value) => {
    breaches.push(...breachesOf(file, schema, value));
    return value;
  };
  const error = (status, errorCode, errorMessage = '') => ({
    status,
    json: keeps('flow', 'Error', { errorCode, errorMessage }),
  });
  const metadata = ({ bytes, converted, verdict, sha256, ...flow }) => flow;

  function add(fields) {
    const at = now();
    const flow = {
      ...{ flowId: `flow-${platform.flows.length + 1}`, submittedAt: at, updatedAt: at, flowProfile: 'Undefined' },
      ...{ processingRule: 'B2B', processingRuleSource: 'Input', acknowledgement: { status: 'Ok' } },
      ...fields,
    };
    platform.flows.push(flow);
    return flow;
  }

  function token({ headers }, body) {
    const form = Object.fromEntries(new URLSearchParams(body.toString()));
    const basic = Buffer.from(headers.authorization?.slice(6) ?? '', 'base64')
      .toString()
      .split(':')
      .map(decodeURIComponent);
    const [id, secret] = manner.isBasic ? basic : [form.client_id, form.client_secret];
    if (form.grant_type !== 'client_credentials' || id !== CLIENT.clientId || secret !== CLIENT.secret)
      return {
        status: 401,
        json: { error: 'invalid_client', error_description: `no client has the secret ${form.client_secret}` },
      };
    const access_token = `token-${platform.requests.length}`;
    tokens.add(access_token);
    return { status: 200, json: { access_token, token_type: 'Bearer', expires_in: 3600 } };
  }

  function verdictOn(info, bytes) {
    const code = /ProcessConditionCode>(\d+)/.exec(bytes.toString())?.[1];
    const isTwin =
      info.flowSyntax === 'CDAR' ? (flow) => flow.sha256 === info.sha256 : (flow) => flow.name === info.name;
    if (platform.deposits.some((flow) => !flow.verdict && isTwin(flow))) return 'AlreadyExistingFlow';
    if (manner.foreignTakesOnly212 && code && code !== '212' && info.processingRule === 'B2BInt')
      return 'InvoiceLCInvalidStatus';
    return platform.turnsDown?.(info, code);
  }

  function deposit({ headers }, body) {
    const { flowInfo, file } = partsOf(body, headers['content-type']);
    const info = keeps('flow', 'FlowInfo', JSON.parse(flowInfo.bytes.toString()));
    const isStatus = info.flowSyntax === 'CDAR';
    if (flowInfo.type !== 'application/json' || file.type !== (isStatus ? 'application/xml' : 'application/pdf'))
      breaches.push(`parts of type ${flowInfo.type} and ${file.type}`);
    if (info.sha256 !== createHash('sha256').update(file.bytes).digest('hex')) breaches.push('a wrong sha256');
    if (flowInfo.bytes.includes(headers['content-type'].split('=')[1])) breaches.push('a boundary inside a part');
    const verdict = verdictOn(info, file.bytes);
    if (verdict && manner.failsAtOnce) return error(400, verdict, 'Turned down');
    const isAboutBill = /<ram:IssuerTradeParty>.*?<ram:RoleCode>(\w+)/s.exec(file.bytes.toString())?.[1] === 'BY';
    const flowType = isStatus ? (isAboutBill ? 'SupplierInvoiceLC' : 'CustomerInvoiceLC') : 'CustomerInvoice';
    const flow = add({
      ...info,
      flowType,
      flowDirection: 'Out',
      acknowledgement: { status: 'Pending' },
      bytes: file.bytes,
      verdict,
    });
    if (!manner.isSlowToCheck) platform.check();
    return {
      status: 202,
      json: keeps('flow', 'FullFlowInfo', { ...info, flowId: flow.flowId, submittedAt: flow.submittedAt }),
    };
  }

  function search(_, body) {
    const { where, limit, cursor } = keeps('flow', 'SearchFlowParams', JSON.parse(body));
    if (Object.keys(where).length === 0) breaches.push('a search with no criterion');
    const matching = platform.flows
      .filter((flow) => !(flow.updatedAt <= where.updatedAfter) && !(flow.updatedAt >= where.updatedBefore))
      .filter((flow) => (where.trackingId ?? flow.trackingId) === flow.trackingId)
      .filter((flow) => where.flowType?.includes(flow.flowType) ?? true)
      .filter((flow) => !platform.unlisted.has(flow.flowId));
    const scrambled = (flow) => createHash('md5').update(flow.flowId).digest('hex');
    const by = (key) => (a, b) => key(a).localeCompare(key(b));
    matching.sort(by(paging === 'any' ? scrambled : (flow) => flow.updatedAt));
    const [start, size] = [Number(cursor ?? 0), Math.min(limit, pageSize)];
    const results = matching
      .slice(start, start + size)
      .sort(by(scrambled))
      .map(metadata);
    const more = paging === 'cursor' && {
      limit: size,
      ...(start + size < matching.length && { nextCursor: `${start + size}` }),
    };
    return { status: 200, json: keeps('flow', 'SearchFlowContent', { results, ...more }) };
  }

  function download({ url }) {
    const { pathname, searchParams } = new URL(url, platform.url);
    const flow = platform.flows.find(({ flowId }) => pathname.endsWith(`/${flowId}`));
    const hasOriginal = statusesHaveOriginal || flow?.flowSyntax !== 'CDAR';
    const forms = {
      Original: hasOriginal && flow?.bytes,
      Converted: manner.converts && (flow?.converted ?? flow?.bytes),
    };
    const bytes = forms[searchParams.get('docType')];
    return bytes ? { status: 200, bytes } : error(404, 'MISSING_RESOURCE');
  }

  function directory(_, body) {
    const { filters } = keeps('directory', 'searchDirectoryLine', JSON.parse(body));
    const results = Object.entries(platform.directory)
      .map(([addressingIdentifier, directoryLineStatus]) => ({
        addressingIdentifier,
        directoryLineStatus,
        siren: addressingIdentifier.slice(0, 9),
      }))
      .filter((line) => Object.entries(filters).every(([field, { value }]) => line[field] === value));
    return { status: 200, json: keeps('directory', 'directoryLineSearchPost200Response', { results }) };
  }

  const routes = [
    [/^POST \/token$/, 'token', token],
    [/^POST \/flow\/v1\/flows$/, 'deposit', deposit],
    [/^POST \/flow\/v1\/flows\/search$/, 'search', search],
    [/^GET \/flow\/v1\/flows\/[\w-]+\?docType=(Original|Converted)$/, 'download', download],
    [/^POST \/directory\/v1\/directory-line\/search$/, 'directory', directory],
  ] as const;

  const server = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => undefined);
    if (!body) return;
    const [, step, handle] = routes.find(([pattern]) => pattern.test(`${request.method} ${request.url}`)) ?? [];
    if (!step) return response.writeHead(404).end('<html>Not found</html>');
    platform.requests.push(step);
    const fault = await platform.fault?.(step, request.url);
    if (fault === 'hang') return;
    if (fault === 'dropped') return request.socket.destroy();
    const isSignedIn = step === 'token' || tokens.has(request.headers.authorization?.slice('Bearer '.length));
    const isAdmitted = isSignedIn && (!manner.isBasic || request.headers['x-api-key'] === API_KEY);
    const refusal = typeof fault === 'number' ? fault : !isAdmitted && 401;
    const answer = refusal
      ? error(refusal, `E${refusal}`, `for ${request.headers['x-api-key'] ?? 'you'}`)
      : handle(request, body);
    await platform.beforeAnswer?.(step);
    if (fault === 'lost') return request.socket.destroy();
    if (refusal === 429) response.setHeader('retry-after', platform.retryAfter);
    response.writeHead(answer.status).end(answer.bytes ?? JSON.stringify(answer.json));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(async () => {
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
    expect(breaches).toEqual([]);
  });

  const platform = {
    url,
    /** What `platform.connect` takes. */
    settings: {
      flowUrl: `${url}/flow`,
      tokenUrl: `${url}/token`,
      ...CLIENT,
      ...(manner.isBasic && { headers: `X-Api-Key: ${API_KEY}` }),
    },
    directoryUrl: `${url}/directory`,
    flows: [],
    requests: [] as Step[],
    /** The status of each address. */
    directory: {},
    /** Flows that its search does not show yet. */
    unlisted: new Set(),
    retryAfter: '0',
    fault: undefined as ((step: Step, url: string) => Fault | Promise<Fault>) | undefined,
    beforeAnswer: undefined as ((step: Step) => unknown) | undefined,
    /** Answers a reason code, for a flow that its checks are to fail. */
    turnsDown: undefined,
    /** All that it was given, repeats included. */
    get deposits() {
      return platform.flows.filter(({ flowDirection }) => flowDirection === 'Out');
    },
    /** The status messages that it accepted, as `number code amount@rate`. */
    get statuses() {
      const read = (xml, name) =>
        [...xml.matchAll(new RegExp(`<ram:${name}(?: [^>]*)?>([^<]*)`, 'g'))].map(([, text]) => text);
      return platform.deposits
        .filter(({ flowSyntax, verdict }) => flowSyntax === 'CDAR' && !verdict)
        .map(({ bytes }) => bytes.toString())
        .map((xml) => {
          const rates = read(xml, 'ValuePercent');
          const amounts = read(xml, 'ValueAmount').map((amount, index) =>
            [amount, rates[index]].filter(Boolean).join('@'),
          );
          return [read(xml, 'IssuerAssignedID'), read(xml, 'ProcessConditionCode'), read(xml, 'ReasonCode'), amounts]
            .flat()
            .join(' ');
        });
    },
    /** Acknowledges what is pending. */
    check() {
      for (const flow of platform.flows.filter(({ acknowledgement }) => acknowledgement.status === 'Pending')) {
        const details = [{ level: 'Error', item: 'file', reasonCode: flow.verdict, reasonMessage: 'Turned down' }];
        Object.assign(flow, {
          updatedAt: now(),
          acknowledgement: flow.verdict ? { status: 'Error', details } : { status: 'Ok' },
        });
      }
    },
    expireTokens: () => tokens.clear(),
    /** Plays a fault on the next so many requests of a step. */
    failNext(wanted: Step, fault: Fault, count = 1) {
      let left = count;
      platform.fault = (step) => (step === wanted && left-- > 0 ? fault : undefined);
    },
    receiveInvoice: (content, fields = {}) =>
      add({
        name: 'invoice.xml',
        flowSyntax: 'CII',
        flowType: 'SupplierInvoice',
        flowDirection: 'In',
        bytes: Buffer.from(content),
        ...fields,
      }),
    receiveStatus: (xml, fields = {}) =>
      add({
        name: 'status.xml',
        flowSyntax: 'CDAR',
        flowType: 'CustomerInvoiceLC',
        flowDirection: 'In',
        bytes: Buffer.from(xml),
        ...fields,
      }),
  };
  return platform;
}
