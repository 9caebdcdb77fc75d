/**
 * The wording that marks an instruction. Patterns match the output of `normalize`: lower case, no apostrophes, one
 * space between words, and a comma for each break between clauses. No language is complete here, which is why
 * the timeline also keeps what the user said in passing.
 */
const words = (spaced: string, unspaced?: string): RegExp =>
  new RegExp(` (?:${spaced.trim().replace(/\s*\n\s*/g, '|')}) ${unspaced ? `|${unspaced}` : ''}`);

/** The start of a clause, past the words that lead into one. */
const OPENING =
  '(?:^|,| (?:and|but|so|please|pls|plz|just|also|then|btw|that|to|you|we|u|lets|should|must|shall|will|remember))';
const opening = (spaced: string): RegExp => new RegExp(`${OPENING}${words(spaced).source}`);

export const CUES = {
  /** "Always" or "never" as an order, not as in "it always crashes". */
  absolute: opening(
    '(?:always|never)(?! (?:mind|happen|\\w+[^e]ed|saw|said|got|had|was|were|did|seen|thought|told|been|gets?|seems?) )',
  ),
  neverAbroad: words(
    `niemals|nie(?= \\S+en )|nunca|jamás|jamais|non \\S+ mai|nooit|aldrig|aldri|nigdy|nikdy|никогда|ніколи|asla|jangan pernah|không bao giờ|कभी|أبدا|ποτέ|älä koskaan`,
    '永远不|永遠不|一律|绝对不|絕對不|绝不|絕不|千万|严禁|禁止|务必|務必|絶対|必ず|決して|절대|반드시',
  ),
  /** In most languages the same word also starts a complaint, or means "still". */
  alwaysAbroad: words(
    'immer|stets|siempre|sempre|toujours|altijd|alltid|zawsze|vždy|всегда|завжди|daima|her zaman|selalu|luôn|हमेशा|دائما|πάντα|aina',
    '永远|永遠|始终|始終|常に|항상',
  ),
  /** It holds beyond the task in hand. */
  lasting: words(
    `from (?:now|here) on\\w*|(?:going|moving) forwards?|in (?:the )?future|henceforth|for the rest of|at all times|no exceptions?
    under (?:no|any) circumstances?|no matter what|whatever (?:you do|happens)|on no account|at (?:all|any) costs?|as a rule|(?:next|every|each) time you|whenever you|any ?time you
    (?:house|ground|golden) rules?|rule of thumb|by convention|non negotiable|off limits|out of bounds|hands off|(?:is|are|its|strictly) (?:forbidden|banned|not allowed)|an? no (?:go|no)
    (?:dont|not) ever|ever again|until i say|unless i (?:say|ask|tell)|without (?:asking|my|checking with|telling me)|(?:before|after) (?:every|each|any)|(?:i|already) told you|how many times
    ab (?:jetzt|sofort)|von (?:jetzt|nun) an|in zukunft|künftig|auf keinen fall|grundsätzlich|tabu|verboten|de ahora en adelante|a partir de (?:ahora|agora)|de agora em diante|bajo ningún|prohibido|proibido
    désormais|dorénavant|à partir de maintenant|en aucun cas|interdit|dora in poi|vietato|vanaf nu|voortaan|od teraz|впредь|отныне|ни в коем случае|запрещено|bundan sonra|mulai sekarang|từ giờ`,
    '以后|以後|今后|今後|从现在|從現在|これから|앞으로',
  ),
  /** It calls itself a rule, as in "Commit policy: …". Elsewhere these nouns are things to work on. */
  named: words(
    `(?<=(?:^|,) (?:(?!(?:the|an?|unique|key|css) )\\S+ ){0,2})(?:rules?|policy|convention|constraints?|requirement) ,(?= \\S)
    (?<=(?:^|,) (?:(?:and|but|just|oh) )?)(?:(?:an? )?(?:hard|general|standing|new|team)|one(?: more)?) (?:rules?|constraint|requirement) (?:\\S+ ){0,3},(?= \\S)
    convention is|(?:rule|policy) is (?:that|to|now|,)|(?:the|our|my|team|company) (?:rule|policy) is(?! (?:\\w+(?:ing|ed)|broken|not|wrong|too) )`,
  ),
  /** It covers more than one place. */
  broad: words(
    `everywhere|anywhere|throughout|for everything|at all|ever|anymore|by default|all (?:new|the|our|of)|any|every|anything|whenever|each|before (?:you )?(?:commit|push)\\w*
    only`,
    '所有|任何|全部|每次|すべて|全て|모든',
  ),
  prohibition: opening(
    `(?:dont|do not)(?! (?:worry|know|think|see|understand|get|care|mind|have|need|bother|like|remember|seem|really|even) )|avoid(?! (?:the|an?) )|refrain|(?:stop|quit) \\w+ing(?! (?:\\S+ ){0,4}(?:when|if|once|after) )|no more
    (?:stay|keep) (?:out|away|off|clear)|steer clear|leave (?:\\S+ ){1,6}(?:alone|untouched|as is|as it is|as they are|be)
    no (?!(?:no|i|it|its|that|thats|the|this|we|you|wait|need|problem|idea|luck|changes?|difference|effect|output|errors?|results?|response|worries|rush|good|way|thanks|dont|just|not|longer|such) )(?:(?!is |are |was |were |\\w+(?:ing|ed) )[^ ,]+ ){0,2}(?!\\w+[^e]ed )[^ ,]+(?= (?:,|$|please|allowed|anywhere|in|for|on|without|unless|to)(?: |$))|keine?[nm]?`,
  ),
  prohibitionAnywhere: words(
    `mustnt|(?:must|may|shall) (?:not|never)|should never(?! happen)|(?:is|are) not to be|(?:cant|cannot|should not|shouldnt) (?:be )?(?:touch|chang|modif|break|us)\\w*|(?:i|we) (?:dont|do not|never) want|nobody (?:\\w+ )?(?:touch|edit|chang|push)\\w*
    rather you didnt|(?:is|are) (?:frozen|read only)|(?:must|has to|have to|needs? to) (?:stay|remain)|keep (?:\\S+ ){1,5}(?:stable|unchanged|intact|compatible|untouched)|only (?:use|edit|touch|modify|change)|stays? (?:as|the same|untouched|unchanged|put|frozen)
    nicht (?:\\S+ )?(?:ändern|anfassen|verwenden|benutzen)|finger weg|no (?:uses|toques|cambies|modifiques|hagas|añadas|agregues|borres|subas)|não (?:use|mexa|altere|mude|faça|toque)
    (?<=^ |, )(?:ne \\S+ez? (?:pas|plus)|n\\S+ez? pas|ne pas|pas de)|non \\S+(?:are|ere|ire)|не \\S+(?:ай|яй|уй|айте|яйте|уйте)|нельзя|nie \\S+j|jangan|đừng|gebruik geen`,
    '不要|不能[改用动動删刪]|不许|不准|不可以|不得|请勿|請勿|别[用改动再把]|ないで|ないこと|するな|지 ?마',
  ),
  obligation: words(
    `must|(?:has|have|needs?) to (?:keep|go through)|(?:should|to) (?:always|only|stay|remain)|make sure|be sure to|remember to|dont forget|required|mandatory|(?:is|are) always
    muss|müssen|debes?|deben|tienes? que|doit|doivent|il faut|deve|devem|moet|musi|должны?|обязательно`,
    '必须|必須|一定要|只能|すること|해야',
  ),
  limit: words(
    '(?:cap|limit|keep) (?:\\S+ ){1,5}(?:at|to|under|below|within) \\d\\S*|(?:at most|no more than|no longer than|max|maximum(?: of)?) \\d\\S*',
  ),
  preference: opening(
    `(?:only )?use|stick (?:to|with)|(?:id? )?prefer|id rather|(?<=we )(?:only|dont|do not|write|keep|run)|i (?:hate|dislike|cant stand|dont like)|keep
    (?:answer|reply|respond|write) (?:\\S+ ){0,3}in|usa|utiliza|utilise|verwende|benutze|nutze|используй|bitte|por favor|escribe|écris|schreibe?|пиши`,
  ),
  contrast: words('not|instead of|rather than|over|never|statt|nicht|no|pas|вместо'),
  negation: words(
    'never|not|dont|no|avoid|stop|nie|niemals|nicht|kein\\w*|nunca|jamais|pas|não|не|никогда',
    '不|别|禁止|ない',
  ),
  /** How things are done here, told as a fact. */
  custom: words(
    `(?:in|for|on) (?:this|our) (?:repo|repository|project|codebase|team|house|shop)|around here|we (?:still |only |also )?(?:use|support|target|prefer|follow|write|keep)
    owns|owned by|(?:go|goes) through (?:me|him|her|them|review)`,
  ),
  /** "Every function gets a test." */
  generalisation: /^ (?:all|every|each|any) (?!(?:good|right|done|set|of|the|idea|ideas|time|tests (?:pass|fail)) )/,
  /** "Tabs, not spaces." */
  either: /^ (?:\S+ ){1,3}, not (?:\S+ ){1,3}(?:, )?$/,
  permission: opening('(?:ask|tell|check with) me (?:before|first)'),
  /** Said in passing, or with stress. */
  aside: words(
    `btw|by the way|fyi|ps|heads up|(?<!(?:the|an?) )(?:note|reminder)|nb|important|remember|(?:keep|bear) in mind|for the record|one more thing|one thing|oh and|just so you know|in general|generally|again ,
    übrigens|wichtig|por cierto|importante|au fait|кстати|важно`,
    '顺便|注意|记住|記住|重要|ちなみに|참고로',
  ),
  oneOff: words(
    `for now|right now|just now|yet|this time|this once|for the moment|today|for this (?:one|step|test|run)|this one|line \\d+|(?<=dont (?:\\S+ ){1,5}, )(?:look|check|investigate|just (?:explain|tell|show))|temporarily|never mind|nevermind
    erstmal|vorerst|por ahora|por enquanto|pour linstant|пока`,
    '暂时|暫時|这次|這次|先不|先别|とりあえず|今回|일단',
  ),
  /** It points at something that only the moment explains. */
  deictic: words(
    '(?:it|that|this|these|those|them)(?= (?:,|$|again|like|to|in|up|out|as|way))|(?<!we (?:\\S+ ){1,4})here|there',
  ),
  /** It starts by asking for a piece of work. */
  request:
    /^ (?:(?:ok|okay|now|next|then|also|and|please|pls|lets|so|alright|go|on|to|\S+ \d+|,) )*(?:add|fix|implement|create|build|write|make|update|change|remove|delete|rename|move|split|extract|refactor|port|run|try|check|look|show|read|open|explain|investigate|continue|finish|start|work|let|have|give|set|wire|hook|bump|revert|commit|push|deploy|review|test|document|part|step|task) /,
  /** An account of how things behave. */
  report: words(
    `(?<!we )still|seems?|looks like|happens|i (?:just )?(?:see|saw|get|got|tried|think|guess|noticed)|doesnt|isnt|didnt|wasnt|maybe|perhaps|why|crash(?:es|ed)|fails|(?:is|are) (?:broken|failing)
    (?:dont|do not) (?:even|work|pass|show|load)|stürzt|funktioniert|immer noch|falla|funciona|plante|marche|funziona|падает|работает`,
    '报错|報錯|崩溃|失败|为什么|為什麼|エラーにな|動かな|안 ?돼',
  ),
  revision: words(
    `actually|instead|after all|scratch that|scrap|(?<!i \\w+ |dont )forget (?:what|that|about|the|my)|never mind|nevermind|changed? (?:my mind|of plans?)|second thoughts?|take (?:that|it) back|i was wrong|correction|no longer|anymore
    (?:ignore|disregard|drop|lift\\w*) (?:what|that|my|the)|(?:fine|ok|okay|allowed) (?:now|to)|(?:is|are|its) (?:fine|ok|okay|allowed|fair game)|you (?:can|may)|feel free|go ahead and|switch\\w* (?:back )?to|(?:raise|lower) (?:it|that|the)|make (?:it|that) \\d\\S*|i said|earlier
    doch|stattdessen|vergiss|en realidad|mejor|olvida|ya no|na verdade|esquece|finalement|en fait|oublie|invece|на самом деле|вместо|забудь|теперь`,
    '改成|改为|改為|改用|其实|其實|算了|可以|やっぱり|やはり|代わりに|대신',
  ),
  /** It takes something back, and leaves what holds instead to the next sentence. */
  retraction: words(
    'scratch|scrap|forget|never mind|change of plans?|take (?:that|it) back|i was wrong|correction|ignore|disregard|my mind ,(?= $)|actually ,(?= $)|second thoughts? ,(?= $)',
  ),
  choice: words(
    '(?:lets|well|we will|i want to|we should) (?:go with|use|keep|stay|stick)|go with|(?:we|i|weve|ive) (?:decided|chose|picked|settled|agreed)|decision|(?:were|we are) going with',
  ),
  assent: words(
    `y|yes|yeah|yep|yup|ya|ok|okay|sure|do (?:it|that|both|all)|go (?:ahead|for it)|sounds good|lgtm|agreed|approved|correct|exactly|thats it|no|nope|nah|option \\w+|(?:the )?(?:first|second|third|latter|former)|both|[1-4a-d]
    ja|nein|sí|si|vale|dale|oui|non|sim|да|нет|давай`,
    '^ (?:好|可以|是的|对|對|はい|お願い|네|응)',
  ),
  /** The whole of a message that asks for nothing new. */
  pleasantry:
    /^ (?:(?:thanks?|thank you|thx|ty|a lot|so much|very|great|nice|cool|good|perfect|awesome|excellent|amazing|brilliant|lovely|well done|work|job|looks?|that|thats|it|ok|okay|please|continue|go on|keep going|carry on|proceed|resume|next|try again|retry|hi|hello|hey|done|works|danke|weiter|gracias|merci|спасибо|好的?|谢谢|謝謝|继续|繼續|続けて|ありがとう|,) )*$/,
  dispute:
    /^ (?:no|nope) , | (?:still|same (?:error|problem|issue|thing)|(?:doesnt|didnt|does not|did not|not) (?:work|help|fix|chang)\w*|(?:thats|is) (?:wrong|not it)|are you sure|i (?:undid|reverted)) /,
  /** The agent names a cause, a limit or a choice. This one matches its text as it is. */
  finding:
    /\b(?:because|caus(?:e[sd]?|ing)|(?:issue|problem|bug|reason|fix|catch|solution)s? (?:is|was|are|were)|turn(?:s|ed) out|instead|(?:I|we) found|must|requires?|needs? to be|(?:need|have) to .{1,40} (?:first|before)|only|never|no longer|unless|cannot|(?:does|did|is|was|wo|ca|do|are)(?: not|n't)|workaround|decided|chose|reverted|known)\b/i,
};
