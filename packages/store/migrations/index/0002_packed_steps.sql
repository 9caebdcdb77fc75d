-- An older Baton would misread packed steps. With a new name for them, one that is still running fails instead.
ALTER TABLE `batches` RENAME COLUMN "steps" TO "packed_steps";
