import type { Route } from '../../shell/route.ts';

export const routes: readonly Route[] = [
  {
    paths: ['/forget-password'],
    isPublic: true,
    parent: '/login',
    load: async () => (await import('./forgot-password.tsx')).ForgotPassword,
  },
  {
    paths: ['/reset-password/{email}/token/{token}'],
    isPublic: true,
    parent: '/login',
    load: async () => (await import('./choose-password.tsx')).ResetPassword,
  },
  {
    paths: ['/account/activation/{token}/email/{email}'],
    isPublic: true,
    parent: '/login',
    load: async () => (await import('./choose-password.tsx')).Activation,
  },
];
