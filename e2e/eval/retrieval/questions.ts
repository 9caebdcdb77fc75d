/**
 * Model-labelled from the messages alone, before retrieval was tried on them. A session is named by the start of its
 * file's SHA-256, and the numbers are the messages that hold the answer.
 *
 * Every second question is held out: tune on the others, and look only at the held-out totals.
 */
export type Labelled = [question: string, answers: Record<string, number[]>];

export const ANSWERED: Labelled[] = [
  ['Why did all the shades of grey look identical in the VS Code terminal?', { cf732619: [317, 333, 335] }],
  ['What was wrong with the way truncated text handled line width?', { cf732619: [222, 224, 227, 247] }],
  ['Why did tool backgrounds keep their old colour after switching themes?', { cf732619: [276, 284] }],
  ['How does editing a theme file update the running app?', { cf732619: [523, 527, 566] }],
  ['What happens if the active theme file gets removed?', { cf732619: [531, 534] }],
  ['At what percentages does the context indicator in the footer change colour?', { cf732619: [460, 467] }],
  ['How do we stop a broken theme from crashing the app at startup?', { cf732619: [625, 632] }],
  ['Why did we stop using 256-colour palette numbers?', { cf732619: [317, 319, 328, 356] }],
  ['Where do the TUI tests get their shared themes from?', { cf732619: [75, 188] }],
  ['What really caused the rendering glitches in the theme picker?', { cf732619: [581] }],
  ['What are the steps for cutting a release of pi?', { cf732619: [713] }],
  ['Which tokens were introduced for the editor border at each reasoning level?', { cf732619: [215, 356] }],
  ['What did toolText get split into?', { cf732619: [664, 682] }],
  ['Why do links have two separate colours in markdown?', { cf732619: [424, 427] }],

  ['Which archive formats besides zip can the manifest tool look into?', { d378f3e4: [40, 49, 135, 188, 190] }],
  ['How does a damaged zip show up in the manifest?', { d378f3e4: [148, 188, 190] }],
  ['Why could the trailing slash branch never be covered by a test?', { d378f3e4: [118] }],
  ['What mistake was found in the gitignore file?', { d378f3e4: [13, 21] }],
  ['Why is there a commit with no changes in it?', { d378f3e4: [36, 190] }],

  ['Why did we get rid of the links between sessions on each page?', { b00616fb: [5] }],
  ['Why was the link to the combined transcript missing when a session had no messages?', { b00616fb: [126, 128] }],
  ['How did the session list disappear from the combined page?', { b00616fb: [155, 157] }],
  ['Which existing component replaced the duplicated navigation markup?', { b00616fb: [173, 174, 176, 185] }],

  ['Why did the submodule have to use HTTPS rather than SSH?', { b88e3e8c: [58, 63] }],
  ['How do we get Vercel to fetch submodules when it builds?', { b88e3e8c: [55, 57] }],
  ['Why did the tokenizer page load with no styles or scripts?', { b88e3e8c: [79, 82, 104, 109] }],
  ['Why did we abandon the base tag approach?', { b88e3e8c: [120, 145, 146] }],
  ['Can individual files be mounted from a git submodule?', { b88e3e8c: [2] }],
  ['How do old links to the tokenizer keep working after the move?', { b88e3e8c: [4, 49, 77, 144] }],

  ['Which build backend did we move to so that uv could install the tool?', { '3f24d77e': [36] }],
  ['What does the review extractor do when no pull request is given?', { '3f24d77e': [42, 122] }],
  ['How do I force uv to rebuild an installed tool?', { '3f24d77e': [122, 127] }],

  ['Which dev server did we pick for the old audio app?', { '9ec4c4a5': [28, 43] }],
  ['What replaced the deprecated ScriptProcessor?', { '9ec4c4a5': [47, 74, 92] }],
  ['How was microphone access brought up to date?', { '9ec4c4a5': [73] }],
  ['Why not just serve the site with Python?', { '9ec4c4a5': [26] }],

  ['What broke the browser tests after the big refactor?', { '67cb2f72': [26, 71] }],
  ['Why were sidechain messages missing their CSS class?', { '67cb2f72': [26, 71] }],
  ['What was the bug with adding a model in the tokenizer app?', { '8e6ca4c2': [3, 52] }],
  ['Did we consider running tokenization in a web worker?', { '8e6ca4c2': [53] }],
  ['Why did the teammates never respond to the second round of tasks?', { '4d4639c3': [40, 51] }],
  ['How were the branches of the three parallel agents brought together?', { '4d4639c3': [51] }],
  ['What did we use instead of the custom mock styles class?', { ae766bcc: [21, 50] }],
  ['Why did the row expansion test start failing after the lint fixes?', { ae766bcc: [23, 29] }],

  ['How long is the long break in the pomodoro app, and when does it come?', { '61932c7f': [24] }],
  ['What extra features were suggested for the pomodoro timer?', { '61932c7f': [18] }],
  ['Which pomodoro version has a single button for start, pause and resume?', { '682f46fb': [47], '61932c7f': [14] }],
  ['What went wrong with the progress bar calculation?', { '61932c7f': [26, 28] }],

  ['Why was the toolchain line removed from go.mod?', { b3d865af: [10, 25] }],
  ['Pydantic Field 的使用指南存在哪個檔案？', { b3d865af: [43] }],
  ['哪些地方還寫死了 Python 的版本？', { b3d865af: [25], '68734931': [28] }],
  ['Discord 機器人用了哪些技術？', { '9ea70d5a': [11] }],
  ['CLAUDE.md の Next.js のバージョンはどう変わった？', { bfc61a21: [17] }],

  ['Which Python versions does CI run against?', { a136c25c: [19, 41] }],
  ['Does the GitHub workflow trigger on every branch or just main?', { a136c25c: [20, 41] }],
  ['Why were pyright failures tolerated in the pipeline at first?', { a136c25c: [13, 15, 19] }],
  ['Why did while loops never finish in the Rust interpreter?', { '242eac25': [29] }],
  ['Which session wrote a Python interpreter in Rust?', { '242eac25': [1, 2, 13, 41] }],
  ['In which run did the sandbox refuse every attempt to write a file?', { c932059d: [23, 29, 34] }],
  ['Where did we add total token counts to the index page?', { '1c9bf5ee': [1, 2, 13, 33] }],
  ['How do the filters hide a whole row of the timeline?', { '3f41d3b1': [11, 30] }],
  ['Why was the sidechain header green when its items were orange?', { '3f41d3b1': [27, 30] }],
  ['How did we fix the token display for Chrome?', { b02a9347: [2, 15, 29] }],
  ['Are caches from older versions treated as compatible by default?', { '87d920a3': [18, 20, 26] }],
  ['Why is there a type ignore next to pytest.skip?', { '941af1e9': [16, 19, 22] }],
  [
    'How is the display name of a project chosen from its directories?',
    { '114aa203': [4, 12, 20], d729a14e: [2, 3, 7] },
  ],
  ['What breaks the tie between two equally deep paths?', { d729a14e: [2, 7] }],
  ['Which stack was the todo application built on?', { '8cce2fac': [16], bfc61a21: [17] }],
  ['Does the TUI still rebuild the HTML before opening a session?', { '4be69c9f': [1, 2, 18] }],
  ['Why was the agent name wrapping onto two lines in the chart?', { '02b13487': [8] }],
  ['How wide is the Y axis on the team dashboard now?', { '02b13487': [11] }],
  ['Which timestamp field do we read for cached sessions versus transcript entries?', { '944f8c86': [8, 16] }],
  ['Can Claude search the web in non-interactive mode?', { '5f8cce5f': [6], '2d4025fb': [13] }],
  ['What are the downsides of keeping dev docs apart from work notes?', { '71d73791': [13, 17] }],
  ['What spacing did we give collapsed details elements?', { '05e3870a': [2, 5, 7] }],
  ['Which lint rule was breaking the MDX build?', { '51b0b9bc': [1, 8] }],
  ['Where is that limerick about a programmer?', { '21021508': [7, 9] }],
  ['Which agent had no way to dispatch a subagent?', { '846199de': [17] }],
];

/** The sessions do not answer these. The later ones are about subjects that they do touch. */
export const UNANSWERED = [
  'Why did we drop Redis?',
  'How is the Kubernetes ingress configured?',
  'Which Postgres index fixed the slow invoice query?',
  'What retry policy do the Stripe webhooks use?',
  'How do we sign the Android release build?',
  'Where is the Terraform state kept?',
  'Why did the Kafka consumer fall behind?',
  'What did we decide about GraphQL pagination?',
  'How are password reset emails sent?',
  'Which learning rate worked best for fine-tuning?',
  'What caused the memory leak in the Swift image loader?',
  '為什麼付款服務會逾時？',
  'Does the pomodoro timer sync with Google Calendar?',
  'How does the manifest tool decrypt password-protected RAR archives?',
  'Which colour-blind palette did we add to the themes?',
  'How much does hosting the tokenizer on AWS Lambda cost?',
  'How did we add MIDI keyboard input to the audio app?',
  'Why did we move the CI from GitHub to Jenkins?',
  'How does garbage collection work in the Rust interpreter?',
  'Which database stores the todo items of logged-in customers?',
];

export const isHeldOut = (index: number): boolean => index % 2 === 1;
