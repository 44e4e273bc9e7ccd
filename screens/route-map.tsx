import type { ComponentType } from 'react';
import type { Resource } from '../src/resources/core/resource.ts';
import { loadAllResources } from '../src/resources/index.ts';
import type { Area, FormScreenProps, Override, Route, RouteMap } from './shell/route.ts';

const areas: readonly (() => Promise<Area>)[] = [
  () => import('./admin/audit/routes.ts'),
  () => import('./admin/companies/routes.ts'),
  () => import('./admin/imports/routes.ts'),
  () => import('./admin/recovery/routes.ts'),
  () => import('./admin/users/routes.ts'),
  () => import('./bank/routes.ts'),
  () => import('./books/dashboard/routes.ts'),
  () => import('./books/month/routes.ts'),
  () => import('./books/my-month/routes.ts'),
  () => import('./books/platform/routes.ts'),
  () => import('./books/reconciliation/routes.ts'),
  () => import('./books/reports/routes.ts'),
  () => import('./mail/mailbox/routes.ts'),
  () => import('./mail/settings/routes.ts'),
  () => import('./people/routes.ts'),
  () => import('./purchases/routes.ts'),
  () => import('./reference/routes.ts'),
  () => import('./sales/credit-notes/routes.ts'),
  () => import('./sales/customers/routes.ts'),
  () => import('./sales/invoices/routes.ts'),
  () => import('./work/agreements/routes.ts'),
  () => import('./work/timesheets/routes.ts'),
];

async function loadForm(override: Override | undefined): Promise<ComponentType<FormScreenProps>> {
  return override?.form ? override.form() : (await import('./kit/form/resource-form.tsx')).ResourceForm;
}

function formRoute(resource: Resource, mode: FormScreenProps['mode'], override: Override | undefined): Route {
  const ending = mode === 'create' ? '/create' : `/{id}/${mode}`;
  return {
    paths: [resource.route, ...(resource.recordRoutes ?? [])].map((base) => base + ending),
    parent: resource.route,
    load: async () => {
      const Form = await loadForm(override);
      return ({ params, query }) => <Form resource={resource} mode={mode} id={params.id} preset={query} />;
    },
  };
}

function pageRoute(resource: Resource): Route {
  return {
    paths: [resource.route, ...(resource.recordRoutes ?? [])].map((base) => `${base}/{id}/view`),
    parent: resource.route,
    load: async () => {
      const { RecordPage } = await import('./kit/page/record-page.tsx');
      return ({ params }) => <RecordPage resource={resource} id={params.id ?? ''} />;
    },
  };
}

function routesOf(resource: Resource, override: Override | undefined): Route[] {
  const list: Route = {
    paths: [resource.route],
    load: async () => {
      const { ResourceList } = await import('./kit/list/resource-list.tsx');
      return ({ query }) => <ResourceList resource={resource} preset={query} />;
    },
  };
  const modes = resource.fields.length > 0 ? (['create', 'update', 'duplicate'] as const) : [];
  return [
    list,
    ...(resource.page ? [pageRoute(resource)] : []),
    ...modes.map((mode) => formRoute(resource, mode, override)),
  ];
}

/** One area may give a resource its form, and another its keys. */
function merged(overrides: readonly Override[]): Override[] {
  const byNoun = new Map<string, Override>();
  for (const override of overrides) byNoun.set(override.noun, { ...byNoun.get(override.noun), ...override });
  return [...byNoun.values()];
}

/** The areas' own routes, which win, then those that each resource gets by itself. No screen is loaded yet. */
export async function loadRouteMap(): Promise<RouteMap> {
  const [loaded, resources] = await Promise.all([Promise.all(areas.map((load) => load())), loadAllResources()]);
  const overrides = merged(loaded.flatMap((area) => area.overrides ?? []));
  const overrideOf = (resource: Resource): Override | undefined => overrides.find(({ noun }) => noun === resource.noun);
  const generated = resources.flatMap((resource) => routesOf(resource, overrideOf(resource)));
  return {
    routes: [...loaded.flatMap((area) => area.routes ?? []), ...generated],
    overrides,
    resources,
    formOf: (resource) => loadForm(overrideOf(resource)),
    firstRun: async () => (await import('./people/sign-in/first-run.tsx')).FirstRun,
    login: async () => (await import('./people/sign-in/login.tsx')).Login,
    signInAgain: async () => (await import('./people/sign-in/sign-in-again.ts')).askPasswordAgain,
  };
}
