/** What a child may call without asking the user: everything but `session_handoff`, which starts programs. */
export const CHILD_TOOLS = ['session_search', 'session_ask', 'session_read', 'handoff_report', 'handoff_result'];
