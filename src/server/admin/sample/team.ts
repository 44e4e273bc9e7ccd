import { fileExtensions } from '../../../api/areas/files.ts';
import type { Input } from '../../../api/index.ts';
import { dayIn } from '../../../domain/calendar.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import { sampleText } from '../../../i18n/admin/sample.ts';
import { sampleTeamText as words } from '../../../i18n/admin/sample-team.ts';
import type { Text } from '../../../i18n/text.ts';
import { storeUpload } from '../../files/upload.ts';
import { sendBack } from '../../work/timesheets/return.ts';
import { missions, recruits } from './cast.ts';
import type { Stage } from './stage.ts';
import { officeDays } from './year.ts';

const BILLER = 'bastien';

async function upload(stage: Stage, username: string, name: string, content: Text): Promise<string> {
  const file = { name: `${name}.txt`, bytes: Buffer.from(`${stage.t(content)}\n`) };
  return (await storeUpload(await stage.contextOn(stage.today, username), file, fileExtensions)).fileName;
}

async function contracts(stage: Stage): Promise<void> {
  const { today } = stage;
  for (const [id, supplier] of new Map(missions.map(({ consultant, supplier }) => [consultant, supplier])))
    if (supplier) await stage.call(today, 'users.update', { id, supplier });
  for (const [id] of recruits) await stage.call(today, 'users.update', { id, starts: dayIn(stage.monthAt(-1), 1) });
}

/** Each is on days that the timesheets left blank. */
async function absences(stage: Stage): Promise<void> {
  const { today } = stage;
  const [last, next] = [officeDays(stage.monthAt(-1)), officeDays(stage.monthAt(1))];
  const august =
    [...Array(12).keys()].map((back) => stage.monthAt(-back - 1)).find((month) => month.endsWith('-08')) ?? '';
  const taken = [
    { consultant: 'ines', type: 'leave', from: dayIn(august, 3), to: dayIn(august, 16) },
    { consultant: 'salome', type: 'rtt', from: last.at(-2) ?? '', to: last.at(-1) },
    { consultant: 'hugo', type: 'training', from: next[10] ?? '', to: next[14] },
  ] as const;
  for (const absence of taken) {
    const { id } = await stage.call(today, 'absences.create', absence, absence.consultant);
    await stage.call(today, 'absences.approve', { id }, BILLER);
  }
  await stage.call(today, 'absences.create', { type: 'leave', from: next[0] ?? '', to: next[4] }, 'leo');
}

/** One of each standing. The two to rebill are this month's, and so wait for its invoice. */
async function claims(stage: Stage): Promise<void> {
  const { today, t } = stage;
  const [mission] = await stage.call(today, 'agreements.serviceOptions', {
    customer: 'beffroi',
    consultant: 'ines',
    query: t(sampleText.projectManager),
  });
  const spent = async (username: string, what: Text, fields: Input<'claims.create'>): Promise<number> => {
    const attachment = await upload(stage, username, 'receipt', words.receipt({ what }));
    return (await stage.call(today, 'claims.create', { description: t(what), attachment, ...fields }, username)).id;
  };
  const rebilled = { agreement: mission?.agreement, rebill: true };
  const drive = { date: dayIn(stage.monthAt(-1), 18), description: t(words.drive), km: 120 };
  const { id: paid } = await stage.call(today, 'claims.create', drive, 'zoe');
  const train = await spent('ines', words.train, { amount: 200, ...rebilled });
  const lunch = await spent('ines', words.lunch, { amount: 55, vat: 5, ...rebilled });
  await spent('leo', words.parking, { amount: 12, vat: 2 });
  await stage.call(today, 'claims.submit', { id: lunch }, 'ines');
  for (const id of [paid, train]) await stage.call(today, 'claims.approve', { id }, BILLER);
  await stage.call(today, 'claims.pay', { id: paid }, BILLER);
}

/** A customer that signs its timesheets, and a timesheet of this month that went back. */
async function roundTrip(stage: Stage): Promise<void> {
  const { today } = stage;
  await stage.call(today, 'contacts.update', { id: 'beffroi', needsSignature: true });
  for (const { id, number } of (
    await stage.call(today, 'timesheets.list', { customer: 'beffroi', month: stage.monthAt(-1) })
  ).rows) {
    const attachment = await upload(stage, 'ines', `${number}-signed`, words.signedCopy({ number }));
    await stage.call(today, 'timesheets.sign', { id, attachment }, 'ines');
  }
  const month = stage.monthAt(0);
  const entries = [
    { service: stage.t(sampleText.designer), dayOfMonth: Number(officeDays(month)[0]?.slice(8)), day: 1 },
  ];
  const { id } = await stage.call(
    today,
    'timesheets.create',
    { customer: 'maple', month, status: TimesheetStatus.sent, entries },
    'victor',
  );
  // `timesheets.return` would also mail, in transactions of its own.
  const context = await stage.contextOn(today, BILLER);
  await sendBack(context, await context.store.get('timesheets', id), stage.t(words.wrongDay));
}

export async function playTeam(stage: Stage): Promise<void> {
  for (const play of [contracts, absences, claims, roundTrip]) await play(stage);
}
