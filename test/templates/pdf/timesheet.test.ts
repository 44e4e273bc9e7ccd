import { expect, test } from 'vitest';
import { renderTimesheet } from '../../../templates/pdf/timesheet.ts';
import { french, sampleTimesheet } from '../../sample-documents.ts';
import { misplacedText, pagesOf, textOf } from './read-pdf.ts';

const service = (name: string, entries: { dayOfMonth: number; day: string }[]) => ({
  agreementNumber: 'AGR-00008',
  orderNumber: '',
  name,
  unit: 'day' as const,
  entries,
});

test('a month fits one page, with its calendar, its total and a place to sign', async () => {
  const rendered = await renderTimesheet(sampleTimesheet());
  const [text, ...more] = await pagesOf(rendered);
  expect(more).toEqual([]);
  expect(text).toContain('Month November 2026 Consultant Camille Exemple Time worked 19.5 days Status Approved');
  expect(text).toContain('Mon Tue Wed Thu Fri Sat Sun 1 Holiday 2 1 3 1');
  expect(text).toContain('10 1 11 Holiday 12 1 13 1 14 15 16 1');
  expect(text).toContain('29 30 0.5 Weekend or public holiday');
  expect(text).toContain('Architecture AGR-00007 PO-7781 19.5 Total 19.5 days');
  expect(text).toContain('For the customer Name, date and signature');
  expect(await misplacedText(rendered)).toEqual([]);
});

test('a day shared between services shows each one’s part, added exactly', async () => {
  const services = [
    service('Audit', [{ dayOfMonth: 2, day: '0.1' }]),
    service('Formation', [
      { dayOfMonth: 2, day: '0.2' },
      { dayOfMonth: 7, day: '1' },
    ]),
  ];
  const document = sampleTimesheet({ services, stationery: french, decimalMark: ',', approved: false });
  const text = await textOf(await renderTimesheet(document));
  expect(text).toContain('Compte rendu d’activité TS-00012');
  expect(text).toContain('En attente de validation');
  expect(text).toContain('2 0,3 A 0,1 · B 0,2 3 4 5 6 7 1 B 8');
  expect(text).toContain('A Audit AGR-00008 0,1 B Formation AGR-00008 1,2 Total 1,3 jour');
});

test('February of a leap year ends on the 29th, and a month may be empty', async () => {
  const text = await textOf(await renderTimesheet(sampleTimesheet({ month: '2028-02', services: [] })));
  expect(text).toContain('28 29 Weekend');
  expect(text).toContain('Total 0 days');
});

test('many services run on to further pages', async () => {
  const everyDay = Array.from({ length: 30 }, (_, index) => ({ dayOfMonth: index + 1, day: '0.03' }));
  const services = Array.from({ length: 30 }, (_, index) => service(`Task ${index + 1}.`, everyDay));
  const rendered = await renderTimesheet(sampleTimesheet({ services }));
  const pages = await pagesOf(rendered);
  expect(pages.join(' ')).toContain('AD Task 30. AGR-00008 0.9 Total 27 days');
  expect(pages.at(-1)).toContain('Date and signature');
  expect(await misplacedText(rendered)).toEqual([]);
});

test('hours and units stand beside the days, and are never added to them', async () => {
  const services = [
    service('Audit', [{ dayOfMonth: 2, day: '1' }]),
    { ...service('Overtime', [{ dayOfMonth: 2, day: '2.5' }]), unit: 'hour' as const },
    { ...service('On call', [{ dayOfMonth: 7, day: '2' }]), unit: 'unit' as const },
  ];
  const rendered = await renderTimesheet(sampleTimesheet({ services }));
  const text = await textOf(rendered);
  expect(text).toContain('2 1 A · B 2.5 h 3 4 5 6 7 2 u C 8');
  expect(text).toContain('B Overtime AGR-00008 2.5 h C On call AGR-00008 2 u Total 1 day 2.5 hours 2 units');
  expect(await misplacedText(rendered)).toEqual([]);
});
