-- A running process of 0.1.0 must not change a posting while it is being copied.
LOCK TABLE contests;

-- What is to happen without a click. A row is deleted when its job is done.
CREATE TABLE jobs (
    kind       TEXT NOT NULL,
    subject    BIGINT NOT NULL, -- what it is about, such as a game's id
    game       BIGINT REFERENCES games ON DELETE CASCADE, -- kept for as long as the job is
    progress   TEXT,   -- JSON that the job has left for its next run
    due        BIGINT NOT NULL DEFAULT 0,
    version    BIGINT, -- if set, it is also due once its game has more moves than this
    not_before BIGINT NOT NULL DEFAULT 0, -- however due it is
    lease      BIGINT NOT NULL DEFAULT 0, -- a process is running it until then
    failures   BIGINT NOT NULL DEFAULT 0, -- in a row
    PRIMARY KEY (kind, subject)
);
CREATE INDEX jobs_game ON jobs (game);
CREATE INDEX jobs_due ON jobs (due);
CREATE INDEX jobs_watching ON jobs (not_before) WHERE version IS NOT NULL;

INSERT INTO jobs (kind, subject, game, progress, due, version, not_before, lease)
SELECT 'contest-board', game, game, '{"message":' || message || '}', due, shown, next_edit, lease
FROM contests;

INSERT INTO jobs (kind, subject, game, progress, lease)
SELECT 'contest-result', game, game, CASE WHEN rewarded = 1 THEN '{"role":"given"}' END, lease
FROM contests WHERE announced = 0;

DROP TABLE contests;
