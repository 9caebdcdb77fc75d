import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api/query-client.ts';
import { adoptToken } from './api/token.ts';
import { createAppRouter } from './router.tsx';
import './styles.css';

adoptToken();
// Pasting the address with a token into an open tab changes only the fragment, which loads nothing.
window.addEventListener('hashchange', () => adoptToken() && location.reload());

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={createAppRouter()} />
    </QueryClientProvider>
  </StrictMode>,
);
