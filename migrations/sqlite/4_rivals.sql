-- Points are also kept by the day. A period is a week, 0 for all time, or a day made negative.
ALTER TABLE standings RENAME COLUMN week TO period;

-- The days' points so far, from the dailies and contests that are still stored.
INSERT INTO standings (player, period, server, board, points)
SELECT player, -day, server, board, SUM(points) FROM (
    SELECT r.player, r.day, counted.server, 'daily' AS board, 13 - r.tries AS points
    FROM (SELECT id AS game, server FROM games WHERE server IS NOT NULL
          UNION SELECT game, CAST(SUBSTR(move, 7) AS BIGINT) FROM moves WHERE move LIKE 'visit %'
    ) AS counted
    JOIN games ON games.id = counted.game
    JOIN results AS r ON r.player = games.owner AND r.kind = 'daily' AND r.game = games.id
    WHERE r.won = 1
    UNION ALL
    SELECT player, day, server, 'contests', 1 FROM results
    WHERE kind = 'contest' AND won = 1 AND server IS NOT NULL AND game IN (SELECT id FROM games)
) AS won GROUP BY player, day, server, board;

-- Running totals of how good a player's guesses were.
CREATE TABLE accuracies (
    player     BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    guesses    BIGINT NOT NULL,
    millionths BIGINT NOT NULL, -- their accuracies, added up
    PRIMARY KEY (player, kind)
) WITHOUT ROWID;

-- How often one player has beaten another. Player 0 is the bot.
CREATE TABLE rivalries (
    winner BIGINT NOT NULL,
    loser  BIGINT NOT NULL,
    kind   TEXT NOT NULL,
    wins   BIGINT NOT NULL,
    PRIMARY KEY (winner, loser, kind)
) WITHOUT ROWID;
CREATE INDEX rivalries_loser ON rivalries (loser);

-- Who won the games that a channel shared, for as long as those are stored.
CREATE TABLE channel_wins (
    game    BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    channel BIGINT NOT NULL,
    player  BIGINT NOT NULL,
    at      BIGINT NOT NULL
);
CREATE INDEX channel_wins_channel ON channel_wins (channel, at);
CREATE INDEX channel_wins_player ON channel_wins (player);

-- The messages that show a game's board with its buttons. All but the newest are to be retired.
CREATE TABLE boards (
    game          BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    message       BIGINT NOT NULL,
    bot_is_there  BIGINT NOT NULL, -- whether the bot's own token can edit it
    webhook       TEXT,            -- an interaction's way to edit it, which holds that one's token
    webhook_until BIGINT NOT NULL,
    PRIMARY KEY (game, message)
) WITHOUT ROWID;
CREATE INDEX boards_webhook ON boards (webhook_until) WHERE webhook IS NOT NULL;
