/**
 * The largest input that each limit of docs/limits.md allows, and one just past it. Each export answers
 * `{ name, bytes }`. A file goes in the `file` part of a multipart request, and a `.json` is a request's body.
 *
 * They expect a French company with the customer `client1`. `serviceBody` makes what the days are booked on.
 */
import { file, json, png, range, sheetOf, workbook } from './large-files.js';

const MiB = 1024 * 1024;
const ROWS = 100_000;
const COLUMNS = 25;
const STRINGS = 1_500_000;
const LINES = 1000;
const CSV_ROW_BYTES = 204;
const XLSX_ROW_BYTES = 310;

const dayAt = (index) => new Date(Date.UTC(2020, 0, 1 + index)).toISOString().slice(0, 10);
/** Words that no other row has. The `€` makes every string take two bytes a character. */
const words = (index, length) =>
  `€ ${range(Math.ceil(length / 6), (at) => (index * 7919 + at * 104_729 + 60_466_176).toString(36)).join(' ')}`
    .slice(0, length - 1)
    .concat('x');
const shortWord = (index) => `€xxxxx${index.toString(36)}`;

/** Rows of `COLUMNS` cells that fill a CSV file, or a workbook's text. A long text follows what `cellsAt` gives. */
function table(headers, cellsAt, rows = ROWS, rowBytes = CSV_ROW_BYTES) {
  const spare = range(COLUMNS - headers.length, (at) => `extra${at}`);
  const rowAt = (index) => {
    const cells = cellsAt(index);
    const rest = spare.map((_, at) => (index + at) % 1000);
    return [...cells, words(index, rowBytes - [...cells, ...rest].join().length), ...rest];
  };
  // The header's cells count too.
  return [[...headers, ...spare], ...range(rows, (index) => rowAt(index).slice(0, index < COLUMNS ? -1 : COLUMNS))];
}

const csv = (name, rows) => file(`${name}.csv`, rows.map((cells) => `${cells.join(',')}\n`).join(''));

const contacts = (rowBytes) =>
  table(
    ['company', 'firstname', 'lastname', 'email', 'address', 'registration', 'phone', 'website', 'notes'],
    (at) => [
      `Firm ${at}`,
      'Ana',
      'Roy',
      `ap${at}@firm.example`,
      `${at} rue Haute`,
      `R${at}`,
      '+33 3 20 00 00 00',
      'firm.example',
    ],
    ROWS,
    rowBytes,
  );
const expenses = (rows, rowBytes) =>
  table(['date', 'amount', 'notes'], (at) => [dayAt(at % 2000), 1 + at / 4], rows, rowBytes);
const movements = (rowBytes) =>
  table(['date', 'amount', 'label'], (at) => [dayAt(at % 2000), 1 + at / 4], ROWS, rowBytes);

// The largest files of records

/** `POST /imports/customer`, `/imports/supplier` or `/imports/vendor`. */
export const contactsCsv = () => csv('contacts', contacts());
/** The same calls. */
export const contactsXlsx = () => workbook('contacts', [sheetOf(contacts(XLSX_ROW_BYTES))]);
/** `POST /imports/item`. */
export const itemsCsv = () =>
  csv(
    'items',
    table(['sku', 'name', 'salePrice', 'description'], (at) => [`SKU-${at}`, `Item ${at}`, 650]),
  );
/** `POST /imports/expense`. */
export const expensesCsv = () => csv('expenses', expenses());
/** `POST /imports/expense`. */
export const expensesXlsx = () => workbook('expenses', [sheetOf(expenses(ROWS, XLSX_ROW_BYTES))]);
/** `POST /imports/invoice`: an invoice a row, which is the slowest. */
export const invoicesCsv = () =>
  csv(
    'invoices',
    table(['number', 'customer', 'issuedate', 'price', 'tax', 'name'], (at) => [
      `OLD-${at}`,
      'client1',
      dayAt(at % 2000),
      650,
      20,
    ]),
  );
/** `POST /imports/timesheet`, after `serviceBody`: 25 services a day. */
export const daysCsv = () =>
  csv(
    'days',
    table(['date', 'customer', 'service', 'days', 'notes'], (at) => [
      dayAt(Math.floor(at / 25)),
      'client1',
      `Bulk ${at % 25}`,
      0.04,
    ]),
  );

