-- Earlier releases added a job for each event. Now the tables say how things should be in Discord,
-- and there is one job for each channel, each role and each game with a timer.

-- Part 1: the new tables and columns.

-- `by_staff` is 1 for a game that a server's staff run. Such a game does not expire while it runs.
-- `listens` is 1 for a game that takes guesses from the chat.
ALTER TABLE games ADD COLUMN by_staff BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN listens BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_listening ON games (id) WHERE listens = 1 AND slot IS NOT NULL;

-- `kind` is 'reply', 'posted' or 'copy'. `shown` is the number of moves that the message shows, or
-- NULL if later moves need not be watched. `marks` counts the reasons for an edit since the last
-- edit. `check_at` is the time of the next check that the message still exists.
ALTER TABLE boards ADD COLUMN channel BIGINT NOT NULL DEFAULT 0;
ALTER TABLE boards ADD COLUMN kind TEXT NOT NULL DEFAULT 'reply';
ALTER TABLE boards ADD COLUMN locale TEXT;
ALTER TABLE boards ADD COLUMN shown BIGINT;
ALTER TABLE boards ADD COLUMN marks BIGINT NOT NULL DEFAULT 0;
ALTER TABLE boards ADD COLUMN not_before BIGINT NOT NULL DEFAULT 0;
ALTER TABLE boards ADD COLUMN check_at BIGINT;
UPDATE boards SET channel = (SELECT channel FROM games WHERE id = game);
CREATE INDEX boards_watched ON boards (channel) WHERE marks > 0 OR shown IS NOT NULL;

-- The messages that Hilo has to post for a game, or has posted.
CREATE TABLE posts (
    game         BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    kind         TEXT NOT NULL,
    number       BIGINT NOT NULL, -- tells apart several posts of one kind
    channel      BIGINT NOT NULL,
    added        BIGINT NOT NULL,
    not_before   BIGINT NOT NULL DEFAULT 0,
    may_skip     BIGINT NOT NULL DEFAULT 0, -- 1 if a newer post replaces it after an outage
    role_outcome TEXT,   -- what the post says about a prize role
    tried_at     BIGINT, -- the first try that may have reached Discord
    message      BIGINT, -- NULL until it is posted
    posted_at    BIGINT,
    PRIMARY KEY (game, kind, number)
) WITHOUT ROWID;
CREATE INDEX posts_unsent ON posts (channel) WHERE message IS NULL;

-- What Discord has refused to let the bot do in a channel.
CREATE TABLE denials (
    channel     BIGINT NOT NULL,
    ability     TEXT NOT NULL,
    since       BIGINT NOT NULL, -- the first refusal
    latest      BIGINT NOT NULL, -- the latest refusal
    retry_at    BIGINT,          -- NULL if the permission seems to be back
    was_retried BIGINT NOT NULL DEFAULT 0, -- 1 if an interaction has caused a retry
    PRIMARY KEY (channel, ability)
) WITHOUT ROWID;
CREATE INDEX denials_latest ON denials (latest);

-- The roles that have been won and are still to be given. `scope` and `turn` are as in
-- `role_holders`. `player` and `host` become NULL after /forget-me.
CREATE TABLE role_grants (
    game           BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    turn           BIGINT NOT NULL,
    role           BIGINT NOT NULL,
    scope          BIGINT NOT NULL,
    server         BIGINT NOT NULL,
    channel        BIGINT NOT NULL,
    player         BIGINT,
    host           BIGINT,
    former_unknown BIGINT NOT NULL DEFAULT 0, -- 1 if it replaces a winner who has no record
    PRIMARY KEY (game, turn)
) WITHOUT ROWID;
CREATE INDEX role_grants_role ON role_grants (role);

ALTER TABLE role_holders ADD COLUMN must_remove BIGINT NOT NULL DEFAULT 0;

-- When each of a server's leaderboards was last emptied.
CREATE TABLE resets (
    server BIGINT NOT NULL,
    board  TEXT NOT NULL,
    at     BIGINT NOT NULL,
    PRIMARY KEY (server, board)
) WITHOUT ROWID;

-- Part 2: what the pending jobs still had to do.

-- Each pending job of a game, with the values from its JSON as columns.
CREATE TABLE old_jobs AS
SELECT kind, game, channel, server, owner, started, progress, failures,
       CASE WHEN slot IS NULL THEN 0 ELSE 1 END AS is_running,
       CASE WHEN json_valid(progress) THEN progress ->> '$.message' END AS board,
       CASE WHEN json_valid(progress) THEN progress ->> '$.brought' END AS brought,
       CASE WHEN json_valid(progress) THEN progress ->> '$.seal' END AS seal,
       CASE WHEN json_valid(progress) THEN progress ->> '$.role' END AS role_outcome,
       CASE WHEN json_valid(rules) THEN rules ->> '$.role' END AS role,
       CASE WHEN progress LIKE '%"posting":true%' THEN 1 ELSE 0 END AS posting,
       CASE WHEN progress LIKE '%"promised":true%' THEN 1 ELSE 0 END AS promised,
       CASE WHEN progress LIKE '%"announced":true%' THEN 1 ELSE 0 END AS announced,
       COALESCE((SELECT MAX(at) FROM moves WHERE game = games.id AND move <> 'forfeit'), started)
           AS last_move,
       COALESCE((SELECT MAX(CAST(SUBSTR(move, 8) AS BIGINT)) FROM moves
                 WHERE game = games.id AND move LIKE 'reroll %'), 0) AS place
