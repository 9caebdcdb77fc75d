CREATE TABLE `batches` (
	`session` integer NOT NULL,
	`position` integer NOT NULL,
	`keys` blob NOT NULL,
	`steps` text NOT NULL,
	PRIMARY KEY(`session`, `position`)
);
--> statement-breakpoint
CREATE TABLE `forgotten_sessions` (
	`agent` text NOT NULL,
	`id` text NOT NULL,
	PRIMARY KEY(`agent`, `id`)
);
--> statement-breakpoint
CREATE TABLE `messages` (
	`id` integer PRIMARY KEY NOT NULL,
	`revised_in` integer,
	`mark` text,
	`body` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `messages_revised` ON `messages` (`id`,`revised_in`) WHERE revised_in is not null;--> statement-breakpoint
CREATE INDEX `messages_marked` ON `messages` (`id`,`mark`) WHERE mark is not null;--> statement-breakpoint
CREATE TABLE `readings` (
	`session` integer PRIMARY KEY NOT NULL,
	`batch_count` integer NOT NULL,
	`resolved_batches` integer,
	`history` text NOT NULL,
	`live` text NOT NULL,
	`meta` text NOT NULL,
	`skipped` text NOT NULL,
	`detail` text,
	`cursor` text,
	`tail` text
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`row_id` integer PRIMARY KEY NOT NULL,
	`agent` text NOT NULL,
	`id` text NOT NULL,
	`ref` text NOT NULL,
	`file` text NOT NULL,
	`added_at` integer NOT NULL,
	`stamp` text,
	`bytes` integer NOT NULL,
	`modified_at` integer NOT NULL,
	`revision` integer NOT NULL,
	`gone` integer NOT NULL,
	`shadowed` integer NOT NULL,
	`empty` integer NOT NULL,
	`renamed_title` text,
	`agent_title` text,
	`suggested_title` text,
	`fallback_title` text NOT NULL,
	`cwd` text,
	`project` text,
	`branch` text,
	`model` text,
	`effort` text,
	`context_tokens` integer,
	`context_window` integer,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`message_count` integer NOT NULL,
	`compactions` integer NOT NULL,
	`stop` text,
	`last_handoff_id` text,
	`warning` text,
	`problem` text,
	`parent_id` text,
	`parent_kind` text,
	`origin` integer,
	`copied_up_to` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sessions_source` ON `sessions` (`id`,`agent`,`file`);--> statement-breakpoint
CREATE INDEX `sessions_file` ON `sessions` (`file`);--> statement-breakpoint
CREATE INDEX `sessions_ref` ON `sessions` (`ref`);--> statement-breakpoint
CREATE INDEX `sessions_updated` ON `sessions` (`updated_at`);--> statement-breakpoint
CREATE INDEX `sessions_origin` ON `sessions` (`origin`);--> statement-breakpoint
CREATE INDEX `sessions_parent` ON `sessions` (`parent_id`) WHERE parent_id is not null;--> statement-breakpoint
CREATE INDEX `sessions_handoff` ON `sessions` (`last_handoff_id`) WHERE last_handoff_id is not null;--> statement-breakpoint
CREATE TABLE `touched_files` (
	`session` integer PRIMARY KEY NOT NULL,
	`paths` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `unreadable_files` (
	`file` text PRIMARY KEY NOT NULL,
	`reason` text NOT NULL
);
