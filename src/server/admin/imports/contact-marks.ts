import { compact } from '../../../domain/identifiers.ts';
import { fold } from '../../../domain/plain-text.ts';

interface Marks {
  readonly company: string;
  readonly registration?: string | undefined;
  readonly email?: string | undefined;
  readonly username?: string | undefined;
}

/** A contact is recognised by two of its marks, so that it still is once one of them has been corrected. */
function pairsOf({ company, registration, email, username }: Marks): string[] {
  const name = `name ${fold(company)}`;
  const number = registration && `number ${compact(registration)}`;
  const address = email && `at ${fold(email)}`;
  const pairs =
    username === undefined
      ? [
          [name, number],
          [name, address],
          [number, address],
        ]
      : [
          [username, name],
          [username, number],
        ];
  return pairs.filter((pair) => pair.every(Boolean)).map((pair) => pair.join('\n'));
}

/** Which of the two other marks it has, as the bits of a number. */
function otherMarksOf({ registration, email }: Marks): number {
  return (registration ? 1 : 0) + (email ? 2 : 0);
}

function byNameWith(otherMarks: number, { company }: Marks): string {
  return `${otherMarks} ${fold(company)}`;
}

export function identitiesOfStored(contact: Marks): string[] {
  return [
    ...pairsOf(contact),
    ...pairsOf({ ...contact, username: undefined }),
    byNameWith(otherMarksOf(contact), contact),
  ];
}

/** The name is enough where a row and a contact have no other mark to compare. */
export function identitiesOfRow(row: Marks): string[] {
  const incomparable =
    row.username === undefined ? [0, 1, 2, 3].filter((marks) => (marks & otherMarksOf(row)) === 0) : [];
  return [...pairsOf(row), ...incomparable.map((marks) => byNameWith(marks, row))];
}

/** A SIREN or a SIRET, which no two firms share. */
export function legalNumberOf({ registration = '' }: Pick<Marks, 'registration'>): string | undefined {
  return /^\d{9}(\d{5})?$/.exec(compact(registration))?.[0];
}
