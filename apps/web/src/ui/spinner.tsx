import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';

export const Spinner = (): ReactNode => <LoaderCircle size={14} className="shrink-0 motion-safe:animate-spin" />;
