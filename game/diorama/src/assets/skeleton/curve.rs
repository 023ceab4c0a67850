//! Interpolates one number between its keys.

/// A value at a time, and how it is interpolated towards the next key.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Key {
    pub time: f32,
    pub value: f32,
    pub ease: Ease,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Ease {
    Linear,
    Stepped,
    /// The two handles of a cubic Bezier curve, in seconds and in the keys' own unit.
    Bezier {
        times: [f32; 2],
        values: [f32; 2],
    },
}

/// The index of the last key at or before `time`.
#[inline]
pub(crate) fn key_before<K>(keys: &[K], time: f32, time_of: impl Fn(&K) -> f32) -> Option<usize> {
    keys.partition_point(|key| time_of(key) <= time)
        .checked_sub(1)
}

/// The value at `time`. Before its first key a curve has none, and after its last it holds.
#[inline]
pub(crate) fn sample(keys: &[Key], time: f32) -> Option<f32> {
    let index = key_before(keys, time, |key| key.time)?;
    let key = &keys[index];
    Some(match keys.get(index + 1) {
        Some(next) => key.towards(next.time, next.value, time),
        None => key.value,
    })
}

impl Key {
    /// The value at a `time` between this key and a later one.
    #[inline]
    pub fn towards(&self, end_time: f32, end_value: f32, time: f32) -> f32 {
        let share = |time: f32| (time - self.time) / (end_time - self.time);
        match self.ease {
            Ease::Stepped => self.value,
            Ease::Linear => self.value + (end_value - self.value) * share(time),
            Ease::Bezier { times, values } => {
                let along =
                    Cubic::through(0.0, share(times[0]), share(times[1]), 1.0).solve(share(time));
                Cubic::through(self.value, values[0], values[1], end_value).at(along)
            }
        }
    }
}

/// Coefficients, from the constant up.
struct Cubic([f32; 4]);

impl Cubic {
    #[inline]
    fn through(start: f32, first: f32, second: f32, end: f32) -> Self {
        let linear = 3.0 * (first - start);
        let square = 3.0 * (second - first) - linear;
        Self([start, linear, square, end - start - linear - square])
    }

    #[inline]
    fn at(&self, u: f32) -> f32 {
        let [a, b, c, d] = self.0;
        a + u * (b + u * (c + u * d))
    }

    /// Where a curve that rises from 0 to 1 reaches `goal`: Newton's method, kept inside a
    /// shrinking bracket because a handle of no length makes the slope zero.
    #[inline]
    fn solve(&self, goal: f32) -> f32 {
        let [_, b, c, d] = self.0;
        let (mut low, mut high, mut u) = (0.0, 1.0, goal);
        for _ in 0..20 {
            let error = self.at(u) - goal;
            if error.abs() < 1e-5 {
                break;
            }
            if error > 0.0 {
                high = u;
            } else {
                low = u;
            }
            u -= error / (b + u * (2.0 * c + 3.0 * u * d));
            if !(low < u && u < high) {
                u = (low + high) / 2.0;
            }
        }
        u
    }
}
