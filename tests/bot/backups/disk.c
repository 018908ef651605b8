/* Loaded into the bot with LD_PRELOAD, this replaces the C library's `fsync`. See disk.rs. */

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static atomic_int sync_count;

int fsync(int file) {
    (void)file;

    const char *fatal_sync = getenv("TEST_KILL_AT_SYNC");
    if (fatal_sync != NULL && ++sync_count == atoi(fatal_sync)) {
        fputs("killed at a sync\n", stderr);
        raise(SIGKILL);
    }

    if (access("slow-disk", F_OK) == 0) {
        fputs("a slow sync has started\n", stderr);
        usleep(500 * 1000);
    }

    /* No test cuts the power, so the real sync is not needed. */
    return 0;
}

int fdatasync(int file) {
    return fsync(file);
}
