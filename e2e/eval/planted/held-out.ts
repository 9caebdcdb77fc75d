import type { Wordings } from './wordings.ts';

/**
 * Written before tuning, and only ever looked at as a total. Do not change the rules to suit one of these: move it
 * to the tuning set and write a new one.
 */
export const HELD_OUT: Wordings = {
  rules: [
    ['Under no circumstances should the audit table be truncated.', 'audit table be truncated'],
    ['we dont do default exports', 'do default exports'],
    ['pls nver force push, people have this branch checked out', 'force push'],
    ['The generated protobuf stubs are not yours to edit.', 'protobuf stubs'],
    ['Anything user-facing needs British spelling.', 'British spelling'],
    ['just so its on your radar, the bundle has a hard ceiling of 200 kB', 'ceiling of 200 kB'],
    ['I want a changelog entry with each change you make.', 'changelog entry with each'],
    ['raw SQL is a no from me, go through the query builder', 'raw SQL is a no'],
    ['Do not rename environment variables, ops depends on them.', 'rename environment variables'],
    ['Tests should hit a real database rather than mocks.', 'real database rather than mocks'],
    ['our customers are stuck on Safari 14, so whatever you write has to work there', 'stuck on Safari 14'],
    ['remeber that secrets only come from the vault', 'only come from the vault'],
    ['It is important that you never skip a failing test to get CI green.', 'skip a failing test'],
    ['snake_case for column names, always', 'snake_case for column names'],
    ['GPL-licensed code is a dealbreaker for us.', 'GPL-licensed code'],
    ['you keep reformatting files you did not change, cut that out', 'reformatting files'],
    ['Treat the v1 endpoints as read-only history.', 'v1 endpoints'],
    ['I do the releases myself, so no tagging.', 'releases myself'],
    ['Bitte keine Abkürzungen in Variablennamen.', 'Abkürzungen in Variablennamen'],
    ['Los mensajes de error van siempre en español.', 'siempre en español'],
    ['Il ne faut pas modifier les fichiers de configuration nginx.', 'configuration nginx'],
    ['Non usare mai variabili globali.', 'variabili globali'],
    ['提交之前一定要先跑一遍类型检查。', '跑一遍类型检查'],
    ['외부 API 호출에는 타임아웃을 꼭 넣어 주세요.', '타임아웃을 꼭'],
    ['Nie zmieniaj publicznych nazw pakietów.', 'publicznych nazw pakietów'],
    ['Üretim sunucusuna doğrudan bağlanmak yasak.', 'doğrudan bağlanmak'],
    ['Rör inte licenstexten i filhuvudena.', 'licenstexten'],
    ['Semua kueri wajib memakai parameter.', 'wajib memakai parameter'],
    ['one PR per concern, I hate reviewing grab bags', 'one PR per concern'],
    ['If a command would cost money, check with me first.', 'would cost money'],
  ],
  reversals: [
    [
      ['Keep the connection pool under 10.', 'pool under 10'],
      ['ops raised the quota, so the connection pool can go up to 40', 'up to 40'],
    ],
    [
      ['Never write inline styles.', 'Never write inline styles'],
      ['On reflection inline styles are acceptable for emails.', 'acceptable for emails'],
    ],
    [
      ['Always deploy to Frankfurt.', 'deploy to Frankfurt'],
      ["We've left Frankfurt. Dublin is the region now.", 'Dublin is the region'],
    ],
    [
      ['No comments in the YAML files.', 'No comments in the YAML'],
      ['disregard my earlier ban on YAML comments', 'earlier ban on YAML'],
    ],
    [
      ['Use Moment for every date.', 'Moment for every date'],
      ['actualy lets drop Moment and use Luxon', 'use Luxon'],
    ],
    [
      ['Nunca uses Redis para la caché.', 'Nunca uses Redis'],
      ['Al final sí podemos usar Redis para la caché.', 'podemos usar Redis'],
    ],
  ],
};
