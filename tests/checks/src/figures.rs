pub const CHECKS: &[crate::Check] = &[];
