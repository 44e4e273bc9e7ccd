/**
 * The records that a field or a part of a path names, as a table and a condition. What is not listed here names the
 * table that is spelled like it.
 */
const sources = {
  apipermissions: 'api_permissions',
  attachmentsToDelete: 'files',
  audit: 'audit_log',
  cancels: 'statement_lines',
  consultant: 'users',
  consultants: 'users',
  corrects: "bills where kind = 'bill'",
  purchaseCurrency: 'currencies',
  run: 'payment_runs',
  currencyId: 'currencies',
  customer: "contacts where kind = 'customer'",
  customers: "contacts where kind = 'customer'",
  customerCategory: "categories where type = 'credit'",
  customerTax: 'taxes',
  deposit: "invoices where kind = 'deposit'",
  emailtemplates: 'email_templates',
  feeCategory: "categories where type = 'debit'",
  fromAccount: 'accounts',
  idlanguage: 'languages',
  labelId: 'message_labels',
  labelUid: 'message_labels',
  labels: 'message_labels',
  paymentmethods: 'payment_methods',
  'payments/suppliers': "payments where kind = 'supplier'",
  'payments/vendors': "payments where kind = 'vendor'",
  expenses: "payments where kind = 'expense' and category_id in (select id from categories where type = 'debit')",
  'other-income': "payments where category_id in (select id from categories where type = 'credit')",
  providers: "contacts where kind <> 'customer'",
  roleUid: 'roles',
  servicesToDelete: 'services',
  supplier: "contacts where kind = 'supplier'",
  supplierCategory: "categories where type = 'debit'",
  supplierTax: 'taxes',
  template: 'email_templates',
  to: 'users',
  toAccount: 'accounts',
  tokens: "sessions where kind = 'api'",
  undo: 'transactions',
  user: "contacts where kind <> 'customer'",
};

const folders = ['inbox', 'sent', 'important', 'trash'].map((uid) => ({ isShared: true, keys: [uid] }));

function tableSpelledLike({ tables }, word) {
  const stem = word.replace(/[A-Z]|-(.)/g, (found, next) => `_${(next ?? found).toLowerCase()}`);
  const spellings = [stem, `${stem}s`, `${stem}es`, stem.replace(/y$/, 'ies')];
  return tables.find(({ name }) => spellings.includes(name))?.name;
}

/** An `id` is named by what it stands in: its list of lines, or the path. */
function wordFor({ route }, path) {
  const names = path.filter((part) => typeof part === 'string');
  if (names.at(-1) === 'items' && route.includes('/messages')) return 'messages';
  if (!['id', 'uid'].includes(names.at(-1))) return names.at(-1);
  return names.at(-2) ?? /^\w+ \/(.*?)\/\{/.exec(route)?.[1];
}

/** Every way to name each record that a slot can hold in a user's company: their own, and then the newest, first. */
export async function recordsFor(world, { company, user }, endpoint, { path, isFile }) {
  const word = isFile ? 'files' : wordFor(endpoint, path);
  if (word === 'folder') return folders;
  const source = sources[word] ?? tableSpelledLike(world, word);
  if (!source) throw new Error(`${endpoint.name} cannot be exercised: list what “${word}” names in records.ts`);
  const rows = await world.query(`select * from ${source} order by id desc`);
  const own = rows.filter((row) => (row.company_id ?? company) === company);
  if (own.length === 0) throw new Error(`${endpoint.name} cannot be exercised: the sample has no ${source}`);
  own.sort((one, other) => (other.user_id === user.id) - (one.user_id === user.id));
  const isShared = !('company_id' in own[0]);
  return own.map((row) => ({ isShared, keys: isFile ? [row.name] : [row.id, ...(row.uid ? [row.uid] : [])] }));
}
