-- A released migration is never edited: its checksum is in every database.
-- Times are milliseconds since 1970, days and weeks count from then, ids are Discord's.

CREATE TABLE games (
    id      INTEGER PRIMARY KEY,
    format  BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    server  BIGINT,
    owner   BIGINT NOT NULL,
    slot    TEXT,
    rules   TEXT NOT NULL,
    secret  TEXT,
    started BIGINT NOT NULL,
    due     BIGINT NOT NULL -- it does not expire before this
);
CREATE UNIQUE INDEX games_slot ON games (slot) WHERE slot IS NOT NULL;
CREATE INDEX games_owner ON games (owner);
CREATE INDEX games_due ON games (due);

CREATE TABLE moves (
    game        BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    seq         BIGINT NOT NULL,
    player      BIGINT,
    move        TEXT NOT NULL,
    interaction BIGINT UNIQUE,
    at          BIGINT NOT NULL,
    PRIMARY KEY (game, seq)
) WITHOUT ROWID;
CREATE INDEX moves_player ON moves (player) WHERE player IS NOT NULL;

CREATE TABLE results (
    player BIGINT NOT NULL,
    kind   TEXT NOT NULL,
    game   BIGINT NOT NULL,
    server BIGINT,
    day    BIGINT NOT NULL,
    tries  BIGINT NOT NULL,
    won    BIGINT NOT NULL,
    PRIMARY KEY (player, kind, game)
) WITHOUT ROWID;

-- Running totals, so that a leaderboard reads no results. Week 0 is all time.
CREATE TABLE standings (
    player BIGINT NOT NULL,
    week   BIGINT NOT NULL,
    server BIGINT NOT NULL,
    board  TEXT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (player, week, server, board)
) WITHOUT ROWID;
CREATE INDEX standings_rank ON standings (week, server, board, points DESC, player);

-- Contests whose board or result is still to be posted or edited.
CREATE TABLE contests (
    game      BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    message   BIGINT,
    shown     BIGINT NOT NULL DEFAULT 0, -- how many moves the board shows
    next_edit BIGINT NOT NULL DEFAULT 0,
    rewarded  BIGINT, -- whether the winner's role could be given, once that was tried
    announced BIGINT NOT NULL DEFAULT 0,
    due       BIGINT NOT NULL DEFAULT 0,
    lease     BIGINT NOT NULL DEFAULT 0  -- a process is at work on it until then
);

-- What /forget-me leaves: a hash that bars a second go at one game or one day.
CREATE TABLE markers (
    mark    BIGINT PRIMARY KEY,
    game    BIGINT REFERENCES games ON DELETE CASCADE,
    expires BIGINT
);
CREATE INDEX markers_game ON markers (game);
