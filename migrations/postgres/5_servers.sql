-- What a server's staff have set.
CREATE TABLE servers (
    server        BIGINT PRIMARY KEY,
    daily_channel BIGINT, -- where the daily post goes, if it is on
    daily_hour    BIGINT NOT NULL DEFAULT 0,
    daily_from    BIGINT NOT NULL DEFAULT 0, -- the first day that still has a post coming
    daily_posted  BIGINT NOT NULL DEFAULT 0, -- the day of the last post
    played        BIGINT NOT NULL DEFAULT 0  -- the last day on which anyone played there
);

CREATE TABLE bans (
    server BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (server, player)
);

-- On how many days in a row, up to `day`, someone has won the daily in a server.
CREATE TABLE streaks (
    server BIGINT PRIMARY KEY,
    day    BIGINT NOT NULL,
    days   BIGINT NOT NULL
);
CREATE INDEX streaks_day ON streaks (day);

-- The days of one run all stand equally far from their row's number.
INSERT INTO streaks
SELECT server, MAX(day), COUNT(*) FROM (
    SELECT server, day, day + ROW_NUMBER() OVER (PARTITION BY server ORDER BY day DESC) AS run,
           MAX(day) OVER (PARTITION BY server) AS newest
    FROM (SELECT DISTINCT server, day FROM results
          WHERE kind = 'daily' AND won = 1 AND server IS NOT NULL) AS won
) AS numbered WHERE run = newest + 1 GROUP BY server;

-- Who won what in a channel. It outlives the game.
CREATE TABLE prizes (
    game    BIGINT PRIMARY KEY,
    channel BIGINT NOT NULL,
    player  BIGINT NOT NULL,
    prize   TEXT,
    role    BIGINT,
    at      BIGINT NOT NULL
);
CREATE INDEX prizes_channel ON prizes (channel, at);
CREATE INDEX prizes_player ON prizes (player);
CREATE INDEX prizes_at ON prizes (at);

INSERT INTO prizes
SELECT id, channel, player, rules::json ->> 'prize', (rules::json ->> 'role')::bigint,
       (SELECT MAX(at) FROM moves WHERE game = id)
FROM results JOIN games ON id = game
WHERE kind = 'contest' AND won = 1 AND rules LIKE '{"game":"contest",%}' AND EXISTS (SELECT 1 FROM moves WHERE game = id);
UPDATE games SET due = (SELECT at + 7 * 86400000 FROM prizes WHERE game = id)
WHERE id IN (SELECT game FROM prizes);

-- Who holds a role as a prize, so that it can pass to another winner.
CREATE TABLE role_holders (
    role   BIGINT NOT NULL,
    scope  BIGINT NOT NULL, -- the one game that it passes within, or 0
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    given  BIGINT NOT NULL, -- 0 if they had it already
    turn   BIGINT NOT NULL, -- a later win has a higher one
    game   BIGINT REFERENCES games ON DELETE CASCADE, -- the scope, unless that is 0
    PRIMARY KEY (role, scope, player)
);
CREATE INDEX role_holders_player ON role_holders (player);
CREATE INDEX role_holders_game ON role_holders (game);

CREATE INDEX games_shared ON games (server) WHERE slot LIKE 'shared:%';