/** Every date and figure differs, which is what takes the most memory. `write` makes a cell of each. */
function figures(write) {
  const days = ['issuedate', 'duedate', 'serviceStart', 'serviceEnd'];
  const amounts = ['quantity', 'price', 'paidBefore', 'invoiceTotal', 'discount', 'exchangeRate'];
  const others = ['number', 'customer', 'name', 'reference', 'unit', 'orderNumber', 'notes', 'status', 'tax'];
  const rowAt = (at) => [
    ...days.map((_, column) => write.day(at + column)),
    ...range(COLUMNS - days.length, (column) => write.figure(at * COLUMNS + column, column < amounts.length)),
  ];
  return [[...days, ...amounts, ...others, ...range(6, (at) => `extra${at}`)], ...range(ROWS - 1, rowAt)];
}
/** `POST /imports/invoice`: it is read whole, and then refused at 1,000 errors. */
export const figuresCsv = () =>
  csv(
    'figures',
    figures({
      day: (at) => dayAt(at).split('-').reverse().join('/'),
      figure: (at, isAmount) => (isAmount ? `${at}.25` : `ő${(at % 46_656).toString(36)}`),
    }),
  );
/** The same. */
export const figuresXlsx = () =>
  workbook('figures', [sheetOf(figures({ day: (at) => 30_000 + at, figure: (at) => 30_000 + at / 1000 }))]);

const fewExpenses = () => [['date', 'amount'], ...range(10, (at) => [dayAt(at), 1 + at])];
const emptyRows = (from, cells) =>
  range(1_048_576 - from, (at) => {
    const line = from + at + 1;
    const styled = [...'ABCDE'.slice(0, cells)].map((column) => `<c r="${column}${line}" s="0"/>`).join('');
    return `<row r="${line}" spans="1:6" ht="15" customHeight="1" x14ac:dyDescent="0.25">${styled}</row>`;
  }).join('');

/** `POST /imports/expense`: ten rows, then the million empty ones that Excel may save. It unpacks to almost 200 MB. */
export const emptyRowsXlsx = () => workbook('empty-rows', [{ ...sheetOf(fewExpenses()), after: emptyRows(11, 5) }]);
/** `POST /imports/expense`: the same, saved as CSV. */
export const emptyRowsCsv = () => csv('empty-rows', [...fewExpenses(), ...range(1_048_565, () => ['', ''])]);
/** `POST /imports/expense`: 250 sheets of 10,000 cells. */
export const sheetsXlsx = (sheets = 250) =>
  workbook('sheets', [
    sheetOf(fewExpenses()),
    ...range(sheets - 1, () => sheetOf(range(250, (row) => range(40, (column) => row * column + 0.5)))),
  ]);
/** `POST /imports/expense`: 16 MB of styles. */
export const stylesXlsx = (bytes = 16 * MiB - 100) =>
  workbook('styles', [sheetOf(fewExpenses())], '<xf/>'.repeat(bytes / 5));
/** `POST /imports/expense`: all the shared strings that it may have, which are no dates. Refused at 1,000 errors. */
export const badCellsXlsx = () =>
  workbook('bad-cells', [
    sheetOf([
      ['date', 'amount'],
      ...range(ROWS - 1, (row) => range(COLUMNS, (at) => shortWord((row * COLUMNS + at) % (STRINGS - 2)))),
    ]),
  ]);
/** `POST /imports/expense`: every row names an account that there is not. Refused at 1,000 errors. */
export const badRowsCsv = () =>
  csv('bad-rows', [['date', 'amount', 'account'], ...range(ROWS, (at) => [dayAt(0), 1, `None ${at}`])]);

// The largest statements, for `POST /statements`

export const bankCsv = () => csv('bank', movements());
export const bankXlsx = () => workbook('bank', [sheetOf(movements(XLSX_ROW_BYTES))]);

export function bankOfx(count = ROWS) {
  const movement = (at) =>
    `<STMTTRN>\n<DTPOSTED>${dayAt(at % 2000).replaceAll('-', '')}\n<TRNAMT>${at}.50\n<FITID>F${at}\n<MEMO>${words(at, 120)}\n</STMTTRN>\n`;
  return file('bank.ofx', `OFXHEADER:100\n<OFX><STMTRS><CURDEF>EUR\n${range(count, movement).join('')}</STMTRS></OFX>`);
}

export function bankCamt(count = ROWS) {
  const entry = (at) =>
    `<Ntry><Amt Ccy="EUR">${at}.50</Amt><CdtDbtInd>CRDT</CdtDbtInd><BookgDt><Dt>${dayAt(at % 2000)}</Dt></BookgDt><AddtlNtryInf>${words(at, 60)}</AddtlNtryInf></Ntry>\n`;
  return file(
    'bank.xml',
    `<Document><BkToCstmrStmt><Stmt>${range(count, entry).join('')}</Stmt></BkToCstmrStmt></Document>`,
  );
}

