import { expect, test } from 'vitest';
import { loadRouteMap } from '../../screens/route-map.tsx';
import { permissionOf } from '../../screens/shell/route.ts';
import { siteMap, webPermissions } from '../../src/api/site-map.ts';
import { loadAllResources } from '../../src/resources/index.ts';
import { emptyWorkspace, newWorkspace, openConsole } from '../support/console.ts';

const failure = /Error!|There was|There is no screen|may not open|cannot find|undefined|NaN|\[object/;

/** A list with one of its rows, and its three forms under each spelling of the record's path. */
function resource(list, spellings, key, content, { listed = content } = {}) {
  const forms = [list, ...spellings].flatMap((path) => [
    [`${path}/create`, /New [a-zA-Z]|Create /],
    [`${path}/${key}/update`, content],
    [`${path}/${key}/duplicate`, content],
  ]);
  return [[list, listed], ...forms];
}

async function routesOf({ call }) {
  const first = async (name, input = {}) => (await call(name, { sort_by: 'id', sort_dir: 'ASC', ...input })).rows[0];
  const contact = (roleName) => first('contacts.list', { roleName });
  const [customer, supplier, vendor] = await Promise.all(
    ['ROLE_CUSTOMER', 'ROLE_SUPPLIER', 'ROLE_VENDOR'].map(contact),
  );
  const [expense, supplierPayment, vendorPayment, transfer, item, permission, apiPermission] = await Promise.all(
    ['expenses', 'supplierPayments', 'vendorPayments', 'transfers', 'items', 'permissions', 'apiPermissions'].map(
      (area) => first(`${area}.list`),
    ),
  );
  const draft = await first('timesheets.list', { status: 1 });
  const [role, user] = [await call('roles.get', { id: 'ROLE_BILLER' }), await call('users.get', { id: 'leo' })];
  const [inbox] = await call('messages.folders', {});
  const [message] = (await call('messages.list', { folder: inbox.uid })).rows;
  const amount = ({ amount }) => String(Math.trunc(amount));
  return [
    ['/', 'Unpaid'],
    ['/index', 'Unpaid'],
    ['/me', 'claire@atelier-nord.example'],
    ['/me/preferences', 'Theme'],
    [`/message/${inbox.uid}`, message.subject.slice(0, 15)],
    [`/message/read/${message.uid}`, message.subject],
    ['/message/compose', 'Subject'],

    ...resource('/business/customers', [], customer.uid, 'Lumen SAS'),
    ...resource('/business/suppliers', [], supplier.uid, 'Okapi EURL'),
    ...resource('/business/vendors', [], vendor.uid, 'Bureaux du Nord'),
    ...resource('/business/agreements', [], 1, 'Lumen SAS'),
    ...resource('/business/currencies', ['/business/currency'], 2, 'US dollar'),
    ...resource('/business/categories', ['/business/category'], 1, 'Services'),
    ...resource('/business/taxes', ['/business/tax'], 1, 'VAT 20%'),
    ...resource('/business/payments', ['/business/payment'], 1, 'Bank transfer'),
    ...resource('/business/items', [], item.id, item.sku),
    ...resource('/banking/accounts', ['/banking/account'], 1, 'Main account'),
    ...resource('/banking/transfers', [], transfer.id, transfer.toAccount.label),
    ['/banking/transactions', /INV-000\d\d|Main account/],
    ['/banking/reconcile', /€[\d,]+\.\d\d/],
    ...resource('/timesheet', [], draft.id, 'Maple Sample'),
    ...resource('/payments/expenses', ['/payments/expense'], expense.id, amount(expense), { listed: /€[\d,]+\.\d\d/ }),
    ...resource(
      '/payments/suppliers',
      ['/payments/payments/suppliers'],
      supplierPayment.id,
      supplierPayment.user.label,
    ),
    ...resource('/payments/vendors', ['/payments/payments/vendors'], vendorPayment.id, vendorPayment.user.label),
    ...resource('/income/invoices', ['/income/invoice'], 42, 'Éole Énergies'),
    ['/income/invoice/42/view', 'Cloud architect'],
    ['/income/invoice/41/payment', 'INV-00041'],
    ...resource('/income/revenues', ['/income/revenue'], 1, /INV-000\d\d/),
    ['/income/credit-notes', 'CN-00001'],
    ['/month-end', 'To approve'],

    ['/reports', /Net sales/i],
    ['/reports/income', 'Services'],
    ['/reports/payment', 'Subcontracting'],
    ['/reports/profit', 'Profit'],
    ['/todo', 'Late invoices'],
    ['/reports/forecast', 'Lowest point'],
    ['/reports/forecast?week=1', 'INV-00032'],
    ...resource('/banking/plans', [], 1, 'Salaries'),
    ['/reports/aged', 'Éole Énergies'],
    ['/reports/vat', '20%'],
    ['/reports/vat-return', 'Sales and services'],
    ['/reports/des?month=2026-10', 'VAT number'],
    ['/reports/accruals', 'AGR-00001'],
    ['/income/other', 'Interest'],
    ['/settings/accounts', '411000'],
    ['/reports/margin', 'AGR-00001'],

    ['/settings/companyinfo', '12 rue des Exemples'],
    ['/settings/localization', 'Europe/Paris'],
    ['/settings/invoice', 'INV-'],
    ['/settings/agreement', 'AGR-'],
    ['/settings/timesheet', 'TS-'],
    ['/settings/contacts', /CUS-[\s\S]*SUP-[\s\S]*VEN-/],
    ['/settings/holidays', 'Ascension'],
    ['/settings/mail', 'file://'],
    ['/settings/platform', 'https://platform.example'],
    ['/journals', 'Export'],
    ['/platform', 'Cashed'],
    ['/settings/audit', 'claire'],
    ['/settings/emailtemplates', /invoice/i],
    ['/settings/emailtemplate', /invoice/i],
    ...resource('/settings/users', ['/settings/user'], user.uid, 'Petit'),
    ...resource('/settings/roles', ['/settings/role'], role.uid, 'Biller'),
    [`/settings/role/${role.uid}/update/permissions`, '/income/invoices'],
    [`/settings/role/${role.uid}/update/api-permissions`, /GET +\//],
    ...resource('/settings/permission', ['/settings/permissions'], permission.uid, permission.name),
    ...resource('/settings/apipermission', ['/settings/apipermissions'], apiPermission.uid, apiPermission.name, {
      listed: /GET +\/|\/\w+ +GET/,
    }),
    ...resource('/settings/languages', ['/settings/language'], 2, 'Français'),
    ...resource('/settings/companies', ['/settings/company'], 1, '12 rue des Exemples', {
      listed: 'atelier-nord.example',
    }),
  ];
}

test('every route of the sample company opens on its own content', async () => {
  const workspace = emptyWorkspace();
  await workspace.setUpSample({});
  const ui = await openConsole(workspace, { columns: 140, rows: 40 });
  for (const [route, content] of await routesOf(workspace.client)) {
    const screen = await ui.visit(route);
    expect.soft(screen, route).toMatch(content);
    expect.soft(screen, route).not.toMatch(failure);
  }
});

test('every place in the menu opens, and so does the new form of every resource', async () => {
  const ui = await openConsole(await newWorkspace());
  const forms = (await loadAllResources())
    .filter(({ fields }) => fields.length > 0)
    .map(({ route }) => `${route}/create`);
  for (const route of [...Object.values(siteMap).map(({ route }) => route), ...forms])
    expect.soft(await ui.visit(route), route).not.toMatch(failure);
});

test('every route follows a place in the site map', async () => {
  const { routes } = await loadRouteMap();
  expect(
    routes.map(permissionOf).filter((permission) => permission !== 'public' && permission !== 'signed-in'),
  ).toEqual(expect.arrayContaining(webPermissions().map(({ permission }) => permission)));
});

test.each([
  ['/login', 'Remember me'],
  ['/forget-password', /e-?mail/i],
  ['/reset-password/leo@atelier-nord.example/token/abc', /new password/i],
  ['/account/activation/abc/email/leo@atelier-nord.example', /password/i],
])('%s opens for someone who is not signed in', async (route, content) => {
  const workspace = await newWorkspace();
  await workspace.signOut();
  expect((await openConsole(workspace, { route })).screen()).toMatch(content);
});
