CREATE TABLE `secrets` (
	`session` integer NOT NULL,
	`value` text NOT NULL,
	`label` text NOT NULL,
	PRIMARY KEY(`session`, `value`)
);
--> statement-breakpoint
ALTER TABLE `readings` ADD `lost` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `sessions` ADD `reader_version` integer DEFAULT 1 NOT NULL;--> statement-breakpoint
-- An older Baton that is still running would store messages without learning their secrets. This stops it.
ALTER TABLE `readings` RENAME COLUMN "cursor" TO "source_cursor";
