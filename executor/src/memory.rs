//! How much memory this process holds, in megabytes. Only Linux tells.

/// What is resident now.
pub fn resident() -> Option<f32> {
    status("VmRSS:")
}

/// The most that has been resident.
pub fn peak() -> Option<f32> {
    status("VmHWM:")
}

fn status(key: &str) -> Option<f32> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(key))?;
    Some(line.trim().trim_end_matches(" kB").parse::<f32>().ok()? / 1024.0)
}
