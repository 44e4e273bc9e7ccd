import type { Route } from '../../shell/route.ts';

export const routes: readonly Route[] = [
  {
    paths: ['/forget-password'],
    permission: 'public',
    parent: '/login',
    load: async () => (await import('./forgot-password.tsx')).ForgotPassword,
  },
  {
    paths: ['/reset-password/{email}/token/{token}'],
    permission: 'public',
    parent: '/login',
    load: async () => (await import('./choose-password.tsx')).ResetPassword,
  },
  {
    paths: ['/account/activation/{token}/email/{email}'],
    permission: 'public',
    parent: '/login',
    load: async () => (await import('./choose-password.tsx')).Activation,
  },
];
