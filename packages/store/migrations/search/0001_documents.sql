-- Contentless: the text is in index.db, and snippets are cut from there.
CREATE VIRTUAL TABLE `documents` USING fts5(text, content='', contentless_delete=1, tokenize='unicode61 remove_diacritics 2');
--> statement-breakpoint
-- Holds a whole batch in memory, and merges segments less eagerly than the default.
INSERT INTO `documents` (`documents`, `rank`) VALUES ('hashsize', 33554432), ('automerge', 16), ('crisismerge', 32);