FROM jobs JOIN games ON games.id = jobs.game
WHERE kind <> 'duel-expiry'
  AND typeof(games.channel) = 'integer' AND typeof(games.started) = 'integer';

-- A damaged value counts as missing, as it did in earlier releases.
UPDATE old_jobs SET board = NULL WHERE typeof(board) <> 'integer';
UPDATE old_jobs SET seal = NULL WHERE typeof(seal) <> 'integer';
UPDATE old_jobs SET role = NULL WHERE typeof(role) <> 'integer';
UPDATE old_jobs SET role_outcome = NULL
WHERE role_outcome NOT IN ('given', 'former-unknown', 'host-may-not', 'host-unknown', 'bot-may-not',
                           'needs-two-factor', 'role-deleted', 'winner-left', 'refused');

-- A refused post also left `posting` set. If Discord has refused the boards of many rounds, the
-- boards of the finished rounds must not all be posted now.
UPDATE old_jobs SET posting = 0 WHERE kind = 'rounds-board' AND is_running = 0 AND failures > 0;

UPDATE games SET by_staff = 1
WHERE id IN (SELECT game FROM old_jobs WHERE kind LIKE 'contest-%' OR kind LIKE 'rounds-%');
UPDATE games SET listens = 1 WHERE id IN (SELECT game FROM old_jobs WHERE kind = 'rounds-board');

-- Boards that exist are edited once.
UPDATE boards SET marks = 1 WHERE game IN (SELECT game FROM old_jobs WHERE kind = 'last-board');
INSERT INTO boards (game, message, bot_is_there, webhook_until, channel, kind, marks)
SELECT game, board, 1, 0, channel, 'posted', 1 FROM old_jobs
WHERE kind IN ('contest-board', 'rounds-board') AND board IS NOT NULL;

-- Boards that are missing, were being posted, or were to be posted again at the bottom. A round
-- gets its board only when it opens.
INSERT INTO posts (game, kind, number, channel, added, not_before, tried_at)
SELECT game, 'board', COALESCE(board, 0), channel, last_move,
       COALESCE((SELECT MAX(CAST(SUBSTR(move, 6) AS BIGINT)) FROM moves
                 WHERE game = old_jobs.game AND move LIKE 'open %'), 0),
       CASE WHEN posting = 1 THEN last_move END
FROM old_jobs
WHERE (kind = 'contest-board' OR (kind = 'rounds-board'
       AND EXISTS (SELECT 1 FROM moves WHERE game = old_jobs.game AND move LIKE 'open %')))
  AND (board IS NULL OR posting = 1 OR COALESCE(brought, 0) <
       (SELECT COUNT(*) FROM moves WHERE game = old_jobs.game AND move = 'bring'));

-- The hash of a contest's secret, whether it is posted or not.
INSERT INTO posts (game, kind, number, channel, added, message)
SELECT game, 'proof', 0, channel, started, seal FROM old_jobs
WHERE kind = 'contest-result' AND (seal IS NOT NULL OR is_running = 1);

-- Results that are not posted yet. A contest's result waits two seconds for its role.
INSERT INTO posts (game, kind, number, channel, added, not_before, role_outcome, tried_at)
SELECT game, 'result', place, channel, last_move,
       CASE WHEN role_outcome IS NULL THEN last_move + 2000 ELSE 0 END, role_outcome,
       CASE WHEN promised = 1 THEN last_move END
FROM old_jobs WHERE kind = 'contest-result' AND is_running = 0 AND announced = 0;
INSERT INTO posts (game, kind, number, channel, added, may_skip)
SELECT game, 'result', 0, channel, last_move, 1 FROM old_jobs
WHERE kind = 'rounds-result' AND COALESCE(progress, '') <> 'true';

-- A result may have promised a role, and the channel has not been told yet that giving it failed.
INSERT INTO posts (game, kind, number, channel, added, role_outcome)
SELECT game, 'role-warning', place, channel, last_move, role_outcome FROM old_jobs
WHERE kind = 'contest-result' AND promised = 1 AND role_outcome NOT IN ('given', 'former-unknown');

