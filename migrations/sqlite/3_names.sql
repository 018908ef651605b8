-- Display names, as last seen in each server. Server 0 stands for DMs.
CREATE TABLE names (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    name   TEXT NOT NULL,
    unsure BIGINT NOT NULL DEFAULT 0, -- 1 while it is being checked whether it still labels anything
    PRIMARY KEY (player, server)
) WITHOUT ROWID;
CREATE INDEX names_unsure ON names (player) WHERE unsure = 1;

-- Single values that all processes share.
CREATE TABLE counters (
    name  TEXT PRIMARY KEY,
    value BIGINT NOT NULL
);
INSERT INTO counters VALUES ('next-call', 0), ('health-checks', 0);

-- How many results of each sort a player has, so that /stats need not count them. The triggers
-- below count each result that is added or changed. /forget-me deletes from both tables.
CREATE TABLE tallies (
    player BIGINT NOT NULL,
    kind   TEXT NOT NULL,
    won    BIGINT NOT NULL,
    tries  BIGINT NOT NULL,
    games  BIGINT NOT NULL,
    PRIMARY KEY (player, kind, won, tries)
) WITHOUT ROWID;
INSERT INTO tallies
SELECT player, kind, won, tries, COUNT(*) FROM results GROUP BY player, kind, won, tries;
CREATE INDEX results_unfinished ON results (player, day) WHERE tries = 0;

CREATE TRIGGER tally_new AFTER INSERT ON results BEGIN
    INSERT INTO tallies VALUES (NEW.player, NEW.kind, NEW.won, NEW.tries, 1)
    ON CONFLICT (player, kind, won, tries) DO UPDATE SET games = tallies.games + 1;
END;

CREATE TRIGGER tally_changed AFTER UPDATE OF won, tries ON results BEGIN
    UPDATE tallies SET games = games - 1
    WHERE player = OLD.player AND kind = OLD.kind AND won = OLD.won AND tries = OLD.tries;
    INSERT INTO tallies VALUES (NEW.player, NEW.kind, NEW.won, NEW.tries, 1)
    ON CONFLICT (player, kind, won, tries) DO UPDATE SET games = tallies.games + 1;
END;