/** A statement for each movement, and none adds up. */
export function bankMt940(count = ROWS) {
  const message = (at) => {
    const day = dayAt(at % 2000)
      .replaceAll('-', '')
      .slice(2);
    return `:20:S${at}\n:25:99999/12345\n:60F:C${day}EUR0,\n:61:${day}C${at},50NTRFNONREF\n:86:${words(at, 100)}\n:62F:C${day}EUR0,\n-\n`;
  };
  return file('bank.sta', range(count, message).join(''));
}

export function bankCfonb(count = ROWS) {
  const record = (code, rest, amount = '') =>
    `${`${code}99999    00001EUR2 00000012345  121126${rest}`.padEnd(90)}${amount}`.padEnd(120).concat('\n');
  const zero = '0000000000000{';
  const movement = (at) =>
    record('04', `  121126VIR ${at}`, `${String(at).padStart(13, '0')}A`) +
    (at % 10 < 7 ? record('05', `     LCC${words(at, 40).slice(2)}`) : '');
  return file('bank.txt', record('01', '', zero) + range(count, movement).join('') + record('07', '', zero));
}

// Past a limit: `POST /imports/expense` and `POST /statements` answer 413

const small = (count, columns = 2) => [
  ['date', 'amount'],
  ...range(count, (at) => [dayAt(at % 2000), ...range(columns - 1, (column) => at + column)]),
];
const withNotes = (count, notes) => [['date', 'amount', 'notes'], ...range(count, () => [dayAt(0), 1, notes])];

/** A small file of a million rows. */
export const millionRowsXlsx = () => workbook('million-rows', [sheetOf(range(1_000_000, () => [1, 2]))]);
export const tooManyRowsXlsx = () => workbook('rows', [sheetOf(expenses(ROWS + 1))]);
export const tooManyRowsCsv = () => csv('rows', expenses(ROWS + 1));
/** The rows come after as many empty ones as a workbook may unpack to. */
export const tooManyLateRowsXlsx = () =>
  workbook('late-rows', [{ ...sheetOf(small(ROWS + 1)), before: emptyRows(ROWS, 5) }]);
export const tooManyCellsXlsx = () => workbook('cells', [sheetOf(small(62_500, 40))]);
export const tooManyCellsCsv = () => csv('cells', small(62_500, 40));
export const tooManyStringsXlsx = () =>
  workbook('strings', [sheetOf(range(STRINGS / 40 + 1, (row) => range(40, (at) => shortWord(row * 40 + at))))]);
/** The last cell is one too many. Before it come as many strings, and as much XML, as a workbook may have. */
export const tooManyLateCellsXlsx = () =>
  workbook('late-cells', [
    {
      ...sheetOf([...range(62_500, (row) => range(40, (at) => shortWord((row * 40 + at) % STRINGS))), [1]]),
      before: emptyRows(730_000, 5),
    },
  ]);
export const tooManyColumnsXlsx = () => workbook('columns', [sheetOf(small(100, 1001))]);
export const tooManyColumnsCsv = () => csv('columns', small(100, 1001));
/** Windows-1252, every character of which has to be translated. */
export const tooManyLegacyRowsCsv = () =>
  file('legacy.csv', Buffer.from(`date,amount\r\n${`${'\x80'.repeat(200)},1\r\n`.repeat(ROWS + 1)}`, 'latin1'));
export const tooManyLinesCsv = () => file('lines.csv', `date,amount${'\n'.repeat(20 * MiB - 20)}`);
export const tooLongCellXlsx = () => workbook('cell', [sheetOf(withNotes(1, 'x'.repeat(32_768)))]);
export const tooLongCellCsv = () => csv('cell', withNotes(1, 'x'.repeat(32_768)));
/** One shared string on every row: two gigabytes of text. */
export const tooMuchTextXlsx = () => workbook('text', [sheetOf(withNotes(ROWS, 'x'.repeat(20_000)))]);
export const tooManySheetsXlsx = () => sheetsXlsx(251);
export const tooManyStylesXlsx = () => stylesXlsx(16 * MiB + 100);
export const unpacksTooLargeXlsx = () => workbook('bomb', [{ ...sheetOf(small(1)), after: ' '.repeat(200 * MiB) }]);

// Past a limit: `POST /statements` answers 413

export const tooManyMovementsOfx = () => bankOfx(ROWS + 1);
export const tooManyMovementsCamt = () => bankCamt(ROWS + 1);
export const tooManyMovementsMt940 = () => bankMt940(ROWS + 1);
export const tooManyMovementsCfonb = () => bankCfonb(ROWS + 1);
export const tooManyStatementsOfx = () => file('statements.ofx', `<OFX>${'<STMTRS>'.repeat(2_500_000)}</OFX>`);
export const tooManyStatementsCamt = () => file('statements.xml', `<a>${'<Stmt/>'.repeat(2_730_000)}</a>`);

