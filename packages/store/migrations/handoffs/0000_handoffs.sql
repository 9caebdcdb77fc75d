CREATE TABLE `draft_versions` (
	`handoff_id` text NOT NULL,
	`version` integer NOT NULL,
	`label` text NOT NULL,
	`saved_at` integer NOT NULL,
	`content` text NOT NULL,
	PRIMARY KEY(`handoff_id`, `version`),
	FOREIGN KEY (`handoff_id`) REFERENCES `handoffs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `drafts` (
	`handoff_id` text PRIMARY KEY NOT NULL,
	`content` text NOT NULL,
	FOREIGN KEY (`handoff_id`) REFERENCES `handoffs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `handoffs` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`status` text NOT NULL,
	`title` text NOT NULL,
	`source_agent` text NOT NULL,
	`source_id` text NOT NULL,
	`child_agent` text,
	`child_id` text,
	`at` integer,
	`version` integer DEFAULT 1 NOT NULL,
	`mode` text NOT NULL,
	`budget` integer NOT NULL,
	`max_tool_output` integer NOT NULL,
	`tokens` integer DEFAULT 0 NOT NULL,
	`writer` text DEFAULT 'rules' NOT NULL,
	`writer_note` text,
	`target` text NOT NULL,
	`agent_args` text NOT NULL,
	`environment` text NOT NULL,
	`origin` text,
	`waits` integer DEFAULT false NOT NULL,
	`review` integer DEFAULT false NOT NULL,
	`questions` text,
	`countdown` integer DEFAULT false NOT NULL,
	`staged` text,
	`runner_pid` integer,
	`error` text,
	`warnings` text NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`started_at` integer,
	`ended_at` integer,
	`reporter_pid` integer
);
--> statement-breakpoint
CREATE INDEX `handoffs_source` ON `handoffs` (`source_agent`,`source_id`);--> statement-breakpoint
CREATE INDEX `handoffs_child` ON `handoffs` (`child_agent`,`child_id`);--> statement-breakpoint
CREATE INDEX `handoffs_status` ON `handoffs` (`status`);--> statement-breakpoint
CREATE TABLE `jobs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`subject` text NOT NULL,
	`detail` text NOT NULL,
	`progress` text,
	`reserved_until` integer NOT NULL,
	`runner_pid` integer,
	`seen_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `jobs_subject` ON `jobs` (`kind`,`subject`);--> statement-breakpoint
CREATE TABLE `reports` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`handoff_id` text NOT NULL,
	`kind` text NOT NULL,
	`ending` text,
	`text` text NOT NULL,
	`created_at` integer NOT NULL,
	`delivered_at` integer,
	FOREIGN KEY (`handoff_id`) REFERENCES `handoffs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `reports_handoff` ON `reports` (`handoff_id`);--> statement-breakpoint
CREATE TABLE `settings` (
	`key` text PRIMARY KEY NOT NULL,
	`value` text
);
--> statement-breakpoint
CREATE TABLE `titles` (
	`agent` text NOT NULL,
	`session_id` text NOT NULL,
	`renamed` text,
	`generated` text,
	`generated_from` integer,
	`prefers_generated` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`agent`, `session_id`)
);
