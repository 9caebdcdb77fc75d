CREATE TABLE `marks` (
	`agent` text NOT NULL,
	`session_id` text NOT NULL,
	`name` text NOT NULL,
	`value` integer NOT NULL,
	PRIMARY KEY(`agent`, `session_id`, `name`)
);
--> statement-breakpoint
ALTER TABLE `handoffs` ADD `writer_fell_back` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `handoffs` ADD `taken` text;--> statement-breakpoint
ALTER TABLE `handoffs` ADD `earlier_forks` text;--> statement-breakpoint
ALTER TABLE `handoffs` ADD `tagged_warnings` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `handoffs` ADD `cut_short` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `handoffs` ADD `unlisted` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `reports` ADD `held_by` text;--> statement-breakpoint
UPDATE `handoffs` SET
	`writer_fell_back` = coalesce(`writer_note` LIKE 'Fell back to%', false),
	`tagged_warnings` = (SELECT json_group_array(json_object('kind', 'other', 'text', value)) FROM json_each(`warnings`));--> statement-breakpoint
-- A session that was written for the draft as it stands is still the one to open.
UPDATE `handoffs` SET `taken` = json_object('id', `id`, 'session', json_set(`staged` -> 'session', '$.writtenAt', `created_at`))
WHERE `status` IN ('draft', 'ready') AND `staged` ->> 'version' = `version` AND `staged` ->> 'session' IS NOT NULL;--> statement-breakpoint
UPDATE `handoffs` SET `status` = 'draft' WHERE `status` = 'ready' AND `error` IS NOT NULL;--> statement-breakpoint
-- Reports that are still owed become jobs.
INSERT INTO `jobs` (`kind`, `subject`, `detail`, `reserved_until`)
SELECT 'report', `id`, '{}', 0 FROM `handoffs`
WHERE `status` IN ('completed', 'interrupted', 'failed') AND `target` ->> 'reportBack' AND NOT EXISTS (
	SELECT 1 FROM `reports`
	WHERE `handoff_id` = `handoffs`.`id` AND `reports`.`kind` = 'report' AND `reports`.`created_at` >= `ended_at`);--> statement-breakpoint
ALTER TABLE `handoffs` DROP COLUMN `staged`;--> statement-breakpoint
ALTER TABLE `handoffs` DROP COLUMN `warnings`;--> statement-breakpoint
ALTER TABLE `handoffs` DROP COLUMN `reporter_pid`;
