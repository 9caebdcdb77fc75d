export const TYPED_LINE = '- Leave the billing webhooks alone.';

const pick = (object, keys) => Object.fromEntries(keys.map((key) => [key, object[key]]));

const SESSION = ['id', 'ref', 'agent', 'title', 'cwd', 'createdAt', 'updatedAt', 'parentId', 'messageCount'];
const HANDOFF = [
  'id',
  'status',
  'sourceId',
  'childId',
  'report',
  'target',
  'brief',
  'goal',
  'budget',
  'version',
  'editedLines',
];

/** Everything that a user has stored, as the API gives it back. */
export async function storedContents({ api }) {
  const sessions = [];
  for (const session of (await api('GET', '/sessions')).sessions) {
    const view = async (name) =>
      (await api('GET', `/sessions/${session.ref}/messages?limit=100&view=${name}`)).messages;
    sessions.push({
      ...pick(session, SESSION),
      history: await view('history'),
      live: (await view('live')).map(({ n }) => n),
    });
  }
  const handoffs = [];
  for (const { id } of (await api('GET', '/handoffs')).handoffs) {
    handoffs.push({
      ...pick(await api('GET', `/handoffs/${id}`), HANDOFF),
      ...(await api('GET', `/handoffs/${id}/versions`)),
    });
  }
  return { sessions, handoffs, settings: await api('GET', '/settings') };
}
