export const AgreementStatus = { draft: 0, active: 1, closed: 2 } as const;
export type AgreementStatus = (typeof AgreementStatus)[keyof typeof AgreementStatus];

export const TimesheetStatus = { draft: 0, sent: 1, approved: 2 } as const;
export type TimesheetStatus = (typeof TimesheetStatus)[keyof typeof TimesheetStatus];

export const UserStatus = { pending: 0, active: 1, inactive: 2, deleted: 3 } as const;
export type UserStatus = (typeof UserStatus)[keyof typeof UserStatus];

/** Those who are with the firm, whether or not they have signed in yet. */
export const presentStatuses: readonly UserStatus[] = [UserStatus.pending, UserStatus.active];
