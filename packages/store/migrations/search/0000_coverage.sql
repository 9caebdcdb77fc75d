CREATE TABLE `coverage` (
	`session` integer PRIMARY KEY NOT NULL,
	`added_at` integer NOT NULL,
	`revision` integer NOT NULL,
	`title` text NOT NULL,
	`runs` text NOT NULL,
	`complete` integer NOT NULL
);
