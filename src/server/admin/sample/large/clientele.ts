import {
  addMonths,
  type Day,
  dayIn,
  dayOfMonthOf,
  monthOf,
  periodOf,
  workingDays,
} from '../../../../domain/calendar.ts';
import { isSirenOrSiret } from '../../../../domain/identifiers.ts';
import { AgreementStatus, TimesheetStatus } from '../../../../domain/statuses.ts';
import { sampleText } from '../../../../i18n/admin/sample.ts';
import type { Stage } from '../stage.ts';

export const MOST_CUSTOMERS = 2000;

const names = [
  'Azur',
  'Boréal',
  'Cèdre',
  'Delta',
  'Écume',
  'Faucon',
  'Granit',
  'Héliante',
  'Iris',
  'Jade',
  'Kaolin',
  'Lagune',
  'Mistral',
  'Nacre',
  'Opale',
  'Prisme',
  'Quartz',
  'Rivage',
  'Silex',
  'Zéphyr',
];
const trades = [
  'Assurances',
  'Conseil',
  'Énergie',
  'Industrie',
  'Logistique',
  'Médias',
  'Santé',
  'Systèmes',
  'Textile',
  'Transports',
];
const services = [
  sampleText.dataEngineer,
  sampleText.architect,
  sampleText.analyst,
  sampleText.projectManager,
  sampleText.designer,
];

export interface Client {
  readonly customerId: number;
  readonly agreementId: number;
  readonly serviceId: number;
}

export function sirenOf(index: number): string {
  const stem = `0009${String(index).padStart(4, '0')}`;
  return [...'0123456789'].map((digit) => stem + digit).find(isSirenOrSiret) ?? '';
}

/** A customer with one running agreement. */
export async function signClient(stage: Stage, index: number, start: Day): Promise<Client> {
  const series = Math.floor(index / (names.length * trades.length)) + 1;
  const company = `${names[index % names.length]} ${trades[Math.floor(index / names.length) % trades.length]} ${series}`;
  const username = `client${index + 1}`;
  const customer = await stage.call(start, 'contacts.create', {
    roleName: 'ROLE_CUSTOMER',
    username,
    company,
    firstname: 'Camille',
    lastname: 'Exemple',
    email: `compta@${username}.example`,
    address: `${(index % 200) + 1} rue des Exemples`,
    postalCode: '59000',
    city: 'Lille',
    country: 'FR',
    registration: sirenOf(index),
  });
  const salePrice = stage.between(45, 120) * 10;
  const service = {
    name: stage.t(services[index % services.length] ?? sampleText.analyst),
    quantity: 2000,
    salePrice,
    purchasePrice: salePrice - 150,
    customerTax: 1,
  };
  const end = periodOf(addMonths(monthOf(stage.today), 12)).end;
  const agreement = await stage.call(start, 'agreements.create', {
    customer: customer.id,
    customerCategory: 1,
    inHouse: true,
    start,
    end,
    status: AgreementStatus.active,
    services: [service],
  });
  return { customerId: customer.id, agreementId: agreement.id, serviceId: agreement.services[0]?.id ?? 0 };
}

/** Last month's timesheet for a client, approved and ready to bill. */
export async function workLastMonth(stage: Stage, client: Client, consultant: number): Promise<void> {
  const month = addMonths(monthOf(stage.today), -1);
  const entries = workingDays(month, new Set()).map((day) => ({
    service: client.serviceId,
    dayOfMonth: dayOfMonthOf(day),
    day: 1,
  }));
  await stage.call(dayIn(monthOf(stage.today), 1), 'timesheets.create', {
    customer: client.customerId,
    consultant,
    month,
    status: TimesheetStatus.approved,
    entries,
  });
}
