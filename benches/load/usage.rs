//! Measures the CPU time and the memory of processes. It reads `/proc`, so it works only on Linux.

use std::fs;
use std::time::Duration;

/// A way to measure the memory of a process.
#[derive(Clone, Copy)]
pub enum Memory {
    /// The memory that is resident (in RAM) at this moment.
    Resident,
    /// The most memory that has been resident since the process started.
    Peak,
}

/// Returns the memory of process `pid` in megabytes, or `None` if the process has ended.
pub fn megabytes(pid: u32, memory: Memory) -> Option<f64> {
    let field = match memory {
        Memory::Resident => "VmRSS",
        Memory::Peak => "VmHWM",
    };

    // The line looks like "VmRSS:    35300 kB", where a kB is 1,024 bytes.
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(field))?;
    let kibibytes: f64 = line.split_whitespace().nth(1)?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

/// Returns how long the threads of process `pid` have run, in user mode and in the kernel.
pub fn cpu_time(pid: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).unwrap();

    let mut total = Duration::ZERO;
    for thread in threads.flatten() {
        // A thread may end between the listing and this read.
        let Ok(statistics) = fs::read_to_string(thread.path().join("schedstat")) else {
            continue;
        };
        // The first number in `schedstat` is the thread's time on a CPU.
        let nanoseconds = statistics.split(' ').next().unwrap();
        total += Duration::from_nanos(nanoseconds.parse().unwrap());
    }
    total
}

/// Returns how long the machine's cores have been idle since the machine started, summed over all
/// cores.
pub fn machine_idle_time() -> Duration {
    let uptime = fs::read_to_string("/proc/uptime").unwrap();
    let idle_seconds = uptime.split_whitespace().nth(1).unwrap();
    Duration::from_secs_f64(idle_seconds.parse().unwrap())
}
