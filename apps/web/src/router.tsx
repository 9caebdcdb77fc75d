import { createRootRoute, createRoute, createRouter, lazyRouteComponent, type Router } from '@tanstack/react-router';
import { untilOnline } from './api/live.ts';
import { parseProjectsSearch } from './projects/search-params.ts';
import { parseSessionSearch } from './session/search-params.ts';
import { parseSessionsSearch } from './sessions/search-params.ts';
import { Gate } from './shell/gate.tsx';
import { NotFound, ScreenFailure } from './shell/screen-failure.tsx';
import { Loading } from './ui/states.tsx';

/** A screen whose script fails to load reloads the page, which with the server gone would lose what was typed. */
function whenOnline<Module>(load: () => Promise<Module>): () => Promise<Module> {
  return () => untilOnline().then(load);
}

const root = createRootRoute({ component: Gate });
const getParentRoute = (): typeof root => root;

const routeTree = root.addChildren([
  createRoute({
    getParentRoute,
    path: '/',
    validateSearch: parseSessionsSearch,
    component: lazyRouteComponent(
      whenOnline(() => import('./sessions/sessions-screen.tsx')),
      'SessionsScreen',
    ),
  }),
  createRoute({
    getParentRoute,
    path: '/sessions/$ref',
    validateSearch: parseSessionSearch,
    component: lazyRouteComponent(
      whenOnline(() => import('./session/session-screen.tsx')),
      'SessionScreen',
    ),
  }),
  createRoute({
    getParentRoute,
    path: '/projects',
    validateSearch: parseProjectsSearch,
    component: lazyRouteComponent(
      whenOnline(() => import('./projects/projects-screen.tsx')),
      'ProjectsScreen',
    ),
  }),
  createRoute({
    getParentRoute,
    path: '/handoffs',
    component: lazyRouteComponent(
      whenOnline(() => import('./handoffs/handoffs-screen.tsx')),
      'HandoffsScreen',
    ),
  }),
  createRoute({
    getParentRoute,
    path: '/handoffs/$id',
    component: lazyRouteComponent(
      whenOnline(() => import('./review/review-screen.tsx')),
      'ReviewScreen',
    ),
  }),
  createRoute({
    getParentRoute,
    path: '/settings',
    component: lazyRouteComponent(
      whenOnline(() => import('./settings/settings-screen.tsx')),
      'SettingsScreen',
    ),
  }),
]);

type AppRouter = Router<typeof routeTree>;

export function createAppRouter(): AppRouter {
  return createRouter({
    routeTree,
    // The default reads values as JSON, which would turn a search for `1.10` into 1.1 and drop a phrase's quotes.
    parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
    stringifySearch: (search) => {
      const entries = Object.entries(search).filter(([, value]) => value !== undefined && value !== '');
      return entries.length > 0 ? `?${new URLSearchParams(entries)}` : '';
    },
    defaultPreload: 'intent',
    defaultPendingComponent: () => <Loading />,
    defaultErrorComponent: ScreenFailure,
    defaultNotFoundComponent: NotFound,
  });
}

declare module '@tanstack/react-router' {
  interface Register {
    router: AppRouter;
  }
}
