import { Link } from '@tanstack/react-router';
import { CircleAlert, Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, buttonClass } from '../ui/button.tsx';
import { Empty } from '../ui/states.tsx';

export function ScreenFailure({ error }: { error: unknown }): ReactNode {
  return (
    <Empty title="This screen could not be shown" icon={CircleAlert}>
      <p>{error instanceof Error ? error.message : String(error)}</p>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Empty>
  );
}

export function NotFound(): ReactNode {
  return (
    <Empty title="There is no page at this address" icon={Compass}>
      <Link to="/" className={buttonClass()}>
        Go to Sessions
      </Link>
    </Empty>
  );
}
