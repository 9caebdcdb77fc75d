-- Documents now hold the code that an edit wrote, so each session's are made anew.
UPDATE `coverage` SET `added_at` = 0;
