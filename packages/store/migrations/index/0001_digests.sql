CREATE TABLE `digests` (
	`session` integer PRIMARY KEY NOT NULL,
	`basis` text NOT NULL,
	`value` text NOT NULL
);
