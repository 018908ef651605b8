-- Each is one of Discord's locale codes.
ALTER TABLE games ADD COLUMN locale TEXT;         -- with none, it is in English
ALTER TABLE servers ADD COLUMN locale TEXT;       -- the one that its staff chose
ALTER TABLE servers ADD COLUMN daily_locale TEXT; -- for its daily post, while they have chosen none
