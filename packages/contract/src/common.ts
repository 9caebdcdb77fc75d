import { z } from 'zod';

/** ISO 8601. */
export const Time = z.string();

export const ApiError = z.object({ error: z.object({ code: z.string(), message: z.string() }) });
export type ApiError = z.infer<typeof ApiError>;

export const Ok = z.object({ ok: z.literal(true) });

export const Placement = z.enum(['left', 'right', 'up', 'down', 'tab', 'window', 'replace']);
export type Placement = z.infer<typeof Placement>;

export const Writer = z.enum(['rules', 'model', 'self']);
export type Writer = z.infer<typeof Writer>;

/** `auto` is the best writer that can be had just now. */
export const WantedWriter = z.enum([...Writer.options, 'auto']);
export type WantedWriter = z.infer<typeof WantedWriter>;
