-- An invite with a `member` gives that member a new password, and puts nobody on the team.
ALTER TABLE invites ADD COLUMN member INTEGER REFERENCES members (id) ON DELETE CASCADE;

-- Why the public address failed its latest check, if it did.
ALTER TABLE addresses ADD COLUMN public_fault TEXT;