-- Roles that are not given yet. A negative id stands for a user who has run /forget-me.
INSERT INTO role_grants (game, turn, role, scope, server, channel, player, host)
SELECT old_jobs.game, place, prizes.role, old_jobs.game, server, old_jobs.channel, player,
       COALESCE((SELECT player FROM moves
                 WHERE game = old_jobs.game AND move = 'reroll ' || place), owner)
FROM old_jobs JOIN prizes ON prizes.game = old_jobs.game
WHERE kind = 'contest-result' AND role_outcome IS NULL AND prizes.role IS NOT NULL
  AND server IS NOT NULL;
INSERT INTO role_grants (game, turn, role, scope, server, channel, player, host)
SELECT game, last_move, role, 0, server, channel,
       (SELECT MAX(player) FROM results
        WHERE player IN (SELECT player FROM moves WHERE game = old_jobs.game)
          AND kind = 'rounds' AND game = old_jobs.game),
       owner
FROM old_jobs WHERE kind = 'rounds-role' AND role IS NOT NULL AND server IS NOT NULL;
UPDATE role_grants SET player = NULL WHERE player < 0;
UPDATE role_grants SET host = NULL WHERE host < 0;
UPDATE role_grants SET former_unknown = 1
WHERE scope <> 0 AND turn > 0 AND (role, scope) NOT IN (SELECT role, scope FROM role_holders);

-- A round's winner was banned while the role was being given, and the role is not taken back yet.
UPDATE role_holders SET must_remove = 1
WHERE scope = 0 AND (server, player) IN (SELECT server, player FROM bans)
  AND (role, player) IN (SELECT role, player FROM role_grants WHERE scope = 0);

-- A member who has won the same role in rounds and in a contest keeps it when the rounds go on.
UPDATE role_holders SET given = 1 WHERE scope <> 0 AND (role, player) IN
    (SELECT role, player FROM role_holders WHERE scope = 0 AND given = 1);
UPDATE role_holders SET given = 0 WHERE scope = 0 AND (role, player) IN
    (SELECT role, player FROM role_holders WHERE scope <> 0);

-- Part 3: the new jobs.

-- These two kinds of job stay as they are.
CREATE TABLE kept_jobs AS
SELECT kind, subject, server, channel, game, 2 AS priority, jobs.due
FROM jobs JOIN games ON games.id = jobs.game WHERE kind = 'duel-expiry'
UNION ALL
SELECT kind, subject, server, daily_channel, NULL, 3, due
FROM jobs JOIN servers ON server = subject WHERE kind = 'daily-post';

DROP TABLE jobs;

-- The column `game` becomes `of_game` on purpose. A process of an earlier release that is still
-- running can then no longer delete games. It would take running rounds for expired games.
-- With STRICT, SQLite refuses a value of the wrong type, which could hide a job from the runner.
CREATE TABLE jobs (
    kind     TEXT NOT NULL,
    subject  INTEGER NOT NULL, -- the id of the channel, role, server or game that it works on
    server   INTEGER,
    channel  INTEGER,
    of_game  INTEGER REFERENCES games ON DELETE CASCADE,
    priority INTEGER NOT NULL CHECK (priority BETWEEN 1 AND 3), -- 1 is the most urgent
    due      INTEGER NOT NULL,
    lease    INTEGER NOT NULL DEFAULT 0, -- a process is running it until then
    woken    INTEGER, -- the priority with which it was woken since its run began
    failures INTEGER NOT NULL DEFAULT 0, -- in a row
    progress TEXT, -- JSON that the job has left for its next run
    PRIMARY KEY (kind, subject)
) STRICT;
CREATE INDEX jobs_due ON jobs (priority, due);
CREATE INDEX jobs_running ON jobs (lease) WHERE lease > 0;
CREATE INDEX jobs_channel ON jobs (channel);
CREATE INDEX jobs_game ON jobs (of_game);

INSERT INTO jobs (kind, subject, server, channel, of_game, priority, due)
SELECT kind, subject, CAST(server AS INTEGER), CAST(channel AS INTEGER), game, priority,
       CAST(due AS INTEGER)
FROM kept_jobs;

INSERT INTO jobs (kind, subject, server, channel, priority, due)
SELECT 'channel', channel, MAX(CAST(server AS INTEGER)), channel, 1, MAX(started)
FROM old_jobs GROUP BY channel;

INSERT INTO jobs (kind, subject, server, priority, due)
SELECT 'role', role, MAX(CAST(role_grants.server AS INTEGER)), 1, MAX(started)
FROM role_grants JOIN games ON id = game GROUP BY role;

INSERT INTO jobs (kind, subject, server, channel, of_game, priority, due)
SELECT DISTINCT CASE WHEN kind = 'rounds-board' THEN 'rounds-timer' ELSE 'contest-timer' END,
       game, CAST(server AS INTEGER), channel, game, 1, started
FROM old_jobs WHERE kind IN ('rounds-board', 'contest-result', 'contest-scores');

DROP TABLE old_jobs;
DROP TABLE kept_jobs;