// Uploads

/** `POST /upload/file`. */
export const largestUpload = () => file('largest.txt', Buffer.alloc(20 * MiB, 'x'));
/** `POST /upload/file` answers 413. */
export const tooLargeUpload = () => file('too-large.txt', Buffer.alloc(20 * MiB + 1, 'x'));
/** `POST /upload/image`, then its `fileName` as `logo` in `PUT /settings/company-info`. 16 bits a channel, with alpha. */
export const largestLogo = () => png('largest', 4123, 4123);
/** The same calls. The second answers 413. */
export const tooLargeLogo = () => png('too-large', 4124, 4124);

// JSON bodies

const invoice = (name, services) => json(name, { customer: 'client1', services });
const lineOf = (name, at) => ({ name, reference: `R${at}`, quantity: 1, price: 650, tax: '20%' });

/** `POST /agreements`: the services that `daysCsv` and `timesheetBody` book. */
export const serviceBody = () =>
  json('agreement', {
    customer: 'client1',
    inHouse: true,
    start: '2020-01-01',
    end: '2030-12-31',
    status: 1,
    services: range(LINES, (at) => ({
      name: at < 25 ? `Bulk ${at}` : `Long ${at} ${words(at, 490)}`,
      quantity: 1000,
      salePrice: 650,
      purchasePrice: 520,
    })),
  });
/** `POST /timesheets`, after `serviceBody`; then `POST /timesheets/{id}/generate` for its PDF. */
export const timesheetBody = () =>
  json('timesheet', {
    customer: 'client1',
    month: '2019-01',
    notes: words(0, 20_000),
    entries: range(LINES, (at) => ({
      service: at < 25 ? `Bulk ${at}` : `Long ${at} ${words(at, 490)}`,
      dayOfMonth: 1 + (at % 31),
      day: 0.01,
    })),
  });
/**
 * `POST /invoices`, after `serviceBody`; then `POST /invoices/{id}/generate` in each format. 1,000 lines that have all
 * the characters and line breaks that a document may, in words that all differ.
 */
export const invoiceBody = () =>
  invoice(
    'invoice',
    range(LINES, (at) => lineOf(range(11, (part) => words(11 * at + part, 89)).join('\n'), at)),
  );
/** The same calls: the longest names, each of them one word. */
export const longWordsInvoiceBody = () =>
  invoice(
    'long-words',
    range(49, (at) => lineOf(words(at, 20_000).replaceAll(' ', 'W'), at)),
  );

/** `POST /invoices` answers 413. */
export const tooMuchTextBody = () =>
  invoice(
    'text',
    range(LINES, (at) => lineOf(words(at, 2000), at)),
  );
/** `POST /invoices` answers 413. */
export const tooManyBreaksBody = () =>
  invoice(
    'breaks',
    range(LINES, (at) => lineOf('x\n'.repeat(660), at)),
  );
/** `POST /invoices` answers 400: accents in the order that takes the longest to normalise. */
export const tooManyAccentsBody = () =>
  invoice(
    'accents',
    range(50, (at) => lineOf(`a${'\u0301'.repeat(9999)}${'\u0323'.repeat(9999)}`, at)),
  );
/** `POST /imports/invoice` answers 400: one invoice of 1,000 lines of 20,000 characters. */
export const tooLongInvoiceCsv = () =>
  csv('long-invoice', [
    ['number', 'customer', 'issuedate', 'price', 'name'],
    ...range(LINES, (at) => ['LONG-1', 'client1', dayAt(0), 650, words(at, 20_000)]),
  ]);

/** `POST /invoices` answers 400. */
export const tooManyLinesBody = () =>
  invoice(
    'lines',
    range(LINES + 1, (at) => lineOf('x', at)),
  );
/** `POST /invoices` answers 400. */
export const badElementsBody = () => invoice('bad-elements', Array(99_990).fill('not a line'));
/** `POST /invoices` answers 400: every field of every line is wrong. */
export const badFieldsBody = () =>
  invoice(
    'bad-fields',
    Array(LINES).fill({ item: [], reference: 1, name: 1, quantity: 'x', unit: 1, price: 'x', tax: [] }),
  );
/** `POST /invoices` answers 400. */
export const unknownKeysBody = () => json('unknown-keys', Object.fromEntries(range(99_990, (at) => [`key${at}`, 1])));
